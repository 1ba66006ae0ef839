import { DAY, HOUR, MINUTE } from "@counterplay/calendar";
import { InputError, mention, phrase, quote } from "@counterplay/checks";
import {
  allColumns,
  type Column,
  findColumn,
  firstCells,
  isMissing,
  listColumns,
  looksNumeric,
  positionOf,
  question,
  type Table,
  unsignedNumber,
} from "@counterplay/tables";
import { isNamed } from "./column-names.js";
import { type Clock, parsePeriod } from "./times/clock.js";
import { monthNumber } from "./times/dates.js";
import { type Stamp, StampReader } from "./times/stamps.js";

/** The columns that together give a row's time: a date or its year, month and day, then any hour and minute. */
export type TimeColumns = readonly number[];

export function chooseTime(table: Table, given: Column | undefined): TimeColumns {
  if (given !== undefined) {
    const parts = table.header?.includes(String(given)) ? [given] : String(given).split(",");
    if (parts.length > 5)
      throw new InputError(phrase`${mention("time")} takes at most five columns, not ${quote(given)}.`);
    const columns = parts.map((part) => findColumn(table, String(part).trim(), "time"));
    if (columns.length === 1)
      return timeCandidates(table, columns).find((time) => time[0] === columns[0] || time.length === 1) ?? columns;
    return columns.length === 2 && holdsDates(table, columns[1]) ? columns.reverse() : columns;
  }
  const candidates = timeCandidates(table);
  if (candidates.length === 1) return candidates[0];
  const problem =
    candidates.length === 0
      ? `No column holds dates such as 2024-03-31 14:00. The columns are ${listColumns(table, allColumns(table))}.`
      : `The time could be in ${listColumns(table, [...new Set(candidates.flat())])}.`;
  const remedy = phrase`Choose the date and any hour with ${mention("time")}.`;
  throw question(phrase`${problem} ${remedy}`, candidates.map(timeOption), table);
}

/** The columns as the option `time` takes them. */
export function timeOption(columns: TimeColumns): string {
  return columns.map(positionOf).join();
}

/** Each sensible way to get a row's time, with the date in one of `among`. */
export function timeCandidates(table: Table, among = allColumns(table)): TimeColumns[] {
  const reader = new StampReader();
  const dates = dateColumns(table, among);
  const stamps = (column: number): (Stamp | undefined)[] =>
    firstCells(table, column).map((cell) => readStamp(reader, cell));
  const isTimed = (column: number): boolean => stamps(column).some((stamp) => stamp?.clock?.time);
  if (dates.some(isTimed)) return eachStart(table, dates.filter(isTimed));
  const rest = allColumns(table).filter((column) => !dates.includes(column));
  // A full time beside the date says the same and more.
  const daysIn = (column: number): string =>
    stamps(column)
      .map((stamp) => stamp?.date.dmy || stamp?.date.mdy)
      .join();
  const full = rest.filter((column) => dates.length === 1 && isTimed(column) && daysIn(column) === daysIn(dates[0]));
  if (full.length > 0) return eachStart(table, full);

  const named = (kind: Parameters<typeof isNamed>[2]): number[] =>
    rest.filter((column) => isNamed(table, column, kind));
  const isClock = (cell: string): boolean => !looksNumeric(cell) && parsePeriod(cell) !== undefined;
  const written = eachStart(
    table,
    rest.filter((column) => mostly(table, column, isClock)),
  );
  const hours = named("hour").map((column) => [column, ...named("minute").slice(0, 1)]);
  const starts = named("start").filter((column) => dates.length > 0 && holdsHours(table, column, dates[0]));
  const clocks = [written, hours].find(({ length }) => length > 0) ?? eachStart(table, starts);
  const parts = [named("year")[0], named("month")[0], named("day")[0]];
  const inParts = parts.every((column) => column !== undefined) ? [parts] : [];
  const days = dates.length > 0 ? eachStart(table, dates) : inParts;
  if (clocks.length === 0) return days;
  return days.slice(0, 10).flatMap((day) => clocks.slice(0, 10).map((clock) => [...day, ...clock]));
}

