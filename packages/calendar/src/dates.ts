import { DAY } from "./times.js";

export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"] as const;

/** Days since 1970-01-01, for a YYYY-MM-DD that is known to be sound. */
export function dayOf(date: string): number {
  return Date.parse(date) / DAY;
}

export function dateOf(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

/** Days since 1970-01-01, or NaN if there is no such date. January is 1. */
export function dayFromParts(year: number, month: number, day: number): number {
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  // `Date` takes 30 February for a day in March.
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? +date / DAY : Number.NaN;
}

/** Whether the text is a real day as YYYY-MM-DD. */
export function isDate(text: string): boolean {
  const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text) ?? [];
  return !Number.isNaN(dayFromParts(Number(year), Number(month), Number(day)));
}

/** Monday is 0. */
export function weekdayOf(day: number): number {
  return ((day % 7) + 10) % 7;
}

export function addDays(date: string, days: number): string {
  return dateOf(dayOf(date) + days);
}

export function daysBetween(from: string, to: string): number {
  return dayOf(to) - dayOf(from);
}
