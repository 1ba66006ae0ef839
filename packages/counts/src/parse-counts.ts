import { clockOf, MINUTE } from "@counterplay/calendar";
import { checkKeys, phraseText } from "@counterplay/checks";
import { blameGarbledText, isPlan, type Named, planOf } from "@counterplay/tables";
import { describeDays } from "./context/index.js";
import type { CountDay, Counts } from "./counts.js";
import { presentInGrid } from "./doors.js";
import { addQuietSlots, fillGrid, makeGrid } from "./grid.js";
import { COUNTS_KEYS, type CountsOptions } from "./options.js";
import { readMoments } from "./parse-readings.js";
import { type CountsPlan, planCounts } from "./plan.js";
import { finishLastSlot, readingsBefore } from "./until.js";

/** Reads one facility's history into slots, by a plan or with the options of `planCounts`. */
export async function parseCounts(bytes: Uint8Array, how: CountsPlan | Named<CountsOptions>): Promise<Counts> {
  if (!isPlan(how)) checkKeys("parseCounts", how, ["name", ...COUNTS_KEYS]);
  const plan = isPlan(how) ? how : planOf(await planCounts(bytes, how));
  const { name, slotMinutes = 60, aggregate = "mean", changesOnly = false, now } = plan.options;
  const { readings: all, rows, notes, read, skipped } = await readMoments(bytes, plan);
  const readings = now === undefined ? all : readingsBefore(all, now);
  const { times, values, shown, departures } = readings;
  const grid = makeGrid(readings, slotMinutes, changesOnly);
  let counts = fillGrid(grid, times, values, departures ? "sum" : aggregate);
  if (readings.isLog) counts = addQuietSlots(counts, grid, readings);
  if (departures) counts = presentInGrid(counts, fillGrid(grid, times, departures, "sum"), grid, name, notes);
  const cut = now === undefined ? undefined : finishLastSlot(counts, grid, readings, now, aggregate);
  counts = cut?.cells ?? counts;
  // A forecast is combined as the counts are, so that the two can be compared.
  const forecasts = shown && fillGrid(grid, times, shown, aggregate);

  const described = await describeDays(plan, rows, grid, notes).catch(blameGarbledText);
  const days = described.slice(0, grid.days).map((known, day): CountDay => {
    const shownRow = forecasts && grid.row(day, (cell) => forecasts[cell]);
    const hasShown = shownRow?.some((value) => value !== null);
    return { ...known, values: grid.row(day, (cell) => counts[cell] ?? null), shown: hasShown ? shownRow : null };
  });
  return {
    name,
    synthetic: false,
    slotStarts: grid.slots.map((slot) => clockOf(slot * slotMinutes * MINUTE)),
    days,
    ...(described.length > grid.days && { coming: described.slice(grid.days) }),
    ...(cut && { until: { now: now as string, elapsed: cut.elapsed } }),
    readings: read,
    skipped,
    notes: notes.map((note) => phraseText(note)),
    notePhrases: notes,
  };
}
