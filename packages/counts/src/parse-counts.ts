import { clockOf, MINUTE, SlotTally } from "@counterplay/calendar";
import { checkKeys, phraseText } from "@counterplay/checks";
import { blameGarbledText, isPlan, type Named, planOf } from "@counterplay/tables";
import { describeDays } from "./context/index.js";
import type { CountDay, Counts } from "./counts.js";
import { addQuietSlots, makeGrid } from "./grid.js";
import { refuseMisreadings } from "./misreadings.js";
import { COUNTS_KEYS, type CountsOptions } from "./options.js";
import { followPlan } from "./parse-readings.js";
import { type CountsPlan, planCounts } from "./plan.js";
import { countMissing } from "./readings.js";
import { forEachMoment } from "./repeats.js";

/** Reads one facility's history into slots, by a plan or with the options of `planCounts`. */
export async function parseCounts(bytes: Uint8Array, how: CountsPlan | Named<CountsOptions>): Promise<Counts> {
  if (!isPlan(how)) checkKeys("parseCounts", how, ["name", ...COUNTS_KEYS]);
  const plan = isPlan(how) ? how : planOf(await planCounts(bytes, how));
  const { slotMinutes = 60, aggregate = "mean" } = plan.options;
  const { readings, rows, notes, clock } = await followPlan(bytes, plan).catch(blameGarbledText);
  refuseMisreadings(readings);
  const { name, times, values, shown } = readings;
  const grid = makeGrid(readings, slotMinutes);
  const width = grid.slots.length;

  const counts = new SlotTally(grid.days * width);
  notes.push(...forEachMoment(readings, clock, (at, value) => counts.add(grid.cellOf(times[at]), value)));
  if (readings.isLog) addQuietSlots(counts, grid, readings);
  // A forecast is combined as the counts are, so that the two can be compared.
  const forecasts = shown && new SlotTally(grid.days * width);
  if (shown) {
    forEachMoment({ ...readings, values: shown }, clock, (at, value) => forecasts?.add(grid.cellOf(times[at]), value));
  }

  const described = await describeDays(plan, rows, grid, notes).catch(blameGarbledText);
  const days = described.slice(0, grid.days).map((known, day): CountDay => {
    const shownRow = forecasts && grid.row(day, (cell) => forecasts.get(cell, aggregate));
    return {
      ...known,
      values: grid.row(day, (cell) => counts.get(cell, aggregate)),
      shown: shownRow?.some((value) => value !== null) ? shownRow : null,
    };
  });
  const skipped = countMissing(readings, notes);
  return {
    name,
    synthetic: false,
    slotStarts: grid.slots.map((slot) => clockOf(slot * slotMinutes * MINUTE)),
    days,
    ...(described.length > grid.days && { coming: described.slice(grid.days) }),
    readings: values.length - skipped,
    skipped,
    notes: notes.map((note) => phraseText(note)),
    notePhrases: notes,
  };
}
