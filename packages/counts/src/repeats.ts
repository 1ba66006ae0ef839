import { DAY, HOUR, type WallClock } from "@counterplay/calendar";
import type { Phrase } from "@counterplay/checks";
import { counted } from "@counterplay/tables";
import { pick, type Readings } from "./readings.js";

const MONTHS_OF_CHANGE = [2, 3, 9, 10];

/** Whether clocks could have shown this time twice. With no zone: early on a Sunday in autumn, north or south. */
export function mayRepeat(time: number, clock?: WallClock): boolean {
  if (clock) return clock.instants(time).length === 2;
  const date = new Date(time);
  const hour = (time % DAY) / HOUR;
  return date.getUTCDay() === 0 && hour >= 1 && hour < 4 && MONTHS_OF_CHANGE.includes(date.getUTCMonth());
}

/** The places of the readings at each time and offset that has several. */
export function sharedTimes({ times, offsets }: Readings): number[][] {
  const runs: number[][] = [];
  for (let at = 1; at < times.length; at++) {
    if (times[at] !== times[at - 1] || !Object.is(offsets[at], offsets[at - 1])) continue;
    if (runs.at(-1)?.at(-1) !== at - 1) runs.push([at - 1]);
    runs[runs.length - 1].push(at);
  }
  return runs;
}

/** The readings that give another count for the same time as the one before. */
export function findClashes(readings: Readings): number[] {
  const { values } = readings;
  return sharedTimes(readings).flatMap((run) => run.slice(1).filter((at) => Math.abs(values[at] - values[at - 1]) > 0));
}

/** Leaves one reading for each moment, and so two for a time that the clocks showed twice. */
export function mergeRepeats(readings: Readings, clock: WallClock | undefined, notes: Phrase[]): Readings {
  const { times, offsets, values, lines, isLog } = readings;
  const runs = sharedTimes(readings);
  if (runs.length === 0) return readings;
  const [merged, isGone] = [pick(readings, [...times.keys()]), new Uint8Array(times.length)];
  const merge = (places: readonly number[]): void => {
    for (const column of [merged.values, merged.shown, merged.departures]) {
      if (!column) continue;
      const known = places.map((at) => column[at]).filter((value) => value >= 0);
      const parts = isLog ? known : [...new Set(known)];
      if (parts.length > 0) column[places[0]] = parts.reduce((a, b) => a + b) / (isLog ? 1 : parts.length);
    }
    for (const at of places.slice(1)) isGone[at] = 1;
  };
  let repeats = 0;
  const differing: number[] = [];
  for (const run of runs) {
    const counts = isLog ? [] : run.map((at) => values[at]).filter((value) => value >= 0);
    const distinct = [...new Set(counts)];
    repeats += counts.length - distinct.length;
    const isTwice = distinct.length === 2 && Number.isNaN(offsets[run[0]]) && mayRepeat(times[run[0]], clock);
    if (distinct.length > 1 && !isTwice) differing.push(lines[run[0]]);
    merge(isTwice ? run.filter((at) => values[at] !== distinct[1]) : run);
    if (isTwice) merge(run.filter((at) => values[at] === distinct[1]));
  }
  if (repeats > 0) notes.push(`Left out ${counted(repeats, "repeat")} of a time and count already read.`);
  if (differing.length > 0)
    notes.push(
      `Took the mean at ${counted(differing.length, "time")} with differing counts (first on line ${differing[0]}).`,
    );
  return pick(
    merged,
    [...times.keys()].filter((at) => !isGone[at]),
  );
}
