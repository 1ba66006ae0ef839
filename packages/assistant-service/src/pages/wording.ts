import { clockOf, DAY_MINUTES, MINUTE, minutesOf } from "@counterplay/calendar";
import { DateTime } from "luxon";

const LOCALE = { locale: "en-GB" };
const WHOLE = new Intl.NumberFormat("en-GB", { maximumFractionDigits: 0 });

/** A YYYY-MM-DD date in words. */
export function dayText(date: string, format = "cccc d LLLL"): string {
  return DateTime.fromISO(date, { zone: "utc", ...LOCALE }).toFormat(format);
}

/** An instant, in milliseconds or ISO 8601, on a zone's wall clock. */
export function localTime(instant: number | string, zone: string): DateTime {
  return DateTime.fromJSDate(new Date(instant), { zone }).reconfigure(LOCALE);
}

/** HH:MM for minutes since a midnight, which may be yesterday's. */
export function clockText(minutes: number): string {
  return clockOf(minutes * MINUTE);
}

/** Minutes since the day's midnight, for slots in order, so those after the next midnight pass 1440. */
export function startMinutes(starts: readonly string[]): number[] {
  return starts.map((start) => minutesOf(start) + (start < starts[0] ? DAY_MINUTES : 0));
}

/** Round times between two minutes, few enough for a phone. */
export function clockTicks(from: number, to: number): number[] {
  const step = [5, 15, 30, 60, 120, 180, 240].find((minutes) => (to - from) / minutes <= 5) ?? 360;
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => (first + index) * step);
}

export function countText(value: number): string {
  return WHOLE.format(value);
}

export function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}

/** With the precision that an error deserves. */
export function errorSizeText(value: number): string {
  return value.toLocaleString("en-GB", { maximumSignificantDigits: 3 });
}

export function momentText(instant: string, zone: string): string {
  return localTime(instant, zone).toFormat("d LLL y, HH:mm");
}
