import { DAY, dayAt, HOUR, MINUTE, SlotTally } from "@counterplay/calendar";
import type { CollectedRows } from "../collect-rows.js";
import type { Grid } from "../grid.js";
import { gapsOf, usualGap } from "../pace.js";

/**
 * An input's mean in each cell of the grid. A value stands for as long as the usual wait between values, so that a
 * forecast for every third hour leaves no slot out. If there is one value a day, it fills its day.
 */
export function tallyInput(
  { times, hasClock }: CollectedRows,
  values: readonly number[],
  grid: Grid,
  days: number,
): SlotTally {
  const rows = [...values.keys()]
    .filter((at) => !Number.isNaN(values[at] + times[at]))
    .sort((a, b) => times[a] - times[b]);
  const wait = usualGap(gapsOf(Float64Array.from(rows, (at) => times[at])).filter(Boolean), 0.4) || 1;
  const isDaily = !hasClock || wait > DAY - 2 * HOUR;
  const tally = new SlotTally(days * grid.slots.length);
  for (const at of rows) {
    const from = isDaily ? dayAt(times[at]) * DAY : times[at];
    const to = from + (isDaily ? DAY : wait);
    // A reading that is a little late must not spill into the next slot.
    grid.forEachCell(from, to, (cell, time) => {
      if (cell === grid.cellOf(from) || 2 * time > grid.slotMinutes * MINUTE) tally.add(cell, values[at]);
    });
  }
  return tally;
}
