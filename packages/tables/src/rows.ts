import { InputError } from "@counterplay/checks";
import type Papa from "papaparse";
import { notUtf8 } from "./faults.js";
import { MAX_ROW_LENGTH } from "./limits.js";
import { JOINS_ROWS, joinsRows, MALFORMED, UNCLOSED_FOR_LONG } from "./quotes.js";

export interface Source {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** For formats that prescribe one. UTF-8 otherwise. */
  readonly encoding?: string;
  /** For formats in which a quotation mark is a character like any other. */
  readonly literalQuotes?: boolean;
}

export interface Row {
  readonly cells: string[];
  readonly line: number;
  /** What is wrong with its quoting, if anything. */
  readonly problem?: string;
}

/** Gets each row's trimmed cells, its first line, and any fault in its quoting. Returning `false` ends the reading. */
export type RowVisitor = (cells: string[], line: number, problem?: string) => boolean;

const CHUNK_BYTES = 1 << 15;
const LF = 10;
const CR = 13;
const SPACE = 32;
const DELETE = 127;

/** Visits the rows that are not empty. Only one chunk is text at a time, so a large file is never held twice. */
export function scanRows(papa: typeof Papa, source: Source, separator: string, visit: RowVisitor): void {
  const { bytes, name } = source;
  const decoder = new TextDecoder(source.encoding);
  const parser = new papa.Parser({ delimiter: separator, newline: "\n", fastMode: source.literalQuotes ?? false });
  let unfinished = "";
  let line = 1;
  for (let start = 0; start < bytes.length; ) {
    const end = endOfLine(bytes, start + Math.max(CHUNK_BYTES, unfinished.length));
    if (end - start > 2 * MAX_ROW_LENGTH) {
      throw new InputError("This row is too long. Check that the file is a table.", { file: name, line });
    }
    const text = unfinished + decoder.decode(bytes.subarray(start, end)).replace(/\r\n?/g, "\n");
    if (text.includes("\0")) throw notUtf8(name);
    const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, end < bytes.length);
    const hasQuotes = text.includes('"');
    for (let row = 0; row < data.length; row++) {
      const lines = hasQuotes ? linesSpanned(data[row]) : 1;
      const cells = separator === " " ? data[row].filter(Boolean) : data[row];
      let problem = errors[0]?.row === row ? MALFORMED : undefined;
      if (lines > 1 && joinsRows(cells, separator)) problem ??= JOINS_ROWS;
      if (trimCells(cells) && !visit(cells, line, problem)) return;
      line += lines;
    }
    unfinished = text.slice(meta.cursor);
    // Looking on for the end of a row that is already faulty would only cost time.
    const isFaulty = errors.at(-1)?.row === data.length;
    if (isFaulty || unfinished.length > MAX_ROW_LENGTH) {
      visit(unfinished.split("\n", 1), line, isFaulty ? MALFORMED : UNCLOSED_FOR_LONG);
      return;
    }
    start = end;
  }
}

/** An upper bound on the number of rows, found without decoding. Counting stops once it passes `limit`. */
export function countLines(bytes: Uint8Array, limit: number): number {
  let lines = 0;
  for (let at = 0; at < bytes.length && lines <= limit; lines++) at = endOfLine(bytes, at);
  return lines;
}

function endOfLine(bytes: Uint8Array, from: number): number {
  for (let at = from; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte <= CR && (byte === LF || (byte === CR && bytes[at + 1] !== LF))) return at + 1;
  }
  return bytes.length;
}

function linesSpanned(cells: readonly string[]): number {
  let lines = 1;
  for (const cell of cells) if (cell.includes("\n")) lines += cell.split("\n").length - 1;
  return lines;
}

/** Trims in place, and tells whether anything is left. */
function trimCells(cells: string[]): boolean {
  let filled = false;
  for (let column = 0; column < cells.length; column++) {
    const cell = cells[column];
    if (cell === "") continue;
    if (maybeSpace(cell.charCodeAt(0)) || maybeSpace(cell.charCodeAt(cell.length - 1))) {
      // Papa Parse leaves the quotation marks on a field that follows a space, as in `a, "b"`.
      cells[column] = cell.trim().replace(/^"([^"]*)"$/, "$1");
    }
    filled ||= cells[column] !== "";
  }
  return filled;
}

function maybeSpace(code: number): boolean {
  return code <= SPACE || code > DELETE;
}
