import { WEEKDAYS } from "@counterplay/calendar";
import { IANAZone } from "luxon";
import { z } from "zod";
import { LIMITS } from "./limits.js";

export const WEEKDAY_KEYS = WEEKDAYS.map((name) => name.toLowerCase() as Lowercase<typeof name>);

// Each description completes "KEY must be …" in an error, and stands in the API's description.

export const facilityIdSchema = z
  .string()
  .max(LIMITS.idLength)
  .regex(/^[A-Za-z0-9][\w-]*$/)
  .describe(`up to ${LIMITS.idLength} letters, digits, - and _, as in main-canteen`);

export const SENSOR_NAME = /^[\p{L}\p{N}]([\p{L}\p{M}\p{N}_.: -]*[\p{L}\p{M}\p{N}])?$/u;
export const sensorSchema = z
  .string()
  .max(LIMITS.idLength)
  .refine((name) => SENSOR_NAME.test(name))
  .describe(`up to ${LIMITS.idLength} letters, digits, spaces and _ . : -, as in north-door`);

export const zoneSchema = z
  .string()
  .max(LIMITS.idLength)
  .refine(IANAZone.isValidZone)
  .describe("a time zone such as Europe/Berlin");

export const dateSchema = z.iso
  .date()
  .refine((date) => date >= LIMITS.firstDate && date <= LIMITS.lastDate)
  .describe(`a date from ${LIMITS.firstDate} to ${LIMITS.lastDate}, written as in 2025-03-31`);

const opens = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/);
const closes = z.string().regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/);
const count = z.number().min(0).max(LIMITS.value);
const controller = z.string().trim().toLowerCase().max(LIMITS.idLength);
const line = (longest: number): z.ZodString =>
  z
    .string()
    .trim()
    .min(1)
    .max(longest)
    .regex(/^\P{Cc}*$/u)
    .describe(`one line of 1 to ${longest} characters`);

const flag = z.boolean().optional().describe("true or false");
const breaks = z
  .array(z.strictObject({ from: opens, to: closes }))
  .max(LIMITS.breaks)
  .optional()
  .describe('the closed times within a day, as in [{"from": "14:00", "to": "17:30"}]');
const dayHours = z.strictObject({ opens, closes, breaks });
const dateRange = z.strictObject({ from: dateSchema, to: dateSchema });
const upTo = `up to ${LIMITS.calendarEntries}`;

export const facilitySchema = z.strictObject({
  name: line(LIMITS.nameLength),
  zone: zoneSchema,
  opens: opens.describe("a time from 00:00 to 23:59"),
  closes: closes.describe("a time from 00:00 to 24:00 (on the next day, unless it is after the opening)"),
  slotMinutes: z.int().min(1).max(1440).describe("a whole number from 1 to 1440"),
  controller: controller.default("auto").describe("the name of a controller"),
  hours: z
    .partialRecord(z.enum(WEEKDAY_KEYS), dayHours.nullable())
    .default({})
    .describe('the weekdays that differ, as in {"friday": {"opens": "11:00", "closes": "13:00"}, "sunday": null}'),
  closedDates: z
    .array(dateSchema)
    .max(LIMITS.closedDates)
    .default([])
    .describe(`a list of up to ${LIMITS.closedDates} dates, each ${dateSchema.description}`),
  capacity: z.number().positive().max(LIMITS.value).nullish().describe(`a number above 0, up to ${LIMITS.value}`),
  aggregate: z.enum(["mean", "sum"]).default("mean").describe("mean, for people present, or sum, for arrivals"),
  group: line(LIMITS.nameLength).nullish(),
  hidden: flag,
  hideCount: flag,
  breaks,
  dateHours: z
    .record(dateSchema, dayHours)
    .refine((dates) => Object.keys(dates).length <= LIMITS.calendarEntries)
    .optional()
    .describe(`the hours of ${upTo} dates, as in {"2027-12-24": {"opens": "09:00", "closes": "12:00"}}`),
  closedRanges: z
    .array(dateRange)
    .max(LIMITS.calendarEntries)
    .optional()
    .describe(`a list of ${upTo} ranges, as in [{"from": "2027-12-24", "to": "2028-01-02"}]`),
  holidays: z.string().trim().min(1).max(LIMITS.idLength).nullish().describe("a country or region, as in DE-BW"),
  closedOnHolidays: flag,
  kinds: z
    .array(dateRange.extend({ kind: line(LIMITS.idLength) }))
    .max(LIMITS.calendarEntries)
    .optional()
    .describe(`a list of ${upTo} ranges, as in [{"from": "2027-02-01", "to": "2027-02-19", "kind": "exams"}]`),
});

export const readingsSchema = z
  .array(
    z.strictObject({
      time: z.string().describe("ISO 8601, in UTC."),
      value: count.nullable().describe("Null is missing, which is not the same as 0."),
      sensor: sensorSchema.optional().describe("A facility's sensors add up. Readings without one count as one more."),
    }),
  )
  .max(LIMITS.rows);

/** Describes what a device may send. `addReadings` makes the same checks itself, faster. */
export const sentReadingSchema = readingsSchema.element.extend({
  time: z
    .union([z.string(), z.number()])
    .nullish()
    .describe(
      "ISO 8601, on the facility's wall clock without an offset; or seconds or milliseconds since 1970; or now.",
    ),
  value: z.union([count, z.string()]).nullable().describe("A number, in quotes or not. Null is missing."),
});

export const newSensorSchema = z.strictObject({
  id: sensorSchema,
  kind: z.enum(["present", "in", "out"]).default("present").describe("present, or in or out for a door counter"),
  cumulative: z.boolean().default(false).describe("true for a door counter that sends a running total"),
});

const input = z.number().min(-LIMITS.value).max(LIMITS.value);
export const dayInputsSchema = z
  .record(sensorSchema, z.union([input, z.record(opens, input)]).nullable())
  .describe('a number, numbers by time, or null for each name, as in {"rain": 2.5, "heat": {"08:00": 4, "12:00": 9}}');

export const overrideSchema = z.strictObject({
  values: z
    .array(count)
    .max(LIMITS.slots)
    .optional()
    .describe(`a list with a number from 0 to ${LIMITS.value} for each slot`),
  scale: z
    .strictObject({ from: opens, to: closes, factor: z.number().min(0).max(100) })
    .optional()
    .describe('a stretch and a factor from 0 to 100, as in {"from": "12:00", "to": "14:00", "factor": 1.5}'),
  reason: line(LIMITS.reasonLength),
});

export const trialSchema = z.strictObject({
  controllers: z
    .tuple([controller, controller])
    .refine(([a, b]) => a !== b)
    .describe("two different controllers"),
  start: dateSchema,
  weeks: z.int().min(2).max(LIMITS.trialWeeks).multipleOf(2).describe(`an even number from 2 to ${LIMITS.trialWeeks}`),
  seed: z.int().optional().describe("a whole number, or left out to draw one at random"),
});
