import { checkKeys } from "@counterplay/checks";
import { detectTable, type Named, positionOf, TABLE_KEYS, type TableOptions } from "@counterplay/tables";
import { COUNTS_HINTS } from "./hints.js";
import { timeCandidates, timeOption } from "./time-columns.js";
import { findSlots, valueCandidates } from "./value-columns.js";

/** What a column picker needs. Candidates are positions from 1, ready to pass as the options `time` and `value`. */
export interface TablePreview {
  readonly header: readonly string[] | null;
  /** Up to ten rows of data. */
  readonly rows: readonly (readonly string[])[];
  /** Such as `2`, or `1,2` for a date and an hour. */
  readonly timeCandidates: readonly string[];
  /** Empty if the table has a column for each slot. */
  readonly valueCandidates: readonly string[];
  readonly columnPerSlot: boolean;
}

/** Looks only at the start of a file of counts, and does not mind if its columns are ambiguous. */
export async function previewTable(bytes: Uint8Array, options: Named<TableOptions>): Promise<TablePreview> {
  checkKeys("previewTable", options, ["name", ...TABLE_KEYS]);
  const table = await detectTable({ name: options.name, bytes }, options, COUNTS_HINTS);
  const times = timeCandidates(table);
  const columnPerSlot = times.length > 0 && findSlots(table, times[0], times[0]).length > 0;
  return {
    header: table.header ?? null,
    rows: table.sample.slice(0, 10).map(({ cells }) => cells.slice(0, table.width)),
    timeCandidates: times.map(timeOption),
    valueCandidates: columnPerSlot ? [] : valueCandidates(table, times.flat()).map(positionOf),
    columnPerSlot,
  };
}
