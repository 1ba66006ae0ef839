import { type Assistant, type ForecastSlot, type Level, levelOf } from "@counterplay/assistant-core";
import { leastIndex, mean } from "d3-array";
import { startMinutes } from "../times.js";

/** From one minute since the day's midnight to another. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export type TimedSlot = ForecastSlot & Span;

export interface DayLevels {
  readonly slots: readonly TimedSlot[];
  /** The count that levels are measured against. */
  readonly full: number;
}

export interface Period extends Span {
  readonly level: Level;
}

/** In a day without a break, and between one break and the next. */
const MAX_PERIODS = { day: 6, stretch: 4 };

/** A day's opening hours, in order. There are none on a closed day. */
export function hoursOn(assistant: Assistant, id: string, date: string): Span[] {
  const hours = assistant.hours(id, date);
  if (!hours) return [];
  const { opens, closes, breaks = [] } = hours;
  return [opens, ...breaks.map(({ to }) => to)].map((from, at) => ({ from, to: breaks[at]?.from ?? closes }));
}

/** The part of a forecast that lies within a day's hours, if any does. */
export function dayLevelsOf(
  assistant: Assistant,
  id: string,
  date: string,
  forecasts: readonly ForecastSlot[],
  full: number | null,
): DayLevels | undefined {
  const { slotMinutes } = assistant.facility(id);
  const starts = startMinutes(forecasts.map((slot) => slot.start));
  const slots = hoursOn(assistant, id, date).flatMap((hours) =>
    forecasts.flatMap(({ start, forecast, low, high }, at) => {
      // Up to the next slot, so that an hour which the clocks skip is no break.
      const end = starts[at + 1] ?? starts[at] + slotMinutes;
      const [from, to] = [Math.max(hours.from, starts[at]), Math.min(hours.to, end)];
      return from < to ? { start, forecast, low, high, from, to } : [];
    }),
  );
  if (slots.length === 0) return undefined;
  return { slots, full: full ?? 1 };
}

/** The slots between one break and the next. */
export function stretchesOf(slots: readonly TimedSlot[]): TimedSlot[][] {
  const firsts = [...slots.keys()].filter((at) => slots[at - 1]?.to !== slots[at].from);
  return firsts.map((first, index) => slots.slice(first, firsts[index + 1]));
}

/** The slots as a few periods of one level each. The first slot keeps the `present` level, which the headline gives. */
export function periodsOf({ slots, full }: DayLevels, present?: Level): Period[] {
  const stretches = stretchesOf(slots);
  const limit = stretches.length > 1 ? MAX_PERIODS.stretch : MAX_PERIODS.day;
  return stretches.flatMap((stretch, at) => periodsIn(stretch, full, limit, at === 0 ? present : undefined));
}

/** While there are too many periods, the shortest joins a neighbour. */
function periodsIn(slots: readonly TimedSlot[], full: number, limit: number, present?: Level): Period[] {
  const isPresent = (run: TimedSlot[]): boolean => present !== undefined && run[0] === slots[0];
  const level = (run: TimedSlot[]): Level =>
    (isPresent(run) && present) || levelOf(mean(run, (slot) => slot.forecast) ?? 0, full);
  const runs = slots.map((slot) => [slot]);
  const join = (index: number): unknown => runs.splice(index, 2, [...runs[index], ...runs[index + 1]]);
  for (;;) {
    for (let index = runs.length - 2; index >= 0; index--) {
      if (level(runs[index]) === level(runs[index + 1])) join(index);
    }
    if (runs.length <= limit) break;
    const length = (run?: TimedSlot[]): number => (!run ? Infinity : isPresent(run) ? slots.length : run.length);
    const shortest = leastIndex(runs, (run) => length(run)) as number;
    const [before, after] = [-1, 1].map((side) => length(runs[shortest + side]));
    join(before <= after ? shortest - 1 : shortest);
  }
  return runs.map((run) => ({ from: run[0].from, to: run[run.length - 1].to, level: level(run) }));
}
