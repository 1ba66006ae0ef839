import { checkChoice, InputError } from "@counterplay/checks";
import type Papa from "papaparse";
import { MAX_FILE_BYTES, tooLarge } from "../limits.js";
import { findLayout, type Hints, type Layout } from "./layout.js";
import { type DecimalMark, NumberReader } from "./numbers.js";
import { mayBeUnquoted } from "./quotes.js";
import { type Row, type Source, scanRows } from "./rows.js";
import { checkSeparator, chooseLayout, SEPARATORS } from "./separator.js";

/** Both are worked out from the file unless given. */
export interface TableOptions {
  /** The characters between fields, or `tab`, or `space` for any run of spaces. */
  readonly separator?: string;
  readonly decimal?: DecimalMark;
}

export const TABLE_KEYS = ["separator", "decimal"] as const;

export interface Table extends Layout {
  readonly name: string;
  readonly numbers: NumberReader;
  /**
   * Visits each row of data, which has at least `width` cells, with the line on which it starts. A row of another
   * width is an error, unless `excuse` returns true for it.
   */
  forEachRow(
    visit: (cells: readonly string[], line: number) => void,
    excuse?: (cells: readonly string[], line: number) => boolean,
  ): void;
}

const SAMPLE = { rows: 200, fewestRows: 12, cells: 5000 };
const QUOTE = 34;

/** Finds a delimited file's separator and header. */
export async function openTable(source: Source, options: TableOptions = {}, hints: Hints = {}): Promise<Table> {
  const { name: file, bytes } = source;
  if (bytes.length > MAX_FILE_BYTES) throw new InputError(tooLarge(bytes.length, MAX_FILE_BYTES), { file });
  if (options.decimal !== undefined) checkChoice("--decimal", options.decimal, [".", ","]);
  const { default: papa } = await import("papaparse");

  const layoutWith = (separator: string, literalQuotes = source.literalQuotes): Layout => {
    const rows = firstRows(papa, { ...source, literalQuotes }, separator);
    const isUnquoted = mayBeUnquoted(separator) && rows.some(({ problem }) => problem);
    return isUnquoted ? layoutWith(separator, true) : findLayout(rows, separator, hints);
  };
  const guess = (): Layout =>
    chooseLayout(
      SEPARATORS.map((separator) => layoutWith(separator)),
      file,
      hints,
    );
  const first = options.separator === undefined ? guess() : layoutWith(checkSeparator(options.separator));
  const literalQuotes = source.literalQuotes || hasStrayQuote(papa, source, first.separator);
  const layout = literalQuotes ? layoutWith(first.separator, true) : first;
  const { separator, width, sample } = layout;
  if (sample.length === 0)
    throw new InputError("There are no rows of data. Check that this is the right file.", { file });

  const firstLine = sample[0].line;
  return {
    ...layout,
    name: file,
    numbers: new NumberReader(file, separator, options.decimal),
    forEachRow(visit, excuse): void {
      scanRows(papa, { ...source, literalQuotes }, separator, (cells, line, problem) => {
        if (problem) throw new InputError(problem, { file, line });
        if (line < firstLine) return true;
        if (cells.length !== width && (cells.length < width || cells.slice(width).some(Boolean))) {
          if (excuse?.(cells, line)) return true;
          const remedy = "Mend the row, quote any field that holds the separator, or give --separator.";
          throw new InputError(`Expected ${width} fields but found ${cells.length}. ${remedy}`, { file, line });
        }
        visit(cells, line);
        return true;
      });
    },
  };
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
