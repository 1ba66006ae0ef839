import { z } from "zod";
import { dateSchema, facilityIdSchema, facilitySchema, type readingsSchema, trialSchema } from "./schemas.js";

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

export type Facility = Readonly<z.output<typeof facilityRecordSchema>>;
export type Reading = Readonly<z.output<typeof readingsSchema.element>>;
export type ForecastSlot = Readonly<z.output<typeof forecastSlotSchema>>;
export type PublishedForecast = Readonly<z.output<typeof forecastRecordSchema>>;
export type Trial = Readonly<z.output<typeof trialRecordSchema>>;
