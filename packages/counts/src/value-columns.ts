import { DAY } from "@counterplay/calendar";
import { mention, phrase } from "@counterplay/checks";
import {
  allColumns,
  firstCells,
  isMissing,
  listColumns,
  looksNumeric,
  positionOf,
  question,
  type Table,
} from "@counterplay/tables";
import { isNamed } from "./column-names.js";
import { type SlotColumn, slotColumns } from "./hints.js";
import { type TimeColumns, timeReader } from "./time-columns.js";

const FEWEST_TO_JUDGE = 4;
const IF_VISITS = "If each row is one visit, count the visits in each hour first.";

/** The column of each slot, if the table has one row a day. */
export function findSlots(table: Table, time: TimeColumns, taken: readonly number[]): SlotColumn[] {
  const readTime = timeReader(table, time);
  if (table.sample.some(({ cells }) => cells.length >= table.width && readTime(cells)?.clock?.time)) return [];
  if (table.header) return slotColumns(table.header).filter(({ column }) => !taken.includes(column));
  const rest = allColumns(table).filter((column) => !taken.includes(column));
  if (![24, 48, 96].includes(rest.length)) return [];
  return rest.map((column, slot) => ({ column, time: (slot * DAY) / rest.length }));
}

export function chooseValue(table: Table, taken: readonly number[]): number {
  const candidates = valueCandidates(table, taken);
  const areIds = candidates.every((column) => isNamed(table, column, "id", "visitor"));
  if (candidates.length === 1 && !areIds) return candidates[0];
  const problem =
    candidates.length === 0
      ? `No column holds counts. The columns are ${listColumns(table, allColumns(table))}. Choose`
      : areIds
        ? `Column ${listColumns(table, [candidates[0]])} seems to hold ids, not counts. ${IF_VISITS} Otherwise choose`
        : `The count could be in ${listColumns(table, candidates)}. Choose`;
  throw question(phrase`${problem} with ${mention("value")}.`, candidates.map(positionOf), table);
}

/** The columns that could sensibly hold the count. */
export function valueCandidates(table: Table, taken: readonly number[]): number[] {
  const numbersOf = (column: number): string[] => firstCells(table, column).filter(looksNumeric);
  let candidates = allColumns(table).filter((column) => !taken.includes(column));
  const prefer = (test: (column: number) => boolean): void => {
    if (candidates.some(test)) candidates = candidates.filter(test);
  };
  // A counter may have been closed, or not yet running, all through the first rows of a long file.
  const startsLate = (column: number): boolean =>
    table.sample.length > 100 &&
    !/^(notes?|comments?|remarks?)$/i.test(table.header?.[column] ?? "") &&
    firstCells(table, column).every((cell) => isMissing(cell) || /^closed$/i.test(cell));
  prefer(
    (column) => firstCells(table, column).some((cell) => looksNumeric(cell.replace(/\s?%$/, ""))) || startsLate(column),
  );
  prefer((column) => !isNamed(table, column, "other", "year", "month", "day", "hour", "minute"));
  prefer((column) => !/^(is|has)([_ ]|[A-Z])/.test(table.header?.[column] ?? ""));
  prefer((column) => !isNamed(table, column, "id", "visitor"));
  prefer((column) => isNamed(table, column, "count"));
  prefer((column) => !isConstant(numbersOf(column)));
  if (!table.header) prefer((column) => column > 0 || !countsRows(numbersOf(column)));
  const parts = candidates;
  if (parts.length > 2 && parts.length < 100) prefer((column) => isTotal(table, column, parts));
  return candidates;
}

/** As a capacity is. A run of zeros is just a quiet night. */
function isConstant(cells: readonly string[]): boolean {
  return cells.length >= FEWEST_TO_JUDGE && Number(cells[0]) !== 0 && cells.every((cell) => cell === cells[0]);
}

function countsRows(cells: readonly string[]): boolean {
  return cells.length >= FEWEST_TO_JUDGE && cells.every((cell, row) => Number(cell) === Number(cells[0]) + row);
}

/** Whether the column is the sum of all the other candidates. */
function isTotal({ sample }: Table, total: number, columns: readonly number[]): boolean {
  const whole = (cell = ""): number => (looksNumeric(cell) ? Number(cell.replace(/\D(?=\d{3})/g, "")) : Number.NaN);
  const rows = sample
    .map(({ cells }) => ({ own: whole(cells[total]), all: columns.reduce((sum, at) => sum + whole(cells[at]), 0) }))
    .filter(({ all }) => all > 0);
  return rows.length >= FEWEST_TO_JUDGE && rows.filter(({ own, all }) => 2 * own === all).length >= 0.95 * rows.length;
}
