import { type Aggregate, DAY, dayOf, isDate, MINUTE, minutesOf, timeOfDay } from "@counterplay/calendar";
import { InputError, mention, phrase, quote } from "@counterplay/checks";
import type { Cells, Grid } from "./grid.js";
import { pick, type Readings } from "./readings.js";

const TIME = /^(\d{4}-\d\d-\d\d)[T ]((?:[01]\d|2[0-3]):[0-5]\d)(?::([0-5]\d))?$/;

/** The option `now` as a wall-clock time in milliseconds. */
export function timeOfNow(now: string): number {
  const [, date = "", clock, seconds = 0] = TIME.exec(String(now).trim()) ?? [];
  if (isDate(date)) return dayOf(date) * DAY + minutesOf(clock) * MINUTE + 1000 * Number(seconds);
  const form = "must be a date and a time on the place's own clock, such as 2024-03-01T14:30";
  throw new InputError(phrase`${mention("now")} ${form}, not ${quote(now)}.`, { code: "bad-value", option: "now" });
}

export function readingsBefore(readings: Readings, now: string): Readings {
  const { times, values, name: file } = readings;
  const end = timeOfNow(now);
  const earlier = [...times.keys()].filter((at) => times[at] < end);
  if (earlier.some((at) => values[at] >= 0)) return pick(readings, earlier);
  throw new InputError(phrase`there are no counts before ${mention("now", now)}. Give a later time.`, { file });
}

/**
 * The share of the last slot that its readings cover, with a sum scaled up to the whole. A log of events covers the
 * time until `now`, and any other reading as long as the wait before it.
 */
export function finishLastSlot(
  cells: Cells,
  grid: Grid,
  readings: Readings,
  now: string,
  how: Aggregate,
): { cells: Cells; elapsed: number } {
  const { times, values, isLog } = readings;
  const last = values.findLastIndex((value) => value >= 0);
  const length = grid.slotMinutes * MINUTE;
  const start = times[last] - (timeOfDay(times[last]) % length);
  const end = isLog ? timeOfNow(now) : 2 * times[last] - (times[last - 1] ?? times[last] - length);
  const elapsed = Math.min(1, (end - start) / length);
  const value = cells[grid.lastCell];
  return { cells: how === "sum" && value ? cells.with(grid.lastCell, value / elapsed) : cells, elapsed };
}
