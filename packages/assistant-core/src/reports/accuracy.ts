import { ScoreTally } from "@counterplay/assistant-controllers";
import { checkDay, dateSchema, forecastSlotSchema, LIMITS, type SlottedDay } from "@counterplay/assistant-facility";
import { addDays, daysBetween } from "@counterplay/calendar";
import { checkKeys, InputError } from "@counterplay/checks";
import { z } from "zod";
import type { Assistant } from "../assistant/assistant.js";

const DEFAULT_DAYS = 28;
const WEEK = 7;

const scoreSchema = z
  .object({
    days: z.int(),
    slots: z.int(),
    mae: z.number(),
    rmse: z.number(),
    coverage: z.number().describe("The share of outcomes within their range, which should be near 0.8."),
    againstLastWeek: z
      .object({ slots: z.int(), mae: z.number(), lastWeekMae: z.number() })
      .nullable()
      .describe("Both mean absolute errors on those slots that also had an outcome a week before, if any had."),
  })
  .describe("Errors in people for a slot, over the slots that have both a forecast and an outcome.");

const slotSchema = forecastSlotSchema.extend({
  outcome: z.number().nullable(),
  lastWeek: z.number().nullable(),
  revised: z.number().optional().describe("What it showed when it began, on a day that was revised."),
});

const daySchema = z.object({
  date: dateSchema,
  controller: z.string(),
  overridden: z.boolean(),
  slots: z.array(slotSchema).describe("The open slots for which a forecast was shown."),
  score: scoreSchema.nullable().describe("Null if the day has no outcome."),
});

export const accuracySchema = z.object({
  from: dateSchema,
  to: dateSchema,
  days: z.array(daySchema).describe("The days with a published forecast, the oldest first."),
  controller: scoreSchema.nullable().describe("Over the days on which the controller's forecast stood, if any."),
  overridden: scoreSchema.nullable().describe("Over the days that the operator overrode, if any."),
});

export type Score = z.output<typeof scoreSchema>;
type AccuracySlot = z.output<typeof slotSchema>;
export type AccuracyDay = z.output<typeof daySchema>;
export type Accuracy = z.output<typeof accuracySchema>;

/** How the shown forecasts compare with what happened. The default is the latest 28 days on record before today. */
export function accuracy(
  assistant: Assistant,
  id: string,
  range: { readonly from?: string; readonly to?: string } = {},
): Accuracy {
  checkKeys("accuracy", range, ["from", "to"]);
  const yesterday = addDays(assistant.today(id), -1);
  const { to = [yesterday, assistant.span(id)?.last ?? yesterday].sort()[0] } = range;
  checkDay(to, "to");
  const { from = daysBefore(to, DEFAULT_DAYS - 1) } = range;
  checkDay(from, "from");
  if (from > to) throw new InputError(`from is ${from}, which is after ${to}. Give an earlier day.`);
  const lead = daysBefore(from, WEEK);
  if (daysBetween(lead, to) >= LIMITS.days) {
    throw new InputError(`${from} to ${to} is over ${LIMITS.days - WEEK} days. Give a shorter range.`);
  }
  const days = assistant.days(id, lead, to).flatMap((day, at, all): AccuracyDay[] => {
    const { date, controller, overridden } = day;
    if (date < from || controller === null) return [];
    const slots = shownSlots(day, all[at - WEEK]);
    return [{ date, controller, overridden, slots, score: scoreOf([slots]) }];
  });
  const scoreWhere = (overridden: boolean): Score | null =>
    scoreOf(days.filter((day) => day.overridden === overridden).map((day) => day.slots));
  return { from, to, days, controller: scoreWhere(false), overridden: scoreWhere(true) };
}

function daysBefore(date: string, days: number): string {
  return [addDays(date, -days), LIMITS.firstDate].sort()[1];
}

function shownSlots(day: SlottedDay, weekBefore: SlottedDay | undefined): AccuracySlot[] {
  return day.starts.flatMap((start, slot) => {
    const forecast = day.shown?.[slot] ?? null;
    if (forecast === null || !day.open[slot]) return [];
    const [low, high] = [day.low?.[slot] ?? forecast, day.high?.[slot] ?? forecast];
    const [lastWeek, revised] = [weekBefore?.outcome[slot] ?? null, day.revised?.[slot] ?? undefined];
    return [{ start, forecast, low, high, outcome: day.outcome[slot], lastWeek, revised }];
  });
}

function scoreOf(days: readonly (readonly AccuracySlot[])[]): Score | null {
  const [all, compared, repeated] = [new ScoreTally(), new ScoreTally(), new ScoreTally()];
  for (const { outcome, forecast, low, high, lastWeek } of days.flat()) {
    if (outcome === null) continue;
    all.add(outcome, forecast, low, high);
    if (lastWeek === null) continue;
    compared.add(outcome, forecast);
    repeated.add(outcome, lastWeek);
  }
  if (all.slots === 0) return null;
  const { mae, rmse, coverage } = all.score();
  const againstLastWeek = { slots: compared.slots, mae: compared.score().mae, lastWeekMae: repeated.score().mae };
  return {
    days: days.filter((day) => day.some(({ outcome }) => outcome !== null)).length,
    slots: all.slots,
    mae,
    rmse,
    coverage,
    againstLastWeek: compared.slots > 0 ? againstLastWeek : null,
  };
}
