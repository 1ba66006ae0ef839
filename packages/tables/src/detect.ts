import { checkChoice, InputError, type InputErrorData, isInputError } from "@counterplay/checks";
import type Papa from "papaparse";
import { blameGarbledText, checkFileSize } from "./faults.js";
import { findLayout, type Hints, type Layout } from "./layout.js";
import { MAX_FILE_BYTES } from "./limits.js";
import { DECIMAL_MARKS, type DecimalMark } from "./numbers.js";
import { mayBeUnquoted } from "./quotes.js";
import { type Row, type Source, scanRows } from "./rows.js";
import { checkSeparator, chooseLayout } from "./separator.js";

/** Both are worked out from the file unless given. */
export interface TableOptions {
  /** The characters between fields, or `tab`, or `space` for any run of spaces. */
  readonly separator?: string;
  readonly decimal?: DecimalMark;
}

/** `name` is the file's name in messages. */
export type Named<Options> = Options & { readonly name: string };

export const TABLE_KEYS = ["separator", "decimal"] as const;

/** How a delimited file divides into rows and fields, as plain data. */
export interface Table extends Layout {
  readonly file: string;
  /** True if a quotation mark is a character like any other. */
  readonly literalQuotes?: boolean;
  readonly decimal?: DecimalMark;
}

/** How to read a file, or what must be settled first, with the table as far as it was understood. */
export type Detection<Plan> =
  | { readonly plan: Plan; readonly question?: undefined }
  | { readonly plan?: undefined; readonly question: InputErrorData; readonly table?: Table };

const SAMPLE = { rows: 200, fewestRows: 12, cells: 5000 };
const QUOTE = 34;

/** Finds the table, and lets `makePlan` say what its columns hold. */
export async function detect<Plan>(
  source: Source,
  options: TableOptions,
  hints: Hints,
  makePlan: (table: Table) => Plan,
): Promise<Detection<Plan>> {
  let table: Table | undefined;
  const planned = detectTable(source, options, hints).then((found) => {
    table = found;
    return { plan: makePlan(found) };
  });
  return planned.catch(blameGarbledText).catch((error) => {
    if (isInputError(error) && error.code === "question") return { question: error.toData(), table };
    throw error;
  });
}

/** For a caller with nobody to ask, a question is an error. */
export function planOf<Plan>(detection: Detection<Plan>): Plan {
  if (detection.question) throw InputError.fromData(detection.question);
  return detection.plan;
}

export function isPlan<Plan extends { readonly table: Table | null }>(given: Plan | TableOptions): given is Plan {
  return (given as Plan | undefined)?.table !== undefined;
}

/** Finds a delimited file's separator and header. */
export async function detectTable(source: Source, options: TableOptions, hints: Hints = {}): Promise<Table> {
  const { name: file, bytes } = source;
  const { decimal } = options;
  checkFileSize(bytes.length, MAX_FILE_BYTES, file);
  if (decimal !== undefined) checkChoice("decimal", decimal, DECIMAL_MARKS);
  const { default: papa } = await import("papaparse");

  const layoutWith = (separator: string, literalQuotes = source.literalQuotes): Layout => {
    const rows = firstRows(papa, { ...source, literalQuotes }, separator);
    const isUnquoted = mayBeUnquoted(separator) && rows.some(({ problem }) => problem);
    return isUnquoted ? layoutWith(separator, true) : findLayout(rows, separator, hints);
  };
  const first =
    options.separator === undefined
      ? chooseLayout(layoutWith, file, hints)
      : layoutWith(checkSeparator(options.separator));
  const literalQuotes = source.literalQuotes || hasStrayQuote(papa, source, first.separator);
  const layout = literalQuotes ? layoutWith(first.separator, true) : first;
  if (layout.sample.length > 0) return { ...layout, file, literalQuotes, decimal };
  throw new InputError("There are no rows of data. Check that this is the right file.", { file });
}

function firstRows(papa: typeof Papa, source: Source, separator: string): Row[] {
  const rows: Row[] = [];
  let size = 0;
  scanRows(papa, source, separator, (cells, line, problem) => {
    rows.push({ cells, line, problem });
    size += cells.length;
    return rows.length < (size < SAMPLE.cells && line < SAMPLE.rows ? SAMPLE.rows : SAMPLE.fewestRows);
  });
  return rows;
}

/** One quotation mark that cannot be quoting, however far down, shows that the file's writer quotes nothing. */
function hasStrayQuote(papa: typeof Papa, source: Source, separator: string): boolean {
  if (!mayBeUnquoted(separator) || !source.bytes.includes(QUOTE)) return false;
  let found = false;
  scanRows(papa, source, separator, (_cells, _line, problem) => {
    found = problem !== undefined;
    return !found;
  });
  return found;
}
