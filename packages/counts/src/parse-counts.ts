import { clockOf, dateOf, MINUTE, SlotTally, weekdayOf } from "@counterplay/calendar";
import { checkKeys, phraseText } from "@counterplay/checks";
import { blameGarbledText, isPlan, type Named, planOf } from "@counterplay/tables";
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
  const { readings, notes, clock } = await followPlan(bytes, plan).catch(blameGarbledText);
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

  const days = Array.from({ length: grid.days }, (_, day): CountDay => {
    const row = (tally: SlotTally): (number | null)[] =>
      grid.slots.map((_, slot) => tally.get(day * width + slot, aggregate));
    const shownRow = forecasts && row(forecasts);
    return {
      date: dateOf(grid.firstDay + day),
      weekday: weekdayOf(grid.firstDay + day),
      values: row(counts),
      shown: shownRow?.some((value) => value !== null) ? shownRow : null,
    };
  });
  const skipped = countMissing(readings, notes);
  return {
    name,
    synthetic: false,
    slotStarts: grid.slots.map((slot) => clockOf(slot * slotMinutes * MINUTE)),
    days,
    readings: values.length - skipped,
    skipped,
    notes: notes.map((note) => phraseText(note)),
    notePhrases: notes,
  };
}
