import { controllerByName } from "@counterplay/assistant-controllers";
import { WEEKDAYS } from "@counterplay/calendar";
import { InputError, isInputError, quote } from "@counterplay/checks";
import { IANAZone } from "luxon";
import { z } from "zod";
import { LIMITS } from "./limits.js";

export const WEEKDAY_KEYS = WEEKDAYS.map((name) => name.toLowerCase() as Lowercase<typeof name>);

export const facilityIdSchema = z
  .string()
  .max(LIMITS.idLength)
  .regex(/^[A-Za-z0-9][\w-]*$/, "use letters, digits, - and _, as in main-canteen");

export const SENSOR_NAME = /^[\p{L}\p{N}]([\p{L}\p{M}\p{N}_.: -]*[\p{L}\p{M}\p{N}])?$/u;
export const SENSOR_REMEDY = `use up to ${LIMITS.idLength} letters, digits, spaces and _ . : -, as in north-door`;
export const sensorSchema = z
  .string()
  .max(LIMITS.idLength)
  .refine((name) => SENSOR_NAME.test(name), SENSOR_REMEDY);

export const zoneSchema = z
  .string()
  .max(LIMITS.idLength)
  .refine(IANAZone.isValidZone, "give a time zone such as Europe/Berlin");

export const dateSchema = z.iso
  .date("write a date as in 2025-03-31")
  .refine(
    (date) => date >= LIMITS.firstDate && date <= LIMITS.lastDate,
    `give a date from ${LIMITS.firstDate} to ${LIMITS.lastDate}`,
  );

const opens = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, "write a time from 00:00 to 23:59");
const closes = z.string().regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, "write a time from 00:00 to 24:00");
const count = z.number().min(0).max(LIMITS.value);
const line = (longest: number): z.ZodString =>
  z
    .string()
    .trim()
    .min(1, "write some text")
    .max(longest)
    .regex(/^\P{Cc}*$/u, "write one line, without control characters");

const controller = z
  .string()
  .trim()
  .toLowerCase()
  .max(LIMITS.idLength)
  .superRefine((name, context) => {
    try {
      controllerByName(name);
    } catch (error) {
      if (!isInputError(error)) throw error;
      context.addIssue({ code: "custom", message: error.message });
    }
  });

export const facilitySchema = z.strictObject({
  name: line(LIMITS.nameLength),
  zone: zoneSchema,
  opens,
  closes: closes.describe("At or before `opens`, it is on the next day."),
  slotMinutes: z.int().min(1).max(1440),
  controller: controller.default("auto"),
  hours: z
    .partialRecord(z.enum(WEEKDAY_KEYS), z.strictObject({ opens, closes }).nullable())
    .default({})
    .describe("Weekdays whose hours differ from `opens` and `closes`. Null is closed."),
  closedDates: z.array(dateSchema).max(LIMITS.closedDates).default([]),
  capacity: z.number().positive().max(LIMITS.value).nullish(),
  aggregate: z.enum(["mean", "sum"]).default("mean").describe("How the readings within one slot combine."),
});

/** Describes a batch. `addReadings` makes the same checks itself, faster. */
export const readingsSchema = z
  .array(
    z.strictObject({
      time: z
        .string()
        .describe("ISO 8601. Without an offset, it is the facility's wall clock. Answers give it in UTC."),
      value: count.nullable().describe("Null is missing, which is not the same as 0."),
      sensor: sensorSchema.optional().describe("A facility's sensors add up. Readings without one count as one more."),
    }),
  )
  .max(LIMITS.rows);

export const overrideSchema = z.strictObject({
  values: z.array(count).max(LIMITS.slots).describe("One for each slot of the published forecast."),
  reason: line(LIMITS.reasonLength),
});

export const trialSchema = z.strictObject({
  controllers: z.tuple([controller, controller]).refine(([a, b]) => a !== b, "give two different controllers"),
  start: dateSchema.describe("The first day. Each week is seven days from this weekday."),
  weeks: z.int().min(2).max(LIMITS.trialWeeks).multipleOf(2, "give an even number, as weeks are assigned in pairs"),
  seed: z.int().optional().describe("Drawn at random if left out."),
});

/** The checked value, or an `InputError` that names the key, its value and the remedy. */
export function parseWith<Schema extends z.ZodType>(schema: Schema, name: string, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const [{ path, input, message, code }] = result.error.issues;
  const subject = path.length > 0 ? `${name}'s ${path.join(".")}` : name;
  const state = code === "unrecognized_keys" ? "" : ` is ${input === undefined ? "missing" : quote(input)}`;
  throw new InputError(`${subject}${state}: ${message.slice(0, 300).replace(/\.$/, "")}.`);
}
