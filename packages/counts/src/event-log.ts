import { HOUR } from "@counterplay/calendar";
import type { Phrase } from "@counterplay/checks";
import { counted } from "@counterplay/tables";
import { isRound, isSteady } from "./facility-signs.js";
import type { Readings } from "./readings.js";
import { forEachTime, mayRepeat } from "./repeats.js";

/** Fewer times than this can hold the same rows twice over by chance. Equal counts do so more easily. */
const FEWEST_COPIED = { mixed: 12, equal: 30 };

/**
 * Whether each row is an event, such as a sale, and not the total of a period. Events that share a time are all real,
 * where a second total for one period is a repeat.
 */
export function isEventLog(readings: Readings): boolean {
  const { times, values } = readings;
  const distinct: number[] = [];
  const timesWithRows = new Map<number, number>();
  let differing = 0;
  forEachTime(readings, (start, end) => {
    distinct.push(times[start]);
    if (end === start + 1 || mayRepeat(times[start])) return;
    timesWithRows.set(end - start, (timesWithRows.get(end - start) ?? 0) + 1);
    if (values.subarray(start, end).some((value) => Math.abs(value - values[start]) > 0)) differing++;
  });
  if (!distinct.every(isRound) && !keepsPace(distinct)) return true;
  // Rounded times hide the events' own pace. But several facilities, or a second copy, give each time as many rows.
  const isUneven = [...timesWithRows.values()].every((count) => count < 0.7 * distinct.length);
  return isUneven && (differing > distinct.length / 10 || isVisitLog(readings));
}

/** Whether every count is 1 and times repeat. */
export function isVisitLog({ times, values }: Readings): boolean {
  if (values.some((value) => value !== 1)) return false;
  return times.filter((time, at) => time === times[at - 1]).length > 0.01 * times.length;
}

/** Whether most readings follow the last after the same while. Nights do not count, unless readings are daily. */
function keepsPace(times: readonly number[]): boolean {
  const gaps = times.slice(1).map((time, at) => time - times[at]);
  const byDay = gaps.filter((gap) => gap < 6 * HOUR);
  return isSteady(2 * byDay.length >= gaps.length ? byDay : gaps);
}

/** Marks with 1 the rows in the second copy of a stretch of a log, as overlapping exports give. */
export function findCopies(readings: Readings, notes: Phrase[]): Uint8Array {
  const { values, lines } = readings;
  const isCopy = new Uint8Array(values.length);
  let stretch: number[][][] = [];
  let copies = 0;
  const endStretch = (): void => {
    const isMixed = stretch.flat().some(([first]) => !Object.is(values[first], values[stretch[0][0][0]]));
    if (stretch.length >= FEWEST_COPIED[isMixed ? "mixed" : "equal"]) {
      for (const equal of stretch.flat()) for (const at of equal.slice(equal.length / copies)) isCopy[at] = 1;
    }
    [stretch, copies] = [[], 0];
  };
  forEachTime(readings, (start, end) => {
    const groups = end === start + 1 ? [[start]] : groupEqual(values, start, end);
    const own = groups.reduce((common, { length }) => commonDivisor(common, length), 0);
    if (commonDivisor(copies, own) === 1 && copies > 0) endStretch();
    if (own === 1) return;
    copies = commonDivisor(copies, own);
    stretch.push(groups);
  });
  endStretch();
  const count = isCopy.reduce((sum, one) => sum + one, 0);
  if (count > 0)
    notes.push(
      `Left out ${counted(count, "row")} that repeat a stretch of the log (from line ${lines[isCopy.indexOf(1)]}).`,
    );
  return isCopy;
}

function groupEqual(values: Float64Array, start: number, end: number): number[][] {
  const groups = new Map<number, number[]>();
  for (let at = start; at < end; at++) {
    const group = groups.get(values[at]);
    if (group) group.push(at);
    else groups.set(values[at], [at]);
  }
  return [...groups.values()];
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
