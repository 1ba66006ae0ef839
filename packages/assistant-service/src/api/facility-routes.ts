import {
  type Assistant,
  dateSchema,
  facilityRecordSchema,
  facilitySchema,
  forecastRecordSchema,
  NotFoundError,
  overrideSchema,
  readingsSchema,
} from "@counterplay/assistant-core";
import { z } from "zod";
import { type Route, route } from "./route.js";

/** Parsing with it drops the operator's reason for an override. */
const publicForecast = forecastRecordSchema.omit({ reason: true });

const time = z.string().optional().describe("an ISO 8601 time, or a date for that whole day");

/** Facilities, their readings and their forecasts. */
export function facilityRoutes(assistant: Assistant): Route[] {
  return [
    route({
      method: "get",
      path: "/api/facilities",
      summary: "List the facilities",
      answer: z.array(facilityRecordSchema),
      handle: () => assistant.facilities(),
    }),
    route({
      method: "get",
      path: "/api/facilities/:id",
      summary: "Read a facility's settings",
      answer: facilityRecordSchema,
      handle: ({ id }) => assistant.facility(id),
    }),
    route({
      method: "put",
      path: "/api/facilities/:id",
      summary: "Make a facility, or replace its settings",
      body: facilitySchema,
      answer: facilityRecordSchema,
      handle: ({ id, body }) => assistant.putFacility(id, withoutOwnId(body, id)),
    }),
    route({
      method: "post",
      path: "/api/facilities/:id/readings",
      summary: "Store a batch of readings, all or none. The same time and sensor again replaces the value",
      body: readingsSchema,
      answer: z.object({ stored: z.int() }),
      handle: ({ id, body }) => ({ stored: assistant.addReadings(id, body) }),
    }),
    route({
      method: "get",
      path: "/api/facilities/:id/readings",
      summary: "Read the readings, in order of time. A range with too many is refused, never cut",
      query: z.strictObject({ from: time, to: time }),
      answer: readingsSchema,
      handle: ({ id, query }) => assistant.readings(id, query),
    }),
    route({
      method: "post",
      path: "/api/facilities/:id/forecasts/:day",
      summary: "Publish a day's forecast from the readings of earlier days. A repeat returns the same",
      answer: publicForecast,
      handle: async ({ id, day }) => publicForecast.parse(await assistant.publish(id, day)),
    }),
    route({
      method: "get",
      path: "/api/facilities/:id/forecasts/:day",
      summary: "Read the forecast that is shown for a day",
      isPublic: true,
      answer: publicForecast,
      handle({ id, day }) {
        const forecast = assistant.forecast(id, day);
        if (forecast) return publicForecast.parse(forecast);
        const isOpen = assistant.hours(id, day) !== null;
        throw new NotFoundError(
          isOpen ? `No forecast has been published for ${day}.` : `The facility is closed on ${day}.`,
        );
      },
    }),
    route({
      method: "post",
      path: "/api/facilities/:id/forecasts/:day/override",
      summary: "Show other values for a published day. The earlier forecast stays on the record",
      body: overrideSchema,
      answer: forecastRecordSchema,
      handle: ({ id, day, body }) => assistant.override(id, day, body),
    }),
    route({
      method: "get",
      path: "/api/facilities/:id/forecasts",
      summary: "Read the record of every forecast and override",
      query: z.strictObject({ from: dateSchema.optional(), to: dateSchema.optional() }),
      answer: z.array(forecastRecordSchema),
      handle: ({ id, query }) => assistant.forecastRecords(id, query.from, query.to),
    }),
  ];
}

/** Lets a client read a facility, change a setting and send it back as it is. */
function withoutOwnId<Settings>(body: Settings & { id?: unknown }, id: string): Settings {
  if (body?.id === id) delete body.id;
  return body;
}
