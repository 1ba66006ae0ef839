import { isMissing, looksNumeric } from "./numbers.js";
import type { Row } from "./rows.js";
import { givesUnits } from "./units.js";

/** How the first rows of a file divide into title lines, header and data. */
export interface Layout {
  /** A comma for the formats that have none. */
  readonly separator: string;
  /** True if a quotation mark is a character like any other. */
  readonly literalQuotes?: boolean;
  readonly header?: readonly string[];
  readonly width: number;
  /** The first rows of data. */
  readonly sample: readonly Row[];
  /** True if most rows hold words alone, where that is allowed. */
  readonly isWords?: boolean;
}

export type HeaderTest = (cells: readonly string[], next?: readonly string[]) => boolean;

/** What a caller knows of its kind of table. */
export interface Hints {
  readonly isHeader?: HeaderTest;
  /** Recognises a row of data even if it holds no number. */
  readonly isRecord?: (cells: readonly string[]) => boolean;
  /** True if the rows may hold words alone. A first row of words is then not always a header. */
  readonly mayBeWords?: boolean;
}

/** How far down title lines may push the header of a table of words. */
const TOP_ROWS = 10;

export function findLayout(firstRows: readonly Row[], separator: string, hints: Hints): Layout {
  return (
    (hints.mayBeWords && layoutOfWords(firstRows, separator, hints)) || layoutOfNumbers(firstRows, separator, hints)
  );
}

/** The odd number among words, such as the title 1917, does not show where the data start. */
function layoutOfWords(rows: readonly Row[], separator: string, { isHeader }: Hints): Layout | undefined {
  const width = commonestWidth(rows);
  const full = rows.filter(({ cells }) => cells.length === width);
  const withNumbers = full.filter(({ cells }) => cells.some(looksNumeric));
  if (width < 2 || 2 * full.length <= rows.length || 2 * withNumbers.length >= full.length) return undefined;
  const top = rows.findIndex(({ cells }) => !isTitle(cells, width));
  if (top < 0) return undefined;
  const known = rows.slice(0, TOP_ROWS).findIndex(({ cells }) => cells.length === width && isHeader?.(cells));
  const named = known < 0 && standsApart(rows[top], rows.slice(top + 1)) ? top : known;
  const start = named >= 0 ? named + 1 : top;
  return { ...withoutClosingSeparator(separator, rows[named]?.cells, width, rows.slice(start)), isWords: true };
}

/** Whether a row of words is unlike the rest: no cell of it comes again, and it lacks the digits that a column has. */
function standsApart({ cells }: Row, rest: readonly Row[]): boolean {
  const below = (column: number): string[] => rest.map((row) => row.cells[column] ?? "");
  const hasDigit = (cell: string): boolean => /\d/.test(cell);
  return (
    rest.length > 0 &&
    cells.every((cell, column) => !below(column).includes(cell)) &&
    cells.some((cell, column) => !hasDigit(cell) && below(column).every(hasDigit))
  );
}

function layoutOfNumbers(firstRows: readonly Row[], separator: string, { isHeader, isRecord }: Hints): Layout {
  const rows = withoutUnits(firstRows);
  const records = isRecord ? rows.filter(({ cells }) => isRecord(cells)) : [];
  const width = usualWidth(records.length > 1 ? records : rows);
  const firstRecord = findFirstRecord(rows, new Set(records), width);
  const above = firstRecord < 0 ? rows : rows.slice(0, firstRecord);
  const known = isHeader ? above.findIndex(({ cells }, row) => isHeader(cells, rows[row + 1]?.cells)) : -1;
  const firstData =
    firstRecord < 0 ? rows.findIndex(({ cells }) => cells.length === width && cells.some(looksNumeric)) : firstRecord;
  const named =
    known >= 0 && !rows.slice(0, known).some(({ cells }) => isData(cells, width))
      ? known
      : rows
          .slice(0, firstData < 0 ? 1 : firstData)
          .findLastIndex(({ cells }, row) => namesColumns(cells, width) || namesAllButLabels(rows, row, width));
  // Columns may be named by number, as sensors are.
  const over = rows[firstRecord - 1]?.cells;
  const at = named < 0 && over?.length === width && isWord(over[0]) && over.every(Boolean) ? firstRecord - 1 : named;
  const start = at >= 0 ? at + 1 : rows.findIndex(({ cells }, row) => row === firstRecord || !isTitle(cells, width));
  const sample = start < 0 ? [] : rows.slice(start);
  const header = at < 0 ? undefined : [...(namesAllButLabels(rows, at, width) ? [""] : []), ...rows[at].cells];
  return withoutClosingSeparator(separator, header, width, sample);
}

/** A separator at the end of each line adds no column. */
function withoutClosingSeparator(
  separator: string,
  header: Layout["header"],
  width: number,
  sample: readonly Row[],
): Layout {
  let used = header?.length ?? width;
  while (used > 1 && !header?.[used - 1] && sample.every(({ cells }) => !cells[used - 1])) used--;
  return { separator, header: header?.slice(0, used), width: used, sample };
}

/** Drops a row of units that stands between the header and the first number. */
function withoutUnits(rows: readonly Row[]): readonly Row[] {
  const width = usualWidth(rows);
  const at = rows.findIndex(({ cells }) => cells.length === width && cells.some(looksNumeric)) - 1;
  const isUnits = at > 0 && namesColumns(rows[at - 1].cells, width) && givesUnits(rows[at].cells);
  return isUnits ? rows.filter((_, row) => row !== at) : rows;
}

/** The start of the first run of records that holds a number. A title line may look like a record, but has none. */
function findFirstRecord(rows: readonly Row[], records: ReadonlySet<Row>, width: number): number {
  const fits = (row: Row): boolean => records.has(row) && row.cells.length === width;
  let first = rows.findIndex((row) => fits(row) && row.cells.some(looksNumeric));
  if (first < 0) return rows.findIndex(fits);
  while (first > 0 && fits(rows[first - 1])) first--;
  return first;
}

function usualWidth(rows: readonly Row[]): number {
  const withNumbers = rows.filter(({ cells }) => cells.some(looksNumeric));
  return commonestWidth(withNumbers.length > 0 ? withNumbers : rows);
}

function commonestWidth(rows: readonly Row[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of rows) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

function isData(cells: readonly string[], width: number): boolean {
  return cells.length === width && cells.filter(looksNumeric).length > 1;
}

function isWord(cell: string): boolean {
  return !isMissing(cell) && !looksNumeric(cell);
}

function namesColumns(cells: readonly string[], width: number): boolean {
  const filled = cells.filter(Boolean);
  return cells.length === width && filled.length >= Math.min(2, width) && filled.every(isWord);
}

/** R's `write.table` gives the column of row labels no place in the header. */
function namesAllButLabels(rows: readonly Row[], at: number, width: number): boolean {
  const header = rows[at].cells;
  if (header.length !== width - 1 || !header.every(isWord)) return false;
  const labels = rows.slice(at + 1).map(({ cells }) => cells[0]);
  const counted = labels.every((label, row) => label === String(row + 1));
  return counted || (labels.every(isWord) && header.every((name) => /^[VX]\d+$/.test(name)));
}

function isTitle(cells: readonly string[], width: number): boolean {
  const filled = cells.filter(Boolean);
  return isWord(filled[0]) && (filled.length === 1 || (cells.length !== width && filled.every(isWord)));
}
