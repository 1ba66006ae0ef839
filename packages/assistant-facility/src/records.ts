import { z } from "zod";
import {
  dateSchema,
  facilityIdSchema,
  facilitySchema,
  newSensorSchema,
  readingsSchema,
  trialSchema,
} from "./schemas.js";

// What the assistant keeps. The types and the API's description are both made from these.

export const facilityRecordSchema = facilitySchema.extend({ id: facilityIdSchema });

export const forecastSlotSchema = z.object({
  start: z.string().describe("HH:MM on the wall clock. Slots after midnight come last."),
  forecast: z.number(),
  low: z.number().describe("The lower end of the 80% range."),
  high: z.number(),
});

export const forecastRecordSchema = z.object({
  date: dateSchema,
  slots: z.array(forecastSlotSchema).describe("The open slots, as they are shown: after an override, the operator's."),
  slotMinutes: z.int(),
  controller: z.string(),
  publishedAt: z.string().describe("When these slots were published, in ISO 8601."),
  basedOn: dateSchema.describe("The latest day with a reading that the controller had seen."),
  reason: z.string().optional().describe("The operator's reason, if this is an override. It is not for visitors."),
});

export const trialRecordSchema = trialSchema.extend({
  id: z.int(),
  end: dateSchema.describe("The last day."),
  seed: z.int(),
  assignment: z.array(z.int()).describe("Each week's index into `controllers`. Weeks 2k and 2k + 1 have one of each."),
  createdAt: z.string(),
  cancelled: z.literal(true).optional().describe("Set if it was ended before its planned last day."),
});

export const sensorStateSchema = z.object({
  ...newSensorSchema.shape,
  id: z.string().describe("Empty for the readings that name no sensor."),
  key: z.enum(["active", "withdrawn", "none"]),
  status: z.enum(["ok", "silent", "stuck", "none"]).describe("`none` until its first reading."),
  clockAhead: z.boolean().describe("Whether it counts as silent because its readings are dated in the future."),
  latest: readingsSchema.element.nullable(),
});

export const importRecordSchema = z.object({
  number: z.int(),
  name: z.string().nullable().describe("The file's name, if it was given."),
  importedAt: z.string(),
  zone: z.string().describe("The facility's zone at the time."),
  added: z.int(),
  replaced: z.int(),
  first: z.string().describe("The time of the first reading that it changed, in ISO 8601."),
  last: z.string(),
  state: z.enum(["undoable", "undone", "final"]),
});

export type SensorState = Readonly<z.output<typeof sensorStateSchema>>;
export type SensorStatus = SensorState["status"];
export type ImportRecord = Readonly<z.output<typeof importRecordSchema>>;
export type Facility = Readonly<z.output<typeof facilityRecordSchema>>;
export type Reading = Readonly<z.output<typeof readingsSchema.element>>;
export type ForecastSlot = Readonly<z.output<typeof forecastSlotSchema>>;
export type PublishedForecast = Readonly<z.output<typeof forecastRecordSchema>>;
export type Trial = Readonly<z.output<typeof trialRecordSchema>>;
