import { DAY, dateOf, dayAt } from "@counterplay/calendar";
import type { DecimalMark } from "./numbers.js";

/** The keys that lead to a value in nested objects. */
export type Path = readonly string[];

const decoder = new TextDecoder();

/** A typed value as a CSV file would have it. Numbers take the mark by which they will be read. */
export function cellText(value: unknown, decimal?: DecimalMark): string {
  if (typeof value === "string") return value.trim();
  if (typeof value === "number") return withMark(numberText(value), decimal);
  if (value === null || value === undefined) return "";
  if (typeof value !== "object") return String(value);
  if (value instanceof Uint8Array) return decoder.decode(value).trim();
  // As in MovieLens's lists of genres.
  const isList = Array.isArray(value) && value.every((item) => item === null || typeof item !== "object");
  if (isList) return value.map((item) => cellText(item, decimal)).join("|");
  return JSON.stringify(value, (_key, item) => (typeof item === "bigint" ? String(item) : item));
}

export function withMark(number: string, decimal?: DecimalMark): string {
  return decimal === "," ? number.replace(".", ",") : number;
}

/** A float too large to be exact must not look like a whole id. */
function numberText(value: number): string {
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return String(value);
  return Number.isNaN(value) ? "" : value.toExponential().replace("e", "E");
}

export function valueAt(record: unknown, path: Path): unknown {
  let value = record;
  for (const key of path) value = isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  return value;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const twoDigits = Array.from({ length: 60 }, (_, number) => String(number).padStart(2, "0"));

/** Milliseconds since midnight as HH:MM:SS, with any fraction. */
export function clockText(time: number): string {
  const seconds = Math.floor(time / 1000);
  const fraction = time % 1000 === 0 ? "" : `.${String(time % 1000).padStart(3, "0")}`;
  return `${twoDigits[Math.floor(seconds / 3600)]}:${twoDigits[Math.floor(seconds / 60) % 60]}:${twoDigits[seconds % 60]}${fraction}`;
}

/** Writes milliseconds since 1970 as a date, and as a date and time. Dates recur, so each is worked out once. */
export class TimeWriter {
  private readonly dates = new Map<number, string>();

  /** Blank outside the years 1 to 9999, where programs keep their marks for "never". */
  date(time: number): string {
    const day = dayAt(time);
    if (!(day >= -719_162 && day <= 2_932_896)) return "";
    const date = this.dates.get(day) ?? dateOf(day);
    this.dates.set(day, date);
    return date;
  }

  dateAndTime(time: number, offset = ""): string {
    const date = this.date(time);
    return date && `${date} ${clockText(time - dayAt(time) * DAY)}${offset}`;
  }
}
