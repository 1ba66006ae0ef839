import type { Block, ReadingStore } from "@counterplay/assistant-store";
import { DAY, DAY_MINUTES, MINUTE, type WallClock } from "@counterplay/calendar";
import { rollup } from "d3-array";

/** A day's readings are judged together with this many before them, so that a gap does not pass for a rhythm. */
const CONTEXT = 12;

/** The readings that precede an instant, the earliest first. */
export function contextBefore(readings: ReadingStore, instant: number): Block[] {
  const context: Block[] = [];
  for (const reading of readings.backFrom(instant - 1)) if (context.unshift(reading) === CONTEXT) break;
  return context;
}

/**
 * For how many minutes each of a sensor's totals stands, or undefined if they keep no rhythm. That is the shortest
 * step that lies between a third of them, and twice at least. A sensor's first readings are judged by those after them.
 */
export function periodOf(readings: ReadingStore, times: readonly number[], clock: WallClock): number | undefined {
  const walls = (times.length > CONTEXT ? times : readings.timesFrom(0, CONTEXT)).map((time) => clock.wall(time));
  const steps = walls.slice(1).map((wall, at) => Math.round((wall - walls[at]) / MINUTE));
  const counts = rollup(
    steps,
    (same) => same.length,
    (step) => step,
  );
  const period = Math.min(
    ...[...counts].flatMap(([step, count]) => (count >= Math.max(2, steps.length / 3) ? step : [])),
  );
  // A date without a time is a day's total. One reading a day at another hour says nothing of the other hours.
  const isDaily = period === DAY_MINUTES && walls.every((wall) => wall % DAY === 0);
  return period < DAY_MINUTES || isDaily ? period : undefined;
}

/** The first instant whose total may be spread differently after a change at `instant`. */
export function firstSpreadBy(readings: ReadingStore, instant: number): number {
  const context = contextBefore(readings, instant);
  return context.length < CONTEXT ? (context[0]?.[0] ?? instant) : instant;
}
