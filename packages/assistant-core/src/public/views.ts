import { dateSchema, forecastSlotSchema } from "@counterplay/assistant-facility";
import { z } from "zod";

// What the public may know of a facility.

/** Each level with the share of a full house at which it starts. */
export const LEVELS = [
  { name: "quiet", from: 0 },
  { name: "moderate", from: 0.4 },
  { name: "busy", from: 0.75 },
] as const;

export type Level = (typeof LEVELS)[number]["name"];

export function levelOf(count: number, full: number): Level {
  return (LEVELS.findLast(({ from }) => count >= from * full) ?? LEVELS[0]).name;
}

const level = z.enum(LEVELS.map(({ name }) => name));
const full = z.number().nullable().describe("The count that levels are measured against, once there is one.");

const slotSchema = forecastSlotSchema.extend({
  from: z.string().describe("When the slot starts, in ISO 8601 and UTC."),
  to: z.string(),
  level,
});

export const currentSchema = z.object({
  date: dateSchema,
  open: z.boolean(),
  count: z.number().nullable().describe("Null if it is closed, the count is hidden, or a sensor is silent or stuck."),
  at: z.string().nullable().describe("When the count was taken, also if it is hidden. Null if nothing is live."),
  level: level.nullable().describe("By the live count, or else by the forecast. Null if it is closed."),
  versusUsual: z
    .enum(["busier", "usual", "quieter"])
    .nullable()
    .describe("The live count against the range that the controller expected for this time."),
  full,
  revised: z.boolean().describe("Whether `slots` have been revised by today's readings."),
  slots: z.array(slotSchema).describe("The rest of today, from the slot that is under way."),
  earlier: z
    .array(slotSchema.extend({ count: z.number().nullable() }))
    .describe("Today's slots that are over, as published, with their counts unless those are hidden."),
});

export const outlookSchema = z.object({
  full,
  days: z.array(
    z.object({
      date: dateSchema,
      open: z.boolean(),
      holiday: z.string().optional(),
      kind: z.string().optional(),
      slots: z.array(slotSchema).describe("None on a closed day, or with nothing to forecast from."),
    }),
  ),
});

export type TimedSlot = Readonly<z.output<typeof slotSchema>>;
export type Current = Readonly<z.output<typeof currentSchema>>;
export type Outlook = Readonly<z.output<typeof outlookSchema>>;
