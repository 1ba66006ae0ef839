import {
  type Assistant,
  dateSchema,
  dayInputsSchema,
  LIMITS,
  newSensorSchema,
  readingsSchema,
  type SentReading,
  sensorStateSchema,
  sentReadingSchema,
} from "@counterplay/assistant-core";
import { quote } from "@counterplay/checks";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { dateRangeQuery, type Route, route } from "./route.js";

const time = z.string().optional().describe("an ISO 8601 time, or a date for that whole day");
const range = z.strictObject({
  from: time,
  to: time,
  sensor: z.string().optional().describe("one sensor's name, or empty for the readings that name none"),
});
const inputs = z.record(dateSchema, dayInputsSchema);

/** Readings, the sensors that send them, and what is known ahead. */
export function readingRoutes(assistant: Assistant): Route[] {
  return [
    route({
      method: "post",
      path: "/api/facilities/:id/readings",
      summary: "Store a reading or a batch, all or none. The same time and sensor again replaces the value",
      alsoFor: "sensor",
      body: z.union([sentReadingSchema, z.array(sentReadingSchema).max(LIMITS.rows)]),
      answer: z.object({ stored: z.int() }),
      async handle({ id, body, context }) {
        const sensor = context.get("sensor");
        return { stored: await assistant.receiveReadings(id, sensor === undefined ? body : asSentBy(sensor, body)) };
      },
    }),
    route({
      method: "get",
      path: "/api/facilities/:id/readings",
      summary: "Read the readings, in order of time. A range with too many is refused, never cut",
      query: range,
      answer: readingsSchema,
      handle: ({ id, query }) => assistant.readings(id, query),
    }),
    route({
      method: "delete",
      path: "/api/facilities/:id/readings",
      summary: "Remove the readings of a range for good. It needs both from and to",
      query: range,
      answer: z.object({ removed: z.int() }),
      handle: ({ id, query }) => ({ removed: assistant.removeReadings(id, query) }),
    }),
    route({
      method: "post",
      path: "/api/facilities/:id/sensors",
      summary: "Give a sensor a key that can only send its readings. The key is shown only this once",
      body: newSensorSchema,
      answer: z.object({ id: z.string(), key: z.string() }),
      handle: ({ id, body }) => assistant.addSensor(id, body),
    }),
    route({
      method: "get",
      path: "/api/facilities/:id/sensors",
      summary: "List the sensors, each with its state",
      answer: z.array(sensorStateSchema),
      handle: ({ id }) => assistant.sensorStates(id),
    }),
    route({
      method: "delete",
      path: "/api/facilities/:id/sensors/:sensor",
      summary: "Withdraw a sensor's key, and list the sensors. Its readings stay",
      answer: z.array(sensorStateSchema),
      handle({ id, sensor }) {
        assistant.withdrawSensor(id, sensor);
        return assistant.sensorStates(id);
      },
    }),
    route({
      method: "post",
      path: "/api/facilities/:id/inputs",
      summary: "Store numbers that are known ahead, such as the weather, by date",
      body: inputs,
      answer: z.object({ stored: z.int().describe("The number of dates.") }),
      handle({ id, body }) {
        assistant.putInputs(id, body);
        return { stored: Object.keys(body).length };
      },
    }),
    route({
      method: "get",
      path: "/api/facilities/:id/inputs",
      summary: "Read the inputs",
      query: dateRangeQuery,
      answer: inputs,
      handle: ({ id, query }) => assistant.inputs(id, query.from, query.to),
    }),
  ];
}

/** Every row becomes the key's own. What is no row is left for the assistant to refuse. */
function asSentBy(sensor: string, body: SentReading | SentReading[]): SentReading[] {
  return (Array.isArray(body) ? body : [body]).map((row) => {
    if (typeof row !== "object" || row === null) return row;
    if ((row.sensor ?? sensor) === sensor) return { ...row, sensor };
    const message = `This key is for the sensor ${quote(sensor)}, not ${quote(row.sensor)}. Nothing was stored.`;
    throw new HTTPException(403, { message });
  });
}
