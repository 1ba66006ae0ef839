import { InputError, mention, type Phrase, phrase, quote } from "@counterplay/checks";
import { allColumns, detectTable, findColumn, hasColumn, listColumns, question } from "@counterplay/tables";
import { type CollectedRows, collectRows } from "../collect-rows.js";
import { COUNTS_HINTS } from "../hints.js";
import { placeTimes } from "../move-times.js";
import type { NamedBytes } from "../options.js";
import type { CountsPlan } from "../plan.js";
import { chooseTime } from "../time-columns.js";

/** Reads the inputs and kinds of day of a second table, whose columns have the names that they have beside the counts. */
export async function readFuture(
  source: NamedBytes,
  { options, table: own, inputs: wanted, ...columns }: CountsPlan,
  counts: CollectedRows,
  notes: Phrase[],
): Promise<CollectedRows> {
  const table = await detectTable(source, { decimal: options.decimal }, COUNTS_HINTS);
  const find = (name: string | undefined): number | undefined =>
    name !== undefined && hasColumn(table, name) ? findColumn(table, name, "future") : undefined;
  const inputs = wanted.map(({ name }) => ({ name, column: find(name) }));
  const kind = columns.kind === undefined ? undefined : find(own.header?.[columns.kind]);
  const lacking = inputs.filter(({ column }) => column === undefined).map(({ name }) => quote(name));
  if (options.kind !== undefined && kind === undefined && !options.calendar) lacking.push(quote(options.kind));
  const lacks = `no column ${lacking.join(" or ") || quote(options.kind)}`;
  if (kind === undefined && inputs.every(({ column }) => column === undefined))
    throw new InputError(`There is ${lacks}. The columns are ${listColumns(table, allColumns(table))}.`, table);
  if (lacking.length > 0) notes.push(`${source.name} has ${lacks}.`);
  const conditions = columns.conditions.flatMap((condition) => {
    const column = find(own.header?.[condition.column]);
    return column === undefined ? [] : [{ ...condition, column }];
  });
  const timeNames = columns.time.map((column) => own.header?.[column]);
  const time = chooseTime(table, timeNames.every((name) => find(name) !== undefined) ? timeNames.join() : undefined);

  const leftOut: Phrase[] = [];
  const plan = { options, table, time, values: [], inputs, kind, conditions, notes: [] };
  const rows = await collectRows(source.bytes, plan, leftOut);
  const isUtc = ({ offsets }: CollectedRows): boolean => offsets.every((offset) => offset === 0);
  if (rows.hasClock && options.zone === undefined && isUtc(rows) && !isUtc(counts)) {
    const remedy = phrase`Give the facility's zone with ${mention("zone")}.`;
    throw question(phrase`These times are in UTC, and those of the counts are local. ${remedy}`, [], table);
  }
  if (rows.hasClock) await placeTimes(rows, plan, leftOut);
  notes.push(...leftOut.map((note) => phrase`${source.name}: ${note}`));
  return rows;
}
