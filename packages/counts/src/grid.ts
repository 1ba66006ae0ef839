import { type Aggregate, DAY, DAY_MINUTES, dateOf, dayAt, MINUTE, SlotTally, slotAt } from "@counterplay/calendar";
import { InputError, mention, type Phrase, phrase } from "@counterplay/checks";
import { counted } from "@counterplay/tables";
import { MAX_COUNT_SLOTS, MAX_COUNT_YEARS } from "./limits.js";
import { keep } from "./pace.js";
import type { Readings } from "./readings.js";

export type Cells = readonly (number | null)[];

/** The days from the first count to the last, by the slots that ever have one. Its cells are numbered day by day. */
export interface Grid {
  readonly firstDay: number;
  readonly days: number;
  readonly slotMinutes: number;
  /** Whether a value holds until the next reading. */
  readonly holds: boolean;
  readonly slots: readonly number[];
  /** Negative or past the last cell for a time outside the grid. */
  cellOf(time: number): number;
  /** The cell of the last count. */
  readonly lastCell: number;
  /** Visits the cells that a span of time touches, each with the milliseconds that it has of the span. */
  forEachCell(from: number, to: number, visit: (cell: number, time: number) => void): void;
  row<Value>(day: number, valueIn: (cell: number) => Value): Value[];
}

export function makeGrid({ name: file, times, values }: Readings, slotMinutes: number, holds: boolean): Grid {
  const places = new Array<number>(Math.ceil(DAY_MINUTES / slotMinutes)).fill(holds ? 0 : Number.NEGATIVE_INFINITY);
  for (let at = 0; at < times.length; at++) if (values[at] >= 0) places[slotAt(times[at], slotMinutes)] = 0;
  const slots = [...places.keys()].filter((slot) => places[slot] === 0);
  for (const [place, slot] of slots.entries()) places[slot] = place;

  const firstDay = dayAt(times[values.findIndex((value) => value >= 0)]);
  const lastTime = times[values.findLastIndex((value) => value >= 0)];
  const lastDay = dayAt(lastTime);
  const days = lastDay - firstDay + 1;
  const tooLong = (problem: Phrase): InputError =>
    new InputError(phrase`The readings run from ${dateOf(firstDay)} to ${dateOf(lastDay)}, ${problem}`, {
      code: "too-large",
      file,
    });
  if (days > 365.25 * MAX_COUNT_YEARS) throw tooLong(`and the limit is ${MAX_COUNT_YEARS} years. Check those dates.`);
  if (days * slots.length > MAX_COUNT_SLOTS) {
    const remedy = phrase`Check those dates, or give a longer ${mention("slotMinutes")}.`;
    throw tooLong(phrase`which makes more than ${counted(MAX_COUNT_SLOTS, "slot")}. ${remedy}`);
  }
  const cellOf = (time: number): number => (dayAt(time) - firstDay) * slots.length + places[slotAt(time, slotMinutes)];
  const forEachCell: Grid["forEachCell"] = (from, to, visit) => {
    for (let time = from, end = 0; time < to; time = end) {
      end = Math.min(to, slotEnd(time, slotMinutes));
      visit(cellOf(time), end - time);
    }
  };
  const row: Grid["row"] = (day, valueIn) => slots.map((_, place) => valueIn(day * slots.length + place));
  return { firstDay, days, slotMinutes, holds, slots, cellOf, lastCell: cellOf(lastTime), forEachCell, row };
}

/** Each cell's value. One that holds counts for as long as it held, and the last does to the end of its slot. */
export function fillGrid(grid: Grid, times: Float64Array, values: Float64Array, aggregate: Aggregate): Cells {
  const length = grid.days * grid.slots.length;
  const tally = new SlotTally(length);
  for (let at = 0; at < times.length; at++) {
    if (!grid.holds) tally.add(grid.cellOf(times[at]), values[at]);
    else {
      const end = times[at + 1] ?? slotEnd(times[at], grid.slotMinutes);
      grid.forEachCell(times[at], end, (cell, time) => tally.add(cell, values[at], time));
    }
  }
  return Array.from({ length }, (_, cell) => tally.get(cell, aggregate));
}

/** In a log of events, a slot with no row had none. A day with no row may be a gap in the log, and stays missing. */
export function addQuietSlots(cells: Cells, { slots, cellOf, lastCell }: Grid, { times, values }: Readings): Cells {
  const counts = keep(times, (_, at) => values[at] >= 0).map(cellOf);
  const days = new Set(counts.map((cell) => Math.floor(cell / slots.length)));
  const blank = new Set(keep(times, (_, at) => Number.isNaN(values[at])).map(cellOf));
  // The log may start and end in the middle of a day.
  const isQuiet = (cell: number): boolean =>
    cell > counts[0] && cell < lastCell && days.has(Math.floor(cell / slots.length)) && !blank.has(cell);
  return cells.map((value, cell) => value ?? (isQuiet(cell) ? 0 : null));
}

function slotEnd(time: number, slotMinutes: number): number {
  return dayAt(time) * DAY + Math.min(DAY_MINUTES, (slotAt(time, slotMinutes) + 1) * slotMinutes) * MINUTE;
}
