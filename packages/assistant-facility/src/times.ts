import { DAY, dayOf, isDate, MINUTE, type WallClock } from "@counterplay/calendar";
import { InputError, quote } from "@counterplay/checks";
import { checkShape } from "@counterplay/documents";
import { LIMITS } from "./limits.js";
import { dateSchema } from "./schemas.js";
import type { TimeRange } from "./types.js";

const ISO_TIME =
  /^(\d{4}-\d\d-\d\d)[T ]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:[.,](\d{1,9}))?)?(?:(Z)|([+-])([01]\d)(?::?([0-5]\d))?)?$/i;

/** Fewer digits are a year or a date. */
const EPOCH = /^\d{9,}(\.\d+)?$/;
/** As seconds this is long after the last date, and as milliseconds long before the first. */
const MOST_SECONDS = 1e11;

export const TIME_REMEDY = "Write it as in 2025-03-31T11:30:00+02:00.";
export const SPAN_REMEDY = `Give one from ${LIMITS.firstDate} to ${LIMITS.lastDate}.`;

export const FIRST_DAY = dayOf(LIMITS.firstDate);
export const LAST_DAY = dayOf(LIMITS.lastDate);

export function checkDay(date: string, name = "The date"): number {
  return dayOf(checkShape({ name, schema: dateSchema }, date));
}

export function isInSpan(time: number): boolean {
  return time >= FIRST_DAY * DAY && time < (LAST_DAY + 1) * DAY;
}

/** Reads ISO 8601 and epoch times. It remembers the last date, because a batch repeats it and parsing it is the slow part. */
export class TimeReader {
  private date = "";
  private midnight = Number.NaN;

  constructor(private readonly clock: WallClock) {}

  /** The instants that the text can mean, and whether it lacks an offset. Undefined if it is not a time. */
  read(text: unknown): { instants: number[]; isLocal: boolean } | undefined {
    const epoch = typeof text === "number" || (typeof text === "string" && EPOCH.test(text)) ? Number(text) : undefined;
    if (epoch !== undefined)
      return { instants: [Math.round(epoch * (epoch < MOST_SECONDS ? 1000 : 1))], isLocal: false };
    const parts = typeof text === "string" ? ISO_TIME.exec(text) : null;
    if (!parts) return undefined;
    const [, date, hour, minute, second = 0, fraction, utc, sign, hoursAhead, minutesAhead = 0] = parts;
    if (date !== this.date) {
      this.date = date;
      this.midnight = isDate(date) ? Date.parse(date) : Number.NaN;
    }
    if (Number.isNaN(this.midnight)) return undefined;
    const milliseconds = fraction ? +fraction.padEnd(3, "0").slice(0, 3) : 0;
    const written = this.midnight + (60 * +hour + +minute) * MINUTE + 1000 * +second + milliseconds;
    if (!sign && !utc) return { instants: this.clock.instants(written), isLocal: true };
    const ahead = sign ? (sign === "+" ? MINUTE : -MINUTE) * (60 * +hoursAhead + +minutesAhead) : 0;
    return { instants: [written - ahead], isLocal: false };
  }
}

/** The first and last instants of a range. */
export function instantsOf({ from, to }: TimeRange, clock: WallClock): [number, number] {
  const instant = (name: "from" | "to", text: string): number => {
    if (/^\d{4}-\d\d-\d\d$/.test(text)) {
      const midnight = Date.parse(text);
      // A sound date beyond the limits is a fair way to ask for everything.
      if (!Number.isNaN(midnight) && !isInSpan(midnight)) return midnight + (name === "to" ? DAY : -DAY);
      const day = checkDay(text, name);
      return name === "from" ? clock.reaches(day * DAY) : clock.leaves((day + 1) * DAY) - 1;
    }
    // A query string turns the plus of an offset into a space.
    const found = new TimeReader(clock).read(String(text).replace(/(?<=:[\d.]+) (?=\d\d:?\d\d$)/, "+"))?.instants;
    if (!found?.length) throw new InputError(`${name} is ${quote(text)}, which is not a time. ${TIME_REMEDY}`);
    return found[name === "from" ? 0 : found.length - 1];
  };
  const first = from === undefined ? 0 : instant("from", from);
  const last = to === undefined ? Number.MAX_SAFE_INTEGER : instant("to", to);
  if (from !== undefined && first > last) {
    throw new InputError(`from, ${quote(from)}, is after to, ${quote(to)}. Swap them.`);
  }
  return [first, last];
}
