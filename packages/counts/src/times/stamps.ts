import { DAY, dayAt } from "@counterplay/calendar";
import { unsignedNumber } from "@counterplay/tables";
import { type Clock, isDigit, parseClock, parsePeriod, plainClock } from "./clock.js";
import { certainDate, dayNumber, parseDate, type WrittenDate } from "./dates.js";

export interface Stamp {
  readonly date: WrittenDate;
  /** Absent when only the date is written. */
  readonly clock?: Clock;
}

const COMPACT = /^((?:19|20)\d\d)(\d\d)(\d\d)((?:\d\d){0,3})(?:\.0)?$/;
const BEFORE_CLOCK = /^\.?(?:[T_:]|,?\s+(?:(?:at|um|à|-)\s+)?|[,-])/i;
const WEEKDAY_AFTER = /^,?\s?\(?(mon|tue|wed|thu|fri|sat|sun)[a-z]*\)?/i;
const CLOCK_FIRST = /^(\d\d?:[\d:]+(?:\s?[ap]m)?),?\s+(.+)$/i;
const YEAR_LAST = /^(\p{L}{3} \p{L}{3}) +(\d\d?) (\d\d:.+) (\d{4})$/u;
const EXCEL_DAY_OF_1970 = 25_569;
const LONGEST = 100;
const MOST_REMEMBERED = 100_000;

/** Reads dates, with or without a time. Dates and clock times recur down a column, so it parses each once. */
export class StampReader {
  private readonly dates = new Map<string, WrittenDate>();
  private readonly clocks = new Map<string, Clock>();
  private last: WrittenDate | undefined;

  /** A date in words or figures. */
  text(cell: string): Stamp | undefined {
    if (cell.length > LONGEST) return undefined;
    return this.dateFirst(cell) ?? this.dateFirst(cell.replace(CLOCK_FIRST, "$2 $1").replace(YEAR_LAST, "$1 $2 $4 $3"));
  }

  private dateFirst(cell: string): Stamp | undefined {
    const date = this.dateAtStart(cell);
    if (!date) return undefined;
    const plain = plainClock(cell, date.text.length);
    if (plain) return { date, clock: plain };
    const rest = cell.slice(date.text.length);
    if (rest === "" || rest === ".") return { date };
    let clock = this.clocks.get(rest);
    if (!clock) {
      const text = rest.replace(WEEKDAY_AFTER, "").replace(BEFORE_CLOCK, "");
      if (text === "") return { date };
      clock = isPeriod(text) ? parsePeriod(text) : (parseClock(text) ?? parsePeriod(text));
      if (!clock) return undefined;
      if (this.clocks.size < MOST_REMEMBERED) this.clocks.set(rest, clock);
    }
    return { date, clock };
  }

  /** YYYYMMDD with or without a time, a spreadsheet's serial date, or seconds or finer units since 1970. */
  number(cell: string): Stamp | undefined {
    const compact = COMPACT.exec(cell);
    if (compact) {
      const day = dayNumber(compact[1], compact[2], compact[3]);
      const clock = parseClock(compact[4]);
      if (!Number.isNaN(day) && (clock || !compact[4])) return { date: this.dateOn(day), clock };
    }
    const value = unsignedNumber(cell);
    if (value >= 30_000 && value < 70_000) {
      const stamp = this.at(Math.round((value - EXCEL_DAY_OF_1970) * 86_400) * 1000, Number.NaN);
      return Number.isInteger(value) ? { date: stamp.date } : stamp;
    }
    const perSecond = [1, 1e3, 1e6, 1e9].find((unit) => value >= 6e8 * unit && value < 4e9 * unit);
    return perSecond === undefined ? undefined : this.at(Math.round((value / perSecond) * 1000), 0);
  }

  private at(time: number, offset: number): Stamp {
    return { date: this.dateOn(dayAt(time)), clock: { time: time % DAY, offset } };
  }

  private dateOn(day: number): WrittenDate {
    return this.last?.ymd === day ? this.last : this.remember(certainDate(`day ${day}`, day));
  }

  private dateAtStart(cell: string): WrittenDate | undefined {
    const { last } = this;
    if (last && cell.slice(0, last.text.length) === last.text && !isDigit(cell, last.text.length)) return last;
    const known = this.dates.get(cell.slice(0, 10));
    if (known && !isDigit(cell, 10)) return this.remember(known);
    const date = parseDate(cell);
    return date && this.remember(date);
  }

  private remember(date: WrittenDate): WrittenDate {
    this.last = this.dates.get(date.text);
    if (this.last) return this.last;
    this.dates.set(date.text, date);
    this.last = date;
    return date;
  }
}

/** `08:00-09:00` is taken for an offset, as ISO 8601 has it. Spaces or a long dash make it a period. */
function isPeriod(text: string): boolean {
  return /\s-\s|–/.test(text);
}
