import { DAY, HOUR } from "../times/clock.js";
import { instantsOf, type Zone } from "../times/zone.js";
import { countOf, type Readings } from "./readings.js";

const MONTHS_OF_CHANGE = [2, 3, 9, 10];

/** Whether clocks could have shown this time twice. With no zone: early on a Sunday in autumn, north or south. */
export function mayRepeat(time: number, zone?: Zone): boolean {
  if (zone) return instantsOf(time, zone).length === 2;
  const date = new Date(time);
  const hour = (time % DAY) / HOUR;
  return date.getUTCDay() === 0 && hour >= 1 && hour < 4 && MONTHS_OF_CHANGE.includes(date.getUTCMonth());
}

/** Whether two counts share a time that only the zone can show to have come once or twice. */
export function hasRepeatedHour({ times, values, isLog }: Readings, zone: Zone): boolean {
  return (
    !isLog &&
    times.some(
      (time, at) =>
        time === times[at - 1] &&
        Math.abs(values[at] - values[at - 1]) > 0 &&
        (mayRepeat(time) || mayRepeat(time, zone)),
    )
  );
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
  zone: Zone | undefined,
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
    const counts = values.subarray(start, end).filter((value) => !Number.isNaN(value));
    if (counts.length === 0) return;
    if (isLog) {
      visit(
        start,
        counts.reduce((sum, value) => sum + value),
      );
      return;
    }
    const distinct = [...new Set(counts)];
    repeats += counts.length - distinct.length;
    if (distinct.length === 2 && Number.isNaN(offsets[start]) && mayRepeat(times[start], zone)) {
      for (const value of distinct) visit(start, value);
      return;
    }
    if (distinct.length > 1) differing.push(lines[start]);
    visit(start, distinct.reduce((sum, value) => sum + value) / distinct.length);
  });
  const notes = repeats > 0 ? [`Left out ${countOf(repeats, "repeat")} of a time and count already read.`] : [];
  if (differing.length === 0) return notes;
  return [
    ...notes,
    `Took the mean at ${countOf(differing.length, "time")} with differing counts (first on line ${differing[0]}).`,
  ];
}
