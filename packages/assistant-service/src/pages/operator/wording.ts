import { clockOf, MINUTE } from "@counterplay/calendar";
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

export function countText(value: number): string {
  return WHOLE.format(value);
}

/** A number of things, as in "1 day" and "1,200 readings". */
export function counted(count: number, thing: string): string {
  return `${countText(count)} ${thing}${count === 1 ? "" : "s"}`;
}

export function readingText(value: number | null): string {
  return value?.toLocaleString("en-GB") ?? "missing";
}

export function sensorName(sensor: string | undefined): string {
  return sensor || "Unnamed";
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
