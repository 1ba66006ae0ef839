import { HOUR } from "@counterplay/calendar";
import type { Phrase } from "@counterplay/checks";
import { counted } from "@counterplay/tables";
import { gapsOf, isRound, isSteady, keep } from "./pace.js";
import type { Readings } from "./readings.js";
import { mayRepeat, sharedTimes } from "./repeats.js";

/** Fewer times than this can hold the same rows twice over by chance. Equal counts do so more easily. */
const FEWEST_COPIED = { mixed: 12, equal: 30 };

/**
 * Whether each row is an event, such as a sale, and not the total of a period. Events that share a time are all real,
 * where a second total for one period is a repeat.
 */
export function isEventLog(readings: Readings): boolean {
  const { times, values } = readings;
  const gaps = keep(gapsOf(times), Boolean);
  // Nights break no pace, unless readings are daily.
  const byDay = keep(gaps, (gap) => gap < 6 * HOUR);
  if (!times.every(isRound) && !isSteady(2 * byDay.length >= gaps.length ? byDay : gaps)) return true;
  // Rounded times hide the events' own pace. But several facilities, or a second copy, give each time as many rows.
  const runs = sharedTimes(readings).filter(([at]) => !mayRepeat(times[at]));
  const isUneven = groupBy(runs, ({ length }) => length).every(({ length }) => length < 0.7 * (gaps.length + 1));
  const differing = runs.filter((run) => run.some((at) => Math.abs(values[at] - values[run[0]]) > 0));
  return isUneven && (differing.length > (gaps.length + 1) / 10 || isVisitLog(readings));
}

/** Whether every count is 1 and times repeat. */
export function isVisitLog({ times, values }: Readings): boolean {
  return values.every((value) => value === 1) && gapsOf(times).filter((gap) => !gap).length > 0.01 * times.length;
}

/** The places of the rows in the second copy of a stretch of a log, as overlapping exports give. */
export function findCopies(readings: Readings, notes: Phrase[]): Set<number> {
  const { values, lines } = readings;
  const stretches: { times: number[][][]; copies: number; end: number }[] = [];
  for (const run of sharedTimes(readings)) {
    const groups = groupBy(run, (at) => values[at]);
    const own = groups.reduce((common, { length }) => commonDivisor(common, length), 0);
    const last = stretches.at(-1);
    const goesOn = last?.end === run[0] && commonDivisor(last.copies, own) > 1;
    const { times, copies } = (goesOn && stretches.pop()) || { times: [] as number[][][], copies: 0 };
    times.push(groups);
    if (own > 1) stretches.push({ times, copies: commonDivisor(copies, own), end: run[0] + run.length });
  }
  const copied = stretches.flatMap(({ times, copies }) => {
    const isMixed = new Set(times.flat().map(([at]) => values[at])).size > 1;
    if (times.length < FEWEST_COPIED[isMixed ? "mixed" : "equal"]) return [];
    return times.flat().flatMap((equal) => equal.slice(equal.length / copies));
  });
  if (copied.length > 0)
    notes.push(
      `Left out ${counted(copied.length, "row")} that repeat a stretch of the log (from line ${lines[copied[0]]}).`,
    );
  return new Set(copied);
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => number): Item[][] {
  const groups = new Map<number, Item[]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}
