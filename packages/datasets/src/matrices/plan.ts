import { checkKeys, InputError } from "@counterplay/checks";
import {
  countsFrom,
  type Detection,
  detect,
  isMissing,
  looksNumeric,
  type Named,
  roughNumber,
  TABLE_KEYS,
  type Table,
  type TableOptions,
} from "@counterplay/tables";
import { isNpy } from "./npy.js";

const LABEL_NAME =
  /^(unnamed: 0|index|label|name|(user|item|movie|row|product|customer|.*[ _-])?id|user|item|movie|row)?$/i;

/** How a matrix will be read, as plain data. */
export interface MatrixPlan {
  readonly options: Named<TableOptions>;
  /** Null for a `.npy` file. */
  readonly table: Table | null;
  /** Whether the first column holds labels. */
  readonly hasRowLabels?: boolean;
  /** Whether the first row only numbers the columns, though it looks like data. */
  readonly hasColumnNumbers?: boolean;
}

/** Works out from its start how to read a `.npy` file or a table of numbers. */
export async function planMatrix(bytes: Uint8Array, options: Named<TableOptions>): Promise<Detection<MatrixPlan>> {
  const { name } = checkKeys("planMatrix", options, ["name", ...TABLE_KEYS]);
  if (isNpy(bytes)) return { plan: { options, table: null } };
  if (/\.np[yz]$/i.test(name)) {
    throw new InputError("This is not a .npy file. Save one array with numpy.save, or as CSV.", { file: name });
  }
  return detect({ name, bytes }, options, { isHeader: isNumberedHeader }, (table) => ({
    options,
    table,
    hasRowLabels: hasRowLabels(table),
    hasColumnNumbers: hasBareNumberedHeader(table),
  }));
}

/** Pandas numbers the columns, after the name of the index or a blank. */
function isNumberedHeader([corner, ...names]: readonly string[]): boolean {
  if (names.length === 0 || !LABEL_NAME.test(corner)) return false;
  return countsFrom(names, 0) || (names.length > 1 && countsFrom(names, 1)) || (corner !== "" && names.every(isDigits));
}

function isDigits(cell: string): boolean {
  return /^\d+$/.test(cell);
}

function hasRowLabels({ file, header, sample, width }: Table): boolean {
  if (width === 1) return false;
  if (header && LABEL_NAME.test(header[0])) return true;
  const first = sample.map(({ cells }) => cells[0]);
  if (first.every((cell) => cell === "")) return true;
  if (first.every((cell) => !isMissing(cell) && !looksNumeric(cell.replace("−", "-")))) return true;
  const isNumbered = first.length > (hasFractions(sample) ? 3 : 5) && countsFrom(first, 0, 1);
  if (isNumbered || startsWithIds(sample)) {
    const problem = `The first column could be ${isNumbered ? "row numbers" : "ids"} or data.`;
    const remedy =
      'If it labels the rows, remove it or head it "id". If it is data, write its first value as a decimal.';
    throw new InputError(`${problem} ${remedy}`, { file });
  }
  return false;
}

/** Ids are whole numbers that never repeat, and stand far above the values beside them. */
function startsWithIds(rows: Table["sample"]): boolean {
  const first = rows.map(({ cells }) => cells[0]);
  if (first.length < 2 || !first.every(isDigits) || new Set(first).size < first.length) return false;
  const largest = Math.max(...first.map(Number));
  const isSmall = (cell: string): boolean => 2 * Math.abs(roughNumber(cell.replace("−", "-"))) < largest;
  return largest >= 10 && rows.every(({ cells }) => cells.slice(1).every(isSmall));
}

/** Without its index, pandas writes the header `0,1,2`, which only the other rows can tell from data. */
function hasBareNumberedHeader({ file, header, sample, width }: Table): boolean {
  const [first, ...rest] = sample;
  if (header || rest.length === 0 || !countsFrom(first.cells.slice(0, width), 0)) return false;
  const binary = rest.every(({ cells }) => cells.every((cell) => /^[01]?$/.test(cell)));
  if (width > 2 && (binary || rest.every(({ cells }) => !cells.some(isDigits)))) return true;
  if (width <= 2 && !hasFractions(rest)) return false;
  const remedy = "If it is a header, remove it. If it is data, write its first value as 0.0.";
  throw new InputError(`This row could be column numbers or data. ${remedy}`, { file, line: first.line });
}

function hasFractions(rows: Table["sample"]): boolean {
  return rows.some(({ cells }) => cells.some((cell) => /[.,]/.test(cell)));
}
