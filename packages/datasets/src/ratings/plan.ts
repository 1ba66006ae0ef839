import { InputError, mention, phrase, quote } from "@counterplay/checks";
import {
  allColumns,
  countsFrom,
  type Detection,
  detect,
  findColumn,
  firstCells,
  isMissing,
  listColumns,
  type Named,
  plainName,
  positionOf,
  question,
  roughNumber,
  type Source,
  type Table,
} from "@counterplay/tables";
import { mentionColumns, NAMES, ROLES, type Role } from "./column-names.js";
import type { RatingsOptions } from "./options.js";

const TIME_NAME = /^(timestamp|time|date|datetime|ts|(created|rated|updated)at)$/;
const TIMESTAMP = /^\d{9,}([.,]\d+)?$/;
/** Seconds or milliseconds since 1970, from 1995 to 2036. */
const EPOCH_TIME = /^([89]|1\d|20)\d{8}(\d{3}|[.,]\d+)?$/;
const TOP_RATING = 10;
const DATE = /^\d{1,4}[-/.]\d\d?[-/.]\d{1,4}/;
/** A few rows may count upwards by chance. */
const FEWEST_COUNTED_ROWS = 50;

function isRatingsHeader(cells: readonly string[], next: readonly string[] = []): boolean {
  // pandas numbers unnamed columns. The row is a rating instead if the next is by user 0 too.
  if (/^,?0,1,2(,3)?$/.test(cells.join()) && (cells[0] === "" || next[0] !== "0")) return true;
  const names = cells.map(plainName);
  const known = ROLES.filter((role) => NAMES[role].some((pattern) => names.some((name) => pattern.test(name))));
  return known.length >= 2 && !names.some((name) => /^\d+$/.test(name));
}

/** How a table of ratings will be read, as plain data. The columns of the user, item and rating are counted from 0. */
export interface RatingsPlan extends Readonly<Record<Role, number>> {
  readonly options: Named<RatingsOptions>;
  readonly table: Table;
  /** The roles that went to a column for no better reason than its place. */
  readonly byOrder: readonly Role[];
  /** What was chosen for the user, a sentence each. */
  readonly notes: readonly string[];
}

export function planRatingsTable(source: Source, options: Named<RatingsOptions>): Promise<Detection<RatingsPlan>> {
  const { scale } = options;
  if (scale && !(Number.isFinite(scale.min) && Number.isFinite(scale.max) && scale.max > scale.min)) {
    const problem = phrase`${mention("scale")} must be a number and a higher one, not ${quote(scale.min)} and ${quote(scale.max)}.`;
    throw new InputError(problem, { code: "bad-value" });
  }
  return detect(source, options, { isHeader: isRatingsHeader }, (table) => chooseColumns(table, options));
}

/** Which column holds what: by the options, then by name, then by order when just enough columns remain. */
function chooseColumns(table: Table, options: Named<RatingsOptions>): RatingsPlan {
  if (table.width < ROLES.length) {
    const problem = `Ratings need a user, an item and a rating column, but the rows have ${table.width}.`;
    throw new InputError(phrase`${problem} If the fields were split wrongly, give ${mention("separator")}.`, table);
  }
  const found = new Map<Role, number>();
  const notes: string[] = [];
  const free = (): number[] => allColumns(table).filter((column) => ![...found.values()].includes(column));
  const open = (): Role[] => ROLES.filter((role) => !found.has(role));
  const undecided = (roles: Role[], columns: number[]): InputError => {
    const problem = `Cannot tell which column holds the ${roles.join(" or ")}.`;
    const remedy = phrase`Give ${mentionColumns(roles)}, from ${listColumns(table, columns)}.`;
    return question(phrase`${problem} ${remedy}`, columns.map(positionOf), table);
  };

  for (const role of ROLES) {
    const given = options[`${role}Column`];
    if (given === undefined) continue;
    const column = findColumn(table, given, `${role}Column`);
    if (!free().includes(column)) {
      throw new InputError(
        phrase`Column ${column + 1} was chosen twice. Give ${mentionColumns([role])} another.`,
        table,
      );
    }
    found.set(role, column);
  }

  const names = table.header?.map(plainName);
  for (const role of names ? open() : []) {
    const matches = NAMES[role]
      .map((pattern) => free().filter((column) => pattern.test(names?.[column] ?? "")))
      .find((columns) => columns.length > 0);
    if (matches && matches.length > 1) throw undecided([role], matches);
    if (matches) found.set(role, matches[0]);
  }

  const rest = open();
  if (rest.length > 0) {
    const usable = free().filter((column) => !isIndexOrTime(table, column));
    if (usable.length > rest.length && usable[0] === 0 && startsWithTimestamp(table)) usable.shift();
    if (usable.length !== rest.length) throw undecided(rest, free());
    for (const [index, role] of rest.entries()) found.set(role, usable[index]);
    const taken = rest.map((role, index) => `${listColumns(table, [usable[index]])} as the ${role}`);
    if (names || usable[0] > 0) notes.push(`Columns were taken by their order: ${taken.join(", ")}.`);
  }
  return { options, table, ...(Object.fromEntries(found) as Record<Role, number>), byOrder: rest, notes };
}

/** Long user ids look like timestamps too. But they repeat, and have ratings where this file would have items. */
function startsWithTimestamp(table: Table): boolean {
  if (table.header || table.width !== ROLES.length + 1) return false;
  const [times, , items, ratings] = [0, 1, 2, 3].map((column) => firstCells(table, column));
  const couldBeRating = (cell: string): boolean => isMissing(cell) || roughNumber(cell) <= TOP_RATING;
  return (
    times.every((cell) => EPOCH_TIME.test(cell)) &&
    new Set(times).size > times.length / 2 &&
    ratings.every(couldBeRating) &&
    !items.every(couldBeRating)
  );
}

function isIndexOrTime(table: Table, column: number): boolean {
  const name = table.header?.[column];
  if (name !== undefined && (name === "" || TIME_NAME.test(plainName(name)))) return true;
  const cells = firstCells(table, column);
  // The first two columns may hold ids that are as long as timestamps.
  if (column >= 2) return cells.every((cell) => !cell || TIMESTAMP.test(cell) || DATE.test(cell));
  if (table.width === ROLES.length) return false;
  const countsRows = column === 0 && cells.length >= FEWEST_COUNTED_ROWS && countsFrom(cells, 0, 1);
  return countsRows || cells.every((cell) => !cell || DATE.test(cell));
}
