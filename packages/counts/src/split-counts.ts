import { checkKeys } from "@counterplay/checks";
import { type Column, detectTable, findColumn, type Named, readRows } from "@counterplay/tables";
import { COUNTS_HINTS } from "./hints.js";
import { READINGS_KEYS, type ReadingsOptions } from "./options.js";
import { parseCondition, RowFilter } from "./where.js";

/**
 * A file for each value in the column `by`, with the header and the rows that meet `where`. One whose `value` column is
 * blank throughout is left out, as the readers refuse it.
 */
export async function splitCounts(
  bytes: Uint8Array,
  options: Named<ReadingsOptions> & { readonly value: Column },
  by: Column,
): Promise<Map<string, Uint8Array>> {
  checkKeys("splitCounts", options, ["name", ...READINGS_KEYS]);
  const source = { name: options.name, bytes };
  const table = await detectTable(source, options, COUNTS_HINTS);
  const [key, value] = [findColumn(table, by, "by"), findColumn(table, options.value, "value")];
  const filter = new RowFilter((options.where ?? []).map((text) => parseCondition(table, text)));
  const { separator, header, width } = table;
  const quoted = (cell: string): string =>
    cell.includes(separator) || /["\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const lineOf = (cells: readonly string[]): string => `${cells.slice(0, width).map(quoted).join(separator)}\n`;
  const lines = new Map<string, string[]>();
  const withCounts = new Set<string>();
  await readRows(source, table, (cells) => {
    if (!filter.keeps(cells)) return;
    if (!lines.has(cells[key])) lines.set(cells[key], header ? [lineOf(header)] : []);
    lines.get(cells[key])?.push(lineOf(cells));
    if (cells[value]) withCounts.add(cells[key]);
  });
  filter.finish(table);
  return new Map(Array.from(withCounts, (name) => [name, new TextEncoder().encode(lines.get(name)?.join(""))]));
}
