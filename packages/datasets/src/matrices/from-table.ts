import { InputError, quote } from "@counterplay/checks";
import { MAX_TEXT_MATRIX_CELLS } from "../limits.js";
import type { Matrix } from "../matrix.js";
import { isMissing, looksNumeric } from "../table/numbers.js";
import { countLines, type Source } from "../table/rows.js";
import { namesSummary } from "../table/summaries.js";
import { openTable, type Table, type TableOptions } from "../table/table.js";

const LABEL_NAME =
  /^(unnamed: 0|index|label|name|(user|item|movie|row|product|customer|.*[ _-])?id|user|item|movie|row)?$/i;

export async function matrixFromTable(source: Source, options: TableOptions): Promise<Matrix> {
  const file = source.name;
  const table = await openTable(source, options, { isHeader: isNumberedHeader });
  const firstColumn = hasRowLabels(table) ? 1 : 0;
  const headerLine = hasBareNumberedHeader(table) ? table.sample[0].line : 0;
  const columns = table.width - firstColumn;
  // Each cell takes a character and a separator, which bounds the size however many lines are empty.
  const capacity = Math.min(columns * countLines(source.bytes, MAX_TEXT_MATRIX_CELLS), source.bytes.length / 2 + 1);
  if (capacity > MAX_TEXT_MATRIX_CELLS) {
    const limit = MAX_TEXT_MATRIX_CELLS.toLocaleString("en");
    throw new InputError(`There are more than ${limit} cells. Save the matrix as .npy.`, { file });
  }

  const refuseSummary = (part: string, label = "", line?: number): void => {
    if (!namesSummary(label)) return;
    const problem = `The ${part} ${quote(label)} seems to sum up the others. Remove it, or rename it if it is data.`;
    throw new InputError(problem, { file, line });
  };
  if (columns > 1) refuseSummary("column", table.header?.at(-1));

  const values = new Float64Array(Math.floor(capacity));
  let count = 0;
  table.forEachRow((cells, line) => {
    if (line === headerLine) return;
    if (firstColumn > 0) refuseSummary("row", cells[0], line);
    for (let column = firstColumn; column < table.width; column++) {
      const value = table.numbers.read(cells[column], line);
      if (!Number.isFinite(value)) {
        const found = cells[column] === "" ? "is blank" : `holds ${quote(cells[column])}`;
        throw new InputError(`Column ${column + 1} ${found}. Put a finite number in every cell.`, { file, line });
      }
      values[count++] = value;
    }
  });
  table.numbers.finish();
  return { rows: count / columns, columns, values: values.subarray(0, count) };
}

function countsFrom(first: number, cells: readonly string[]): boolean {
  return cells.every((cell, at) => cell === String(first + at));
}

/** Pandas numbers the columns, after the name of the index or a blank. */
function isNumberedHeader([corner, ...names]: readonly string[]): boolean {
  if (names.length === 0 || !LABEL_NAME.test(corner)) return false;
  return countsFrom(0, names) || (names.length > 1 && countsFrom(1, names)) || (corner !== "" && names.every(isDigits));
}

function isDigits(cell: string): boolean {
  return /^\d+$/.test(cell);
}

function hasRowLabels({ name, header, sample, width }: Table): boolean {
  if (width === 1) return false;
  if (header && LABEL_NAME.test(header[0])) return true;
  const first = sample.map(({ cells }) => cells[0]);
  if (first.every((cell) => cell === "")) return true;
  if (first.every((cell) => !isMissing(cell) && !looksNumeric(cell.replace("−", "-")))) return true;
  const counted = first.length > (hasFractions(sample) ? 3 : 5) && (countsFrom(0, first) || countsFrom(1, first));
  if (counted || startsWithIds(sample)) {
    const remedy =
      'If it labels the rows, remove it or head it "id". If it is data, write its first value as a decimal.';
    throw new InputError(`The first column could be ${counted ? "row numbers" : "ids"} or data. ${remedy}`, {
      file: name,
    });
  }
  return false;
}

/** Ids are whole numbers that never repeat, and stand far above the values beside them. */
function startsWithIds(rows: Table["sample"]): boolean {
  const first = rows.map(({ cells }) => cells[0]);
  if (first.length < 2 || !first.every(isDigits) || new Set(first).size < first.length) return false;
  const largest = Math.max(...first.map(Number));
  const isSmall = (cell: string): boolean => 2 * Math.abs(Number(cell.replace(",", ".").replace("−", "-"))) < largest;
  return largest >= 10 && rows.every(({ cells }) => cells.slice(1).every(isSmall));
}

/** Without its index, pandas writes the header `0,1,2`, which only the other rows can tell from data. */
function hasBareNumberedHeader({ name, header, sample, width }: Table): boolean {
  const [first, ...rest] = sample;
  if (header || rest.length === 0 || !countsFrom(0, first.cells.slice(0, width))) return false;
  const binary = rest.every(({ cells }) => cells.every((cell) => /^[01]?$/.test(cell)));
  if (width > 2 && (binary || rest.every(({ cells }) => !cells.some(isDigits)))) return true;
  if (width <= 2 && !hasFractions(rest)) return false;
  const remedy = "If it is a header, remove it. If it is data, write its first value as 0.0.";
  throw new InputError(`This row could be column numbers or data. ${remedy}`, { file: name, line: first.line });
}

function hasFractions(rows: Table["sample"]): boolean {
  return rows.some(({ cells }) => cells.some((cell) => /[.,]/.test(cell)));
}
