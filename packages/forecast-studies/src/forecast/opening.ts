import type { CountDay } from "@counterplay/counts";

/** How many of a weekday's latest dates speak for it. Opening hours change, so older ones do not. */
const RECENT = 4;
/** One empty day may be a holiday or a broken counter. */
const LEAST_EVIDENCE = 2;
/** A slot that expects this many people is all but never empty on `RECENT` days in a row by chance. */
const CLEARLY_BUSY = 2;

export function hasVisitors({ values }: CountDay): boolean {
  return values.some((value) => value !== null && value > 0);
}

/** `closed` takes counts of zero. With too few readings to tell, a slot is `unrecorded`. */
export type SlotState = "open" | "closed" | "unrecorded";

/** The weekday's recent dates, if none of them shows a visitor in weeks when other days do. */
export function emptyDays(days: readonly CountDay[], weekday: number): CountDay[] | undefined {
  // A long gap in the counts says nothing about any one weekday.
  const inOpenWeek = (index: number): boolean => days.slice(Math.max(0, index - 3), index + 4).some(hasVisitors);
  const recent = days.filter((day, index) => day.weekday === weekday && inOpenWeek(index)).slice(-RECENT);
  return recent.length >= LEAST_EVIDENCE && !recent.some(hasVisitors) ? recent : undefined;
}

/** What the weekday's recent dates say of each slot. Zeros on an open day count only where `expected` has a crowd. */
export function slotStates(days: readonly CountDay[], weekday: number, expected: readonly number[]): SlotState[] {
  const empty = emptyDays(days, weekday);
  const alike = empty ?? days.filter((day) => day.weekday === weekday && hasVisitors(day)).slice(-RECENT);
  return expected.map((crowd, slot) => {
    if (alike.length < LEAST_EVIDENCE) return days.every(({ values }) => values[slot] === null) ? "unrecorded" : "open";
    const readings = alike.map(({ values }) => values[slot]).filter((value) => value !== null);
    if (empty) return readings.length >= LEAST_EVIDENCE ? "closed" : "unrecorded";
    if (readings.length === 0) return "unrecorded";
    const isClosed = readings.length === RECENT && crowd >= CLEARLY_BUSY && readings.every((value) => value === 0);
    return isClosed ? "closed" : "open";
  });
}
