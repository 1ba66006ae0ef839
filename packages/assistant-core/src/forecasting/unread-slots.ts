import type { Day, Forecast } from "@counterplay/assistant-controllers";
import type { Facility } from "@counterplay/assistant-facility";
import { HOLD_MINUTES } from "../history/slotting.js";

/** After this many days with readings, a weekday is judged by its own. */
const OWN_DAYS = 3;

/** For each weekday, the number of days with readings, and whether each slot has ever had one. */
export type ReadSlots = readonly { readonly days: number; readonly slots: readonly boolean[] }[];

export const NONE_READ: ReadSlots = Array.from({ length: 7 }, () => ({ days: 0, slots: [] }));

export function withDayRead(read: ReadSlots, weekday: number, outcome: Day): ReadSlots {
  const { days, slots } = read[weekday];
  return read.with(weekday, { days: days + 1, slots: outcome.map((value, slot) => value !== null || slots[slot]) });
}

/**
 * Nobody is forecast where nobody was ever counted. A controller can only guess there, from other slots, so its guess
 * is kept as the top of the range alone.
 */
export function withoutGuesses(
  { values, low = values, high = values }: Forecast,
  read: ReadSlots,
  weekday: number,
  facility: Facility,
): Required<Forecast> {
  const weekdays = read[weekday].days >= OWN_DAYS ? [read[weekday]] : read;
  const wasRead = values.map((_, slot) => weekdays.some(({ slots }) => slots[slot]));
  // People who are present were there a while before a reading, and stay a while after it.
  const reach = facility.aggregate === "mean" ? Math.ceil(HOLD_MINUTES / facility.slotMinutes) : 0;
  const [first, last] = [wasRead.indexOf(true), wasRead.lastIndexOf(true)];
  const isKnown = (slot: number): boolean =>
    reach > 0 ? slot >= first - reach && slot <= last + reach : wasRead[slot];
  const known = (column: readonly number[]): number[] => column.map((count, slot) => (isKnown(slot) ? count : 0));
  return { values: known(values), low: known(low), high };
}
