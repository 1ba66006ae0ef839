import { daysBetween, isDate } from "@counterplay/calendar";
import type { Day } from "../../controller.js";

export interface ArchivedDay {
  readonly signal: number;
  readonly kind: string;
  /** The crowd above the floor, with usual inputs. Null for a holiday, or a day without data. */
  readonly crowd: Day | null;
}

/** Every calendar day of the last year and some weeks, the oldest first. */
export interface Archive {
  readonly days: ArchivedDay[];
  /** Of the last day, if it was given. */
  date: string | null;
}

/** A coming day, with the index that it will have and that of the latest day with data. */
export interface Target {
  readonly signal: number;
  /** For each signal, whether its days may stand in for this one. */
  readonly alike: readonly boolean[];
  readonly kind: string;
  readonly index: number;
  readonly origin: number;
}

/** 52 weeks, so that weekdays match. */
export const YEAR = 364;
const DAYS_KEPT = YEAR + 70;

/** Adds the next day. Its date reveals any days that the caller has left out. */
export function archiveDay(archive: Archive, day: ArchivedDay, date: string | undefined): void {
  const { days } = archive;
  const known = date !== undefined && isDate(date) ? date : null;
  const leftOut = known && archive.date ? Math.min(daysBetween(archive.date, known) - 1, DAYS_KEPT) : 0;
  for (let count = 0; count < leftOut; count++) days.push({ ...day, crowd: null });
  days.push(Object.freeze(day));
  days.splice(0, days.length - DAYS_KEPT);
  archive.date = known;
}
