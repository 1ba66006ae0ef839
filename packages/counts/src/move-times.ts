import { dayAt, MINUTE, type WallClock } from "@counterplay/calendar";
import { InputError, mention, type Phrase, phrase } from "@counterplay/checks";
import { counted } from "@counterplay/tables";
import type { CollectedRows } from "./collect-rows.js";
import type { CountsOptions } from "./options.js";
import type { CountsPlan } from "./plan.js";
import type { Readings } from "./readings.js";
import { findClashes, mayRepeat } from "./repeats.js";
import { loadWallClock } from "./times/zone.js";

/** Moves the times from `fromZone` into `zone`, whose clock it gives. */
export async function placeTimes(
  rows: CollectedRows,
  { options, table }: CountsPlan,
  notes: Phrase[],
): Promise<WallClock | undefined> {
  const clock = await loadWallClock(options.zone);
  const fromClock = options.fromZone === options.zone ? undefined : await loadWallClock(options.fromZone);
  if (fromClock) addOffsets(rows, fromClock, table.file, notes);
  const { times, offsets } = rows;
  for (let at = 0; clock && at < times.length; at++) {
    if (Number.isNaN(offsets[at])) continue;
    const instant = times[at] - offsets[at] * MINUTE;
    times[at] = clock.wall(instant);
    offsets[at] = (times[at] - instant) / MINUTE;
  }
  return clock;
}

/** Gives the times that lack an offset that of this clock. One that it never showed becomes NaN. */
function addOffsets(rows: CollectedRows, clock: WallClock, file: string, notes: Phrase[]): void {
  const { times, offsets, lines } = rows;
  if (!rows.hasClock && times.length > 0) {
    throw new InputError(
      phrase`The dates have no time of day, so they cannot be moved. Leave out ${mention("fromZone")}.`,
      { file },
    );
  }
  const isNewestFirst = times[0] > times[times.length - 1];
  // In the hour that clocks repeat, a time that does not advance belongs to the second pass.
  const latestOfDay = new Map<number, number>();
  const skipped: number[] = [];
  for (let step = 0; step < times.length; step++) {
    const at = isNewestFirst ? times.length - 1 - step : step;
    if (!Number.isNaN(offsets[at])) continue;
    const time = times[at];
    let [instant, later] = clock.instants(time);
    if (later !== undefined) {
      const day = dayAt(time);
      if (time <= (latestOfDay.get(day) ?? Number.NEGATIVE_INFINITY)) instant = later;
      else latestOfDay.set(day, time);
    }
    if (instant === undefined) {
      skipped.push(lines[at]);
      times[at] = Number.NaN;
    } else offsets[at] = (time - instant) / MINUTE;
  }
  notes.push(...skippedHourNotes(skipped, skipped.length === times.length, file));
}

/** A note on the counts at these lines, whose times the clocks never showed. Stops if there are no others. */
export function skippedHourNotes(lines: ArrayLike<number>, isAll: boolean, file: string): string[] {
  if (lines.length === 0) return [];
  const what = `${counted(lines.length, "count")} in the hour that clocks skip in spring`;
  if (isAll) throw new InputError(`The file has nothing but ${what}. Check the time zone.`, { file });
  return [`Left out ${what} (one is on line ${lines[0]}).`];
}

/** Stops at a zone that can do nothing, since whoever gave it expects the times to move. */
export function checkZones(
  readings: Readings,
  { zone, fromZone, future }: CountsOptions,
  clock: WallClock | undefined,
  notes: Phrase[],
): void {
  const { name: file, times, offsets, values, lines } = readings;
  if (!clock && offsets.every((offset) => offset === 0)) {
    notes.push(phrase`The times are in UTC. ${mention("zone")} gives local days and hours.`);
  }
  if (!clock || fromZone !== undefined) return;
  const unmoved = offsets.findIndex((offset, at) => Number.isNaN(offset) && values[at] >= 0);
  if (unmoved < 0) return;
  const remedy = phrase`Add ${mention("fromZone")} with the zone that they are written in, such as UTC`;
  // The zone also shows whether two counts for one time lie an hour apart.
  const mayDiffer = (at: number): boolean => !readings.isLog && (mayRepeat(times[at]) || mayRepeat(times[at], clock));
  if (!future && offsets.every(Number.isNaN) && !findClashes(readings).some(mayDiffer)) {
    const problem = phrase`The times have no UTC offset, so ${mention("zone", zone)} cannot move them.`;
    throw new InputError(phrase`${problem} ${remedy}, or leave out ${mention("zone")} if they are local.`, {
      file,
      option: "fromZone",
    });
  }
  const taken = `Took times with no UTC offset, as on line ${lines[unmoved]}, to be in ${zone}.`;
  notes.push(phrase`${taken} ${remedy}, to move them.`);
}
