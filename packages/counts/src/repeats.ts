import { DAY, HOUR, type WallClock } from "@counterplay/calendar";
import { counted } from "@counterplay/tables";
import type { Readings } from "./readings.js";

const MONTHS_OF_CHANGE = [2, 3, 9, 10];

/** Whether clocks could have shown this time twice. With no zone: early on a Sunday in autumn, north or south. */
export function mayRepeat(time: number, clock?: WallClock): boolean {
  if (clock) return clock.instants(time).length === 2;
  const date = new Date(time);
  const hour = (time % DAY) / HOUR;
  return date.getUTCDay() === 0 && hour >= 1 && hour < 4 && MONTHS_OF_CHANGE.includes(date.getUTCMonth());
}

/** Whether two counts share a time that only the zone can show to have come once or twice. */
export function hasRepeatedHour({ times, values, isLog }: Readings, clock: WallClock): boolean {
  const differs = (at: number): boolean => times[at] === times[at - 1] && Math.abs(values[at] - values[at - 1]) > 0;
  return !isLog && times.some((time, at) => differs(at) && (mayRepeat(time) || mayRepeat(time, clock)));
}

/** Visits the run of readings at each time and offset. */
export function forEachTime({ times, offsets }: Readings, visit: (start: number, end: number) => void): void {
  for (let start = 0, end = 1; start < times.length; start = end++) {
    while (end < times.length && times[end] === times[start] && Object.is(offsets[end], offsets[start])) end++;
    visit(start, end);
  }
}

/** Visits each moment that has a count once, with the place of its first reading. Returns notes on the repeats. */
export function forEachMoment(
  readings: Readings,
  clock: WallClock | undefined,
  visit: (at: number, value: number) => void,
): string[] {
  const { times, offsets, values, lines, isLog } = readings;
  let repeats = 0;
  const differing: number[] = [];
  forEachTime(readings, (start, end) => {
    if (end === start + 1) {
      if (!Number.isNaN(values[start])) visit(start, values[start]);
      return;
    }
    const counts = [...values.subarray(start, end)].filter((value) => !Number.isNaN(value));
    if (counts.length === 0) return;
    if (isLog) {
      visit(start, sum(counts));
      return;
    }
    const distinct = [...new Set(counts)];
    repeats += counts.length - distinct.length;
    if (distinct.length === 2 && Number.isNaN(offsets[start]) && mayRepeat(times[start], clock)) {
      for (const value of distinct) visit(start, value);
      return;
    }
    if (distinct.length > 1) differing.push(lines[start]);
    visit(start, sum(distinct) / distinct.length);
  });
  const notes = repeats > 0 ? [`Left out ${counted(repeats, "repeat")} of a time and count already read.`] : [];
  const where = `${counted(differing.length, "time")} with differing counts (first on line ${differing[0]})`;
  return differing.length === 0 ? notes : [...notes, `Took the mean at ${where}.`];
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value);
}
