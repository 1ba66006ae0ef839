import { cafeteria } from "@counterplay/assistant-controllers";
import { addDays } from "@counterplay/calendar";
import type { CountDay, Counts } from "@counterplay/counts";
import { createRng } from "@counterplay/rng";

const FIRST_MONDAY = "2024-01-01";
const WEEKS = 20;

/** Twenty weeks of the `cafeteria` scenario, Monday to Friday, with no forecast shown. */
export function sampleCounts(seed = 0): Counts {
  const { series, slotNames = [], historyDays, start } = cafeteria();
  const openDays = WEEKS * series.signals;
  const place = start(createRng(seed).child("sample counts"), openDays - historyDays);
  const days = Array.from({ length: 7 * (WEEKS - 1) + series.signals }, (_, index): CountDay => {
    const weekday = index % 7;
    const isOpen = weekday < series.signals;
    if (isOpen) place.nextDay();
    const values = isOpen ? place.respond(null) : slotNames.map(() => null);
    return { date: addDays(FIRST_MONDAY, index), weekday, values, shown: null };
  });
  const readings = openDays * series.slots;
  return { name: "synthetic cafeteria", synthetic: true, slotStarts: slotNames, days, readings, skipped: 0, notes: [] };
}
