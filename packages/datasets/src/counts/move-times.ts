import { InputError } from "@counterplay/checks";
import { DAY, MINUTE } from "../times/clock.js";
import { instantsOf, loadZone, type Zone } from "../times/zone.js";
import type { CollectedRows } from "./collect-rows.js";
import type { ReadingsOptions } from "./options.js";
import { countOf, type Readings } from "./readings.js";
import { hasRepeatedHour } from "./repeats.js";

export interface Zones {
  readonly zone?: Zone;
  readonly fromZone?: Zone;
}

export async function loadZones({ zone, fromZone }: ReadingsOptions): Promise<Zones> {
  const from = fromZone === undefined ? undefined : await loadZone(fromZone, "--from-zone");
  if (from && zone === undefined) {
    throw new InputError("--from-zone needs --zone, the zone to move the times into, such as Europe/Berlin.");
  }
  return { zone: zone === undefined ? undefined : await loadZone(zone), fromZone: from };
}

/** Puts the rows' times on the clock of `zone`. One that never came becomes NaN. Returns notes. */
export function moveTimes(rows: CollectedRows, { zone, fromZone }: Zones, file: string): string[] {
  if (!zone) return [];
  const notes = fromZone && fromZone.name !== zone.name ? addOffsets(rows, fromZone, file) : [];
  const { times, offsets } = rows;
  for (let at = 0; at < times.length; at++) {
    if (Number.isNaN(offsets[at])) continue;
    const instant = times[at] - offsets[at] * MINUTE;
    offsets[at] = zone.offset(instant);
    times[at] = instant + offsets[at] * MINUTE;
  }
  return notes;
}

function addOffsets({ times, offsets, lines, hasClock }: CollectedRows, zone: Zone, file: string): string[] {
  if (!hasClock && times.length > 0) {
    throw new InputError("The dates have no time of day, so they cannot be moved. Leave out --from-zone.", { file });
  }
  const isNewestFirst = times[0] > times[times.length - 1];
  // In the hour that clocks repeat, a time that does not advance belongs to the second pass.
  const latestOfDay = new Map<number, number>();
  const skipped: number[] = [];
  for (let step = 0; step < times.length; step++) {
    const at = isNewestFirst ? times.length - 1 - step : step;
    if (!Number.isNaN(offsets[at])) continue;
    const time = times[at];
    let [instant, later] = instantsOf(time, zone);
    if (later !== undefined) {
      const day = Math.floor(time / DAY);
      if (time <= (latestOfDay.get(day) ?? Number.NEGATIVE_INFINITY)) instant = later;
      else latestOfDay.set(day, time);
    }
    if (instant === undefined) {
      skipped.push(lines[at]);
      times[at] = Number.NaN;
    } else offsets[at] = (time - instant) / MINUTE;
  }
  return skippedHourNotes(skipped, skipped.length === times.length, file);
}

/** A note on the counts at these lines, whose times the clocks never showed. Stops if there are no others. */
export function skippedHourNotes(lines: readonly number[], isAll: boolean, file: string): string[] {
  if (lines.length === 0) return [];
  const what = `${countOf(lines.length, "count")} in the hour that clocks skip in spring`;
  if (isAll) throw new InputError(`The file has nothing but ${what}. Check the time zone.`, { file });
  return [`Left out ${what} (one is on line ${lines[0]}).`];
}

/** Stops at a `--zone` that can do nothing, since whoever gave it expects the times to move. Returns notes. */
export function checkZones(readings: Readings, { zone, fromZone }: Zones): string[] {
  const { name: file, offsets, values, lines } = readings;
  if (!zone) {
    return offsets.every((offset) => offset === 0) ? ["The times are in UTC. --zone gives local days and hours."] : [];
  }
  const unmoved = fromZone ? -1 : offsets.findIndex((offset, at) => Number.isNaN(offset) && values[at] >= 0);
  if (unmoved < 0) return [];
  const remedy = "Add --from-zone with the zone that they are written in, such as UTC";
  if (offsets.every(Number.isNaN) && !hasRepeatedHour(readings, zone)) {
    const problem = `The times have no UTC offset, so --zone ${zone.name} cannot move them.`;
    throw new InputError(`${problem} ${remedy}, or leave out --zone if they are local.`, { file });
  }
  return [
    `Took times with no UTC offset, as on line ${lines[unmoved]}, to be in ${zone.name}. ${remedy}, to move them.`,
  ];
}
