import { InputError } from "@counterplay/checks";
import { MAX_COUNT_SLOTS, MAX_COUNT_YEARS } from "../limits.js";
import { DAY } from "../times/clock.js";
import { formatDay } from "../times/dates.js";
import { countOf, type Readings } from "./readings.js";

/** The days from the first count to the last, by the slots that ever have one. */
interface Grid {
  readonly firstDay: number;
  readonly days: number;
  readonly slots: readonly number[];
  readonly size: number;
  /** Negative or past `size` for a time outside the grid. */
  cellOf(time: number): number;
}

export function makeGrid({ name: file, times, values }: Readings, slotLength: number): Grid {
  const dayOf = (time: number): number => Math.floor(time / DAY);
  const slotOf = (time: number): number => Math.floor((time - dayOf(time) * DAY) / slotLength);
  const places = new Array<number>(Math.ceil(DAY / slotLength)).fill(Number.NEGATIVE_INFINITY);
  for (let at = 0; at < times.length; at++) if (values[at] >= 0) places[slotOf(times[at])] = 0;
  const slots = [...places.keys()].filter((slot) => places[slot] === 0);
  for (const [place, slot] of slots.entries()) places[slot] = place;

  const firstDay = dayOf(times[values.findIndex((value) => value >= 0)]);
  const lastDay = dayOf(times[values.findLastIndex((value) => value >= 0)]);
  const days = lastDay - firstDay + 1;
  const span = `The readings run from ${formatDay(firstDay)} to ${formatDay(lastDay)}`;
  if (days > 365.25 * MAX_COUNT_YEARS) {
    throw new InputError(`${span}, and the limit is ${MAX_COUNT_YEARS} years. Check those dates.`, { file });
  }
  const size = days * slots.length;
  if (size > MAX_COUNT_SLOTS) {
    const problem = `${span}, which makes more than ${countOf(MAX_COUNT_SLOTS, "slot")}.`;
    throw new InputError(`${problem} Check those dates, or give a longer --slot.`, { file });
  }
  return {
    firstDay,
    days,
    slots,
    size,
    cellOf: (time) => (dayOf(time) - firstDay) * slots.length + places[slotOf(time)],
  };
}

/** What has fallen into each cell of a grid. */
export class Tally {
  private readonly sums: Float64Array;
  private readonly counts: Uint32Array;

  constructor(size: number) {
    this.sums = new Float64Array(size);
    this.counts = new Uint32Array(size);
  }

  add(cell: number, value: number): void {
    if (cell < 0 || cell >= this.sums.length) return;
    this.sums[cell] += value;
    this.counts[cell]++;
  }

  get(cell: number, aggregate: "mean" | "sum"): number | null {
    if (this.counts[cell] === 0) return null;
    return aggregate === "sum" ? this.sums[cell] : this.sums[cell] / this.counts[cell];
  }
}

/** In a log of events, a slot with no row had none. A day with no row may be a gap in the log, and stays missing. */
export function addQuietSlots(tally: Tally, grid: Grid, { times, values }: Readings): void {
  const width = grid.slots.length;
  const days = new Set<number>();
  const blank = new Set<number>();
  for (let at = 0; at < times.length; at++) {
    const cell = grid.cellOf(times[at]);
    if (values[at] >= 0) days.add(Math.floor(cell / width));
    else blank.add(cell);
  }
  // The log may start and end in the middle of a day.
  const first = grid.cellOf(times[values.findIndex((value) => value >= 0)]);
  const last = grid.cellOf(times[values.findLastIndex((value) => value >= 0)]);
  for (let cell = first; cell < last; cell++)
    if (days.has(Math.floor(cell / width)) && !blank.has(cell)) tally.add(cell, 0);
}
