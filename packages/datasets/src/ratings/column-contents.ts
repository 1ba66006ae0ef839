import {
  countsFrom,
  firstCells,
  isMissing,
  looksNumeric,
  plainName,
  roughNumber,
  type Table,
} from "@counterplay/tables";

const TIME_NAME =
  /^(.*(timestamp|datetime)|(event|rating|review|order|start|end|unix|created?)*(time|date)|ts|day|week|month|year|(created|rated|updated)at)$/;
/** Numbers that describe the user, the item or the visit, and say nothing of liking. */
const FACT_NAME = /(id|price|code)$|^(age|session|position|hour|weekday)$/;
/** Seconds or finer units since 1970, from 1995 to 2036. */
const EPOCH_TIME = /^([89]|1\d|20)\d{8}((\d{3}){0,3}|[.,]\d+)$/;
const DATE = /^\d{1,4}[-/.]\d\d?[-/.]\d{1,4}/;
/** A long number, also as a spreadsheet shortens it, a date such as 20240313, or a spreadsheet's serial date. */
const TIME_NUMBER = /^(\d{9,}|(19|20)\d\d[01]\d[0-3]\d|[34]\d{4})([.,]\d+)?$|^\d[.,]\d+e\+(0?[89]|1\d)$/i;
const EVENT = /^(page_?)?(view|click|play|purchase|buy|like|cart|add_?to_?cart|transaction|pv|fav|share|bookmark)$/i;
/** Cells that show a row not to be a sign of interest, or to be a rating in words. */
const VERDICT =
  /^(dislike[ds]?|thumbs?.?down|bad|poor|hated?|negative|skip(ped)?|impression|no|false|[★☆]+|\d+([.,]\d)? ?(stars?|(\/|out of) ?(5|10)\b.*))$/i;
const TOP_RATING = 10;
/** A few rows may count upwards by chance. */
const FEWEST_COUNTED_ROWS = 50;

function filledCells(table: Table, column: number): string[] {
  return firstCells(table, column).filter((cell) => !isMissing(cell));
}

function mostly(table: Table, column: number, test: (cell: string) => boolean): boolean {
  const cells = filledCells(table, column);
  return cells.length > 0 && 2 * cells.filter(test).length >= cells.length;
}

export function holdsNumbers(table: Table, column: number): boolean {
  return mostly(table, column, (cell) => looksNumeric(cell.replace("−", "-")));
}

export function holdsTimes(table: Table, column: number): boolean {
  return mostly(table, column, (cell) => EPOCH_TIME.test(cell) || DATE.test(cell));
}

export function holdsEventTypes(table: Table, column: number): boolean {
  return mostly(table, column, (cell) => EVENT.test(cell));
}

export function firstVerdict(table: Table, column: number): string | undefined {
  return firstCells(table, column).find((cell) => VERDICT.test(cell));
}

export function couldBeRatings(table: Table, column: number): boolean {
  return filledCells(table, column).every((cell) => roughNumber(cell) <= TOP_RATING);
}

export function couldMeasureLiking(table: Table, column: number): boolean {
  return holdsNumbers(table, column) && !FACT_NAME.test(plainName(table.header?.[column] ?? ""));
}

/** Long user ids look like timestamps too. But they repeat, and have ratings where this file would have items. */
export function startsWithTimestamp(table: Table): boolean {
  if (table.header || table.width !== 4) return false;
  const times = firstCells(table, 0);
  return (
    times.every((cell) => EPOCH_TIME.test(cell)) &&
    new Set(times).size > times.length / 2 &&
    couldBeRatings(table, 3) &&
    !couldBeRatings(table, 2)
  );
}

export function isIndexOrTime(table: Table, column: number): boolean {
  const name = table.header?.[column];
  if (name !== undefined && (name === "" || TIME_NAME.test(plainName(name)))) return true;
  const cells = firstCells(table, column);
  // The first two columns may hold ids that are as long as timestamps.
  if (column >= 2) return cells.every((cell) => isMissing(cell) || TIME_NUMBER.test(cell) || DATE.test(cell));
  if (table.width <= 3) return false;
  const countsRows = column === 0 && cells.length >= FEWEST_COUNTED_ROWS && countsFrom(cells, 0, 1);
  return countsRows || cells.every((cell) => !cell || DATE.test(cell));
}
