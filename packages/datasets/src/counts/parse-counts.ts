import { checkInteger, checkKeys } from "@counterplay/checks";
import { formatClock, MINUTE } from "../times/clock.js";
import { formatDay, weekdayOf } from "../times/dates.js";
import { loadZone } from "../times/zone.js";
import type { CountDay, Counts } from "./counts.js";
import { addQuietSlots, makeGrid, Tally } from "./grid.js";
import { checkReadings } from "./misreadings.js";
import { type CountsOptions, READINGS_KEYS } from "./options.js";
import { parseReadings } from "./parse-readings.js";
import { missingCounts } from "./readings.js";
import { forEachMoment } from "./repeats.js";

/** Reads one facility's history into slots. `name` is the file's name in messages. */
export async function parseCounts(
  bytes: Uint8Array,
  options: CountsOptions & { readonly name: string },
): Promise<Counts> {
  const { slotMinutes, ...reading } = checkKeys("parseCounts", options, ["name", "slotMinutes", ...READINGS_KEYS]);
  const slotLength = checkInteger("--slot", slotMinutes ?? 60, { min: 1, max: 1440 }) * MINUTE;
  const { aggregate = "mean" } = options;
  const readings = await parseReadings(bytes, reading);
  checkReadings(readings);
  const zone = options.zone === undefined ? undefined : await loadZone(options.zone);
  const { name, times, values, shown } = readings;
  const grid = makeGrid(readings, slotLength);

  const counts = new Tally(grid.size);
  const notes = forEachMoment(readings, zone, (at, value) => counts.add(grid.cellOf(times[at]), value));
  if (readings.isLog) addQuietSlots(counts, grid, readings);
  // A forecast is combined as the counts are, so that the two can be compared.
  const forecasts = shown && new Tally(grid.size);
  if (shown)
    forEachMoment({ ...readings, values: shown }, zone, (at, value) => forecasts?.add(grid.cellOf(times[at]), value));

  const days = Array.from({ length: grid.days }, (_, day): CountDay => {
    const row = (tally: Tally): (number | null)[] =>
      grid.slots.map((_, slot) => tally.get(day * grid.slots.length + slot, aggregate));
    const shownRow = forecasts && row(forecasts);
    return {
      date: formatDay(grid.firstDay + day),
      weekday: weekdayOf(grid.firstDay + day),
      values: row(counts),
      shown: shownRow?.some((value) => value !== null) ? shownRow : null,
    };
  });
  const missing = missingCounts(readings);
  return {
    name,
    synthetic: false,
    slotStarts: grid.slots.map((slot) => formatClock(slot * slotLength)),
    days,
    readings: values.length - missing.count,
    skipped: missing.count,
    notes: [...readings.notes, ...notes, ...missing.notes],
  };
}
