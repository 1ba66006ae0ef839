import type { Assistant, Facility, ForecastSlot, PublishedForecast } from "@counterplay/assistant-core";
import { leastIndex, max, mean } from "d3-array";
import { startMinutes } from "../wording.js";

/** Each level with the share of a full house at which it starts. */
export const LEVELS = [
  { name: "quiet", from: 0 },
  { name: "moderate", from: 0.4 },
  { name: "busy", from: 0.75 },
] as const;

export type Level = (typeof LEVELS)[number]["name"];

/** A slot from one minute since the day's midnight to another. */
export interface TimedSlot extends ForecastSlot {
  readonly from: number;
  readonly to: number;
}

export interface DayLevels {
  readonly slots: readonly TimedSlot[];
  /** The count that levels are measured against. */
  readonly full: number;
}

export interface Period {
  readonly from: number;
  readonly to: number;
  readonly level: Level;
}

const MAX_PERIODS = 6;

/** The part of a forecast that lies within today's hours, if any does. */
export function dayLevelsOf(
  assistant: Assistant,
  { id, capacity }: Facility,
  forecast: PublishedForecast,
): DayLevels | undefined {
  const { opens = 0, closes = 0 } = assistant.hours(id, assistant.today(id)) ?? {};
  const starts = startMinutes(forecast.slots.map((slot) => slot.start));
  const slots = forecast.slots
    .map((slot, at) => {
      const end = starts[at + 1] ?? starts[at] + forecast.slotMinutes;
      return { ...slot, from: Math.max(opens, starts[at]), to: Math.min(closes, end) };
    })
    .filter(({ from, to }) => from < to);
  if (slots.length === 0) return undefined;
  return { slots, full: capacity ?? assistant.usualPeak(id) ?? (max(slots, (slot) => slot.forecast) || 1) };
}

export function levelOf(count: number, full: number): Level {
  return (LEVELS.findLast(({ from }) => count >= from * full) ?? LEVELS[0]).name;
}

/**
 * The day as a few stretches of one level each. While there are too many, the shortest joins a neighbour. The stretch
 * with the present slot keeps that slot's level, which the headline gives too.
 */
export function periodsOf({ slots, full }: DayLevels, present?: TimedSlot): Period[] {
  const isPresent = (run: TimedSlot[]): boolean => run.some((slot) => slot === present);
  const level = (run: TimedSlot[]): Level =>
    levelOf((isPresent(run) ? present?.forecast : mean(run, (slot) => slot.forecast)) ?? 0, full);
  const runs = slots.map((slot) => [slot]);
  const join = (index: number): unknown => runs.splice(index, 2, [...runs[index], ...runs[index + 1]]);
  for (;;) {
    for (let index = runs.length - 2; index >= 0; index--) {
      if (level(runs[index]) === level(runs[index + 1])) join(index);
    }
    if (runs.length <= MAX_PERIODS) break;
    const length = (run?: TimedSlot[]): number => (!run ? Infinity : isPresent(run) ? slots.length : run.length);
    const shortest = leastIndex(runs, (run) => length(run)) as number;
    const [before, after] = [-1, 1].map((side) => length(runs[shortest + side]));
    join(before <= after ? shortest - 1 : shortest);
  }
  return runs.map((run) => ({ from: run[0].from, to: run[run.length - 1].to, level: level(run) }));
}
