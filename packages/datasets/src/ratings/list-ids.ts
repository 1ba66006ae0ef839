import { InputError, quote } from "@counterplay/checks";
import { allColumns, plainName, readMostRows, type Source, type Table } from "@counterplay/tables";
import { holdsNumbers } from "./column-contents.js";
import { columnsNamed, columnText, ID_NAME, NAMES } from "./column-names.js";
import { plainId } from "./id-index.js";
import type { ListPlan } from "./list-plan.js";
import type { Side } from "./sides.js";

/** Below this share of the shorter of the two lists of ids, matches are down to chance. */
const FEWEST_MATCHES = 0.05;

/** Finds a cell's position in `ids`. 7 also matches 7.0, which pandas writes in a column that has a blank. */
export function lookUpIn(ids: readonly string[]): (cell: string) => number | undefined {
  const positions = new Map(ids.map((id, at) => [id, at]));
  const otherSpelling = (cell: string): string => (cell.endsWith(".0") ? cell.slice(0, -2) : `${cell}.0`);
  return (cell) => positions.get(cell) ?? positions.get(plainId(cell)) ?? positions.get(otherSpelling(cell));
}

/** The column of an item or user file that holds the log's `ids`. `logName` is what the log calls them. */
export async function findIdColumn(
  side: Side,
  source: Source,
  list: ListPlan,
  ids: readonly string[],
  logName?: string,
): Promise<number> {
  const { table } = list;
  const columns = likelyColumns(side, list, logName);
  const find = lookUpIn(ids);
  const seen = columns.map(() => new Uint8Array(ids.length));
  let rows = 0;
  await readMostRows(source, table, (cells) => {
    rows++;
    for (const [at, column] of columns.entries()) {
      const member = find(cells[column]);
      if (member !== undefined) seen[at][member] = 1;
    }
  });
  const matches = seen.map((marks) => marks.reduce((sum, mark) => sum + mark, 0));
  const most = Math.max(0, ...matches);
  if (most >= FEWEST_MATCHES * Math.min(rows, ids.length))
    return columns[matches.findIndex((count) => 2 * count > most)];
  throw noMatch(side, table, columns[0] ?? 0, most, ids);
}

/** Likeliest first. Any column of numbers matches some numbered ids, so it needs a fitting name or the first place. */
function likelyColumns(side: Side, { table, group }: ListPlan, logName?: string): number[] {
  const all = allColumns(table);
  const same = all.filter((column) => logName && plainName(table.header?.[column] ?? "") === plainName(logName));
  const ofOtherSide = columnsNamed(table, all, NAMES[side === "item" ? "user" : "item"]);
  const rest = all.filter((column) => column !== group && !ofOtherSide.includes(column));
  const named = [...NAMES[side], ID_NAME].flatMap((name) => columnsNamed(table, rest, [name]));
  const first = rest.find((column) => table.header?.[column] !== "");
  const hasId = [...same, ...named].some((column) => holdsNumbers(table, column));
  const placed = hasId ? [] : rest.filter((column) => column <= 1 && (column === first || column === 0));
  const words = rest.filter((column) => !holdsNumbers(table, column));
  return [...new Set([...same, ...named, ...placed.reverse(), ...words])];
}

function noMatch(side: Side, table: Table, column: number, matches: number, ids: readonly string[]): InputError {
  const examples = (cells: readonly string[]): string => cells.slice(0, 3).map(quote).join(", ");
  const own = examples(table.sample.map(({ cells }) => cells[column]));
  return new InputError(
    `${matches === 0 ? "None" : `Only ${matches}`} of the log's ${side}s ${matches > 1 ? "are" : "is"} in this file. ` +
      `The log has ${examples(ids)}, and column ${columnText(table, column)} has ${own}. ` +
      "Check that this is the right file, and give its column of ids the name that it has in the log.",
    { file: table.file },
  );
}
