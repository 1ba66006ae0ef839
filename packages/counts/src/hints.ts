import { HOUR, MINUTE } from "@counterplay/calendar";
import { type Hints, looksNumeric } from "@counterplay/tables";
import { parsePeriod } from "./times/clock.js";
import { StampReader } from "./times/stamps.js";

export interface SlotColumn {
  readonly column: number;
  /** Milliseconds since midnight. */
  readonly time: number;
}

/** What tells the header and the data of a file of counts from its title lines. */
export const COUNTS_HINTS: Hints = {
  isHeader: (cells, next) =>
    cells.length === next?.length &&
    !looksNumeric(cells[0]) &&
    (hasDate(next) || new StampReader().number(next[0]) !== undefined) &&
    slotColumns(cells).length > 0,
  // A row whose time is mistyped must not pass for a title.
  isRecord: (cells) => hasDate(cells) || cells.some((cell) => /^[\d./-]{8,10}[ T][\d:]+$/.test(cell)),
};

export function hasDate(cells: readonly string[]): boolean {
  const reader = new StampReader();
  return cells.some((cell) => reader.text(cell) !== undefined);
}

/** The columns named for a time of day, as in `08:00`, `8am`, `8-9`, `h8` or `8`, if there are several. */
export function slotColumns(header: readonly string[]): SlotColumn[] {
  const slots = header.flatMap((name, column) => {
    const clock = parsePeriod(name.replace(/^(hour|hr|h|x)[\s_]?(?=\d)/i, ""));
    return clock ? [{ column, time: clock.time }] : [];
  });
  // In "11, 12, 1, 2" the afternoon goes without saying.
  for (const [at, slot] of slots.entries()) {
    const before = slots[at - 1]?.time;
    const later = slot.time + 12 * HOUR;
    if (before >= 12 * HOUR && slot.time >= HOUR && later > before && later <= before + HOUR) slot.time = later;
  }
  // Sensors 101 and 102 are not a minute apart.
  const areIds = slots.some(({ column, time }) => /^\d+$/.test(header[column]) && time % (5 * MINUTE) !== 0);
  return slots.length > 1 && !areIds ? slots : [];
}