export function dateColumns(table: Table, among = allColumns(table)): number[] {
  const dates = among.filter((column) => holdsDates(table, column));
  if (dates.length > 0) return dates;
  const reader = new StampReader();
  // Large counts and ids look like serial dates, so the column needs a fitting name or place.
  const likely = among.filter((column) => column === 0 || !table.header || isNamed(table, column, "time"));
  return likely.filter((column) => mostly(table, column, (cell) => reader.number(cell) !== undefined));
}

/** Gives a row's time, or undefined if its cells do not hold one. */
export function timeReader(table: Table, columns: TimeColumns): (cells: readonly string[]) => Stamp | undefined {
  const reader = new StampReader();
  const [first, month, day] = columns;
  const inParts = columns.length > 2 && mostly(table, first, (cell) => /^\d{4}$/.test(cell));
  const readDate = (cells: readonly string[]): Stamp | undefined => {
    if (!inParts) return readStamp(reader, cells[first]);
    const number = /^\p{L}{3}/u.test(cells[month]) ? monthNumber(cells[month]) : cells[month];
    return reader.text(`${cells[first]}-${number}-${cells[day]}`);
  };
  const [hour, minute] = columns.slice(inParts ? 3 : 1);
  if (hour === undefined) return readDate;
  const dated = table.sample.filter(({ cells }) => cells.length >= table.width && readDate(cells));
  const readClock = clockReader(dated.map(({ cells }) => cells[hour]));
  return (cells) => {
    const date = readDate(cells)?.date;
    const clock = readClock(cells[hour]);
    if (!date || !clock) return undefined;
    if (minute === undefined) return { date, clock };
    if (!/^[0-5]?\d$/.test(cells[minute])) return undefined;
    return { date, clock: { time: clock.time + Number(cells[minute]) * MINUTE, offset: clock.offset } };
  };
}

/** Bare numbers are hours, unless the column shows them to be HHMM or a spreadsheet's fractions of a day. */
function clockReader(sample: readonly string[]): (cell: string) => Clock | undefined {
  const cells = sample.filter((cell) => unsignedNumber(cell) >= 0);
  const packed = 2 * cells.filter((cell) => /^\d{3,4}$/.test(cell)).length > cells.length;
  const dotted =
    cells.every((cell) => /^\d\d?\.[0-5]\d$/.test(cell)) && cells.some((cell) => unsignedNumber(cell) >= 1);
  const unit =
    cells.every((cell) => unsignedNumber(cell) < 1) && cells.some((cell) => unsignedNumber(cell) > 0) ? DAY : HOUR;
  // Spreadsheets put a time of day on the date from which they count.
  const withoutDate = (cell: string): string => cell.replace(/^(1899|1900|1970)-\d\d-\d\d[T ]/, "");
  return (cell) => {
    const number = unsignedNumber(cell);
    if (Number.isNaN(number) || dotted) return parsePeriod(withoutDate(cell));
    if (packed) return parsePeriod(cell.padStart(4, "0"));
    const time = Math.round((number * unit) / 1000) * 1000;
    return time <= DAY ? { time, offset: Number.NaN } : undefined;
  };
}

function readStamp(reader: StampReader, cell: string): Stamp | undefined {
  return reader.text(cell) ?? reader.number(cell);
}

function holdsDates(table: Table, column: number): boolean {
  const reader = new StampReader();
  return mostly(table, column, (cell) => reader.text(cell) !== undefined);
}

/** Whether the column's numbers could be hours, and differ within a day. */
function holdsHours(table: Table, column: number, date: number): boolean {
  const count = (...columns: number[]): number =>
    new Set(table.sample.map(({ cells }) => columns.map((at) => cells[at]).join())).size;
  return mostly(table, column, (cell) => unsignedNumber(cell) <= 24) && count(date, column) > count(date);
}

/** Each column as a candidate, but a period is filed under its start. */
function eachStart(table: Table, columns: readonly number[]): TimeColumns[] {
  const starts = columns.filter((column) => !isNamed(table, column, "end"));
  return (starts.length > 0 ? starts : columns).map((column) => [column]);
}

/** Whether at least half of the column's first cells that are not blank pass the test. */
function mostly(table: Table, column: number, test: (cell: string) => boolean): boolean {
  const filled = firstCells(table, column).filter((cell) => !isMissing(cell));
  return filled.length > 0 && 2 * filled.filter(test).length >= filled.length;
}
