import { InputError, mention, phrase, quote } from "@counterplay/checks";
import { allColumns, findColumn, listColumns, positionOf, question, type Table } from "@counterplay/tables";
import {
  couldBeRatings,
  couldMeasureLiking,
  firstVerdict,
  holdsEventTypes,
  holdsTimes,
  isIndexOrTime,
  startsWithTimestamp,
} from "./column-contents.js";
import { COUNT_NAMES, columnsNamed, mentionColumns, NAMES, ROLES, type Role } from "./column-names.js";
import type { RatingsOptions } from "./options.js";

/** What the columns of a log hold, counted from 0. */
export interface Columns {
  readonly user: number;
  readonly item: number;
  /** The ratings or counts. Absent if each row counts 1. */
  readonly rating?: number;
  /** The roles that went to a column for no better reason than its place. */
  readonly byOrder: readonly Role[];
  /** What was chosen for the user, a sentence each. */
  readonly notes: readonly string[];
}

/** A scale is a way of saying that the file holds ratings. */
export function givenKind({ implicit, scale }: RatingsOptions): "ratings" | "implicit" | undefined {
  if (implicit) return "implicit";
  return implicit === false || scale ? "ratings" : undefined;
}

/** By the options, then by name, then by order when just enough columns remain. `taken` have other uses. */
export function chooseColumns(table: Table, options: RatingsOptions, taken: readonly number[]): Columns {
  const kind = givenKind(options);
  if (table.width < (kind === "ratings" ? 3 : 2)) {
    const needed = kind === "ratings" ? "Ratings need a user, an item and a rating" : "A log needs a user and an item";
    const problem = `${needed} column, but the rows have ${table.width}.`;
    throw new InputError(phrase`${problem} If the fields were split wrongly, give ${mention("separator")}.`, table);
  }
  const found = givenColumns(table, options);
  const free = (): number[] => allColumns(table).filter((column) => ![...found.values(), ...taken].includes(column));
  const open = (): Role[] => ROLES.filter((role) => !found.has(role));

  const valueNames = kind === "implicit" ? [...COUNT_NAMES, ...NAMES.rating] : [...NAMES.rating, ...COUNT_NAMES];
  for (const role of open()) {
    const matches = columnsNamed(table, free(), role === "rating" ? valueNames : NAMES[role]);
    if (matches.length > 1) throw undecided(table, [role], matches);
    if (matches.length > 0) found.set(role, matches[0]);
  }

  const rest = open();
  const ids = rest.filter((role) => role !== "rating");
  const usable = free().filter(
    (column) => !isIndexOrTime(table, column) && !(ids.length > 0 && holdsEventTypes(table, column)),
  );
  if (usable.length > rest.length && usable[0] === 0 && startsWithTimestamp(table)) usable.shift();
  const others = usable.slice(ids.length);
  if (ids.length > 0 && (usable.length < ids.length || usable.length > rest.length || mayHaveTimeFirst(table))) {
    throw undecided(table, usable.length < ids.length && kind !== "ratings" ? ids : rest, free());
  }
  for (const [at, role] of ids.entries()) found.set(role, usable[at]);

  if (!found.has("rating")) {
    const measures = others.filter((column) => couldMeasureLiking(table, column));
    const weights = columnsNamed(table, measures, [/^weight$/]);
    if (weights.length === 1) found.set("rating", weights[0]);
    else if (others.length === 1 && (measures.length === 1 || kind === "ratings")) found.set("rating", others[0]);
    else if (kind === "ratings") throw undecided(table, ["rating"], free());
    else if (kind === undefined) checkRowsAreUses(table, measures, free());
  }
  const rating = found.get("rating");
  if (rating !== undefined && holdsTimes(table, rating)) {
    const problem = `Column ${listColumns(table, [rating])} holds times, not ratings or counts.`;
    const remedy = phrase`Give ${mention("ratingColumn")} another column. If there is none, leave that out and name this one "timestamp": each row then counts 1.`;
    throw new InputError(phrase`${problem} ${remedy}`, table);
  }

  const byOrder = rest.filter((role) => found.has(role));
  const placed = byOrder.map(
    (role, at) => `${listColumns(table, [usable[at]])} as the ${role === "rating" ? "rating or count" : role}`,
  );
  const isSaid = ids.length > 0 && (table.header || usable[0] > 0);
  const notes = isSaid ? [`Columns were taken by their order: ${placed.join(", ")}.`] : [];
  return { ...(Object.fromEntries(found) as Record<Role, number>), byOrder, notes };
}

function givenColumns(table: Table, options: RatingsOptions): Map<Role, number> {
  const found = new Map<Role, number>();
  for (const role of ROLES) {
    const given = options[`${role}Column`];
    if (given === undefined) continue;
    const column = findColumn(table, given, `${role}Column`);
    if ([...found.values()].includes(column)) {
      const problem = phrase`Column ${column + 1} was chosen twice. Give ${mentionColumns([role])} another.`;
      throw new InputError(problem, table);
    }
    found.set(role, column);
  }
  return found;
}

/** Three columns may be a time, a user and an item. */
function mayHaveTimeFirst(table: Table): boolean {
  if (table.header || table.width !== 3 || holdsTimes(table, 2) || couldBeRatings(table, 2)) return false;
  return holdsTimes(table, 0) || holdsTimes(table, 1);
}

/** Each row counts 1 only if no other column could say more. */
function checkRowsAreUses(table: Table, measures: readonly number[], others: readonly number[]): void {
  const countRows = phrase`${mention("implicit", true)} to count each row as a sign of interest`;
  if (measures.length > 0) {
    const problem = phrase`Cannot tell if a column holds ratings or counts. Give ${mention("ratingColumn")}, from ${listColumns(table, measures)}`;
    throw question(phrase`${problem}, or ${countRows}.`, measures.map(positionOf), table);
  }
  for (const column of others) {
    const verdict = firstVerdict(table, column);
    if (verdict === undefined) continue;
    const problem = `Column ${listColumns(table, [column])} holds ${quote(verdict)}, so some rows may not show interest.`;
    throw question(phrase`${problem} Remove those, turn the words into numbers, or give ${countRows}.`, [true], table);
  }
}

function undecided(table: Table, roles: readonly Role[], columns: readonly number[]): InputError {
  const problem = `Cannot tell which column holds the ${roles.join(" or ")}.`;
  const offered = columns.length > 0 ? columns : allColumns(table);
  const remedy = phrase`Give ${mentionColumns(roles)}, from ${listColumns(table, offered)}.`;
  return question(phrase`${problem} ${remedy}`, offered.map(positionOf), table);
}
