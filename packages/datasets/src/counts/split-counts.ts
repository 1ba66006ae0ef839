import { type Column, findColumn } from "../table/columns.js";
import { openCounts } from "./open-counts.js";
import type { ReadingsOptions } from "./options.js";
import { Condition } from "./where.js";

/**
 * A file for each value in the column `by`, with the header and the rows that meet `where`. One whose `value` column is
 * blank throughout is left out, as the readers refuse it.
 */
export async function splitCounts(
  bytes: Uint8Array,
  options: ReadingsOptions & { readonly name: string; readonly value: Column },
  by: Column,
): Promise<Map<string, Uint8Array>> {
  const table = await openCounts(bytes, options);
  const [key, value] = [findColumn(table, by, "The column"), findColumn(table, options.value, "--value")];
  const conditions = (options.where ?? []).map((text) => new Condition(table, text));
  const { separator, header, width } = table;
  const quoted = (cell: string): string =>
    cell.includes(separator) || /["\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const lineOf = (cells: readonly string[]): string => `${cells.slice(0, width).map(quoted).join(separator)}\n`;
  const lines = new Map<string, string[]>();
  const counted = new Set<string>();
  table.forEachRow((cells) => {
    if (!conditions.every((condition) => condition.test(cells))) return;
    if (!lines.has(cells[key])) lines.set(cells[key], header ? [lineOf(header)] : []);
    lines.get(cells[key])?.push(lineOf(cells));
    if (cells[value]) counted.add(cells[key]);
  });
  for (const condition of conditions) condition.finish();
  return new Map(Array.from(counted, (name) => [name, new TextEncoder().encode(lines.get(name)?.join(""))]));
}
