import type { ParseResult } from "papaparse";
import { MAX_ROW_LENGTH } from "./limits.js";
import { TextReader, USUAL_LENGTH } from "./lines.js";
import { JOINS_ROWS, joinsRows, MALFORMED, UNCLOSED_FOR_LONG } from "./quotes.js";
import type { Source } from "./source.js";

export interface Row {
  readonly cells: string[];
  readonly line: number;
  /** Why it could not be divided into cells, if so. */
  readonly problem?: string;
}

/** Gets each row's trimmed cells, its first line, and any fault in its form. Returning `false` ends the reading. */
export type RowVisitor = (cells: string[], line: number, problem?: string) => boolean;

const SPACE = 32;
const DELETE = 127;

/** Visits the rows of delimited text that are not empty. Faulty quoting spoils only the line on which its row starts. */
export async function scanRows(source: Source, separator: string, visit: RowVisitor): Promise<void> {
  const { default: papa } = await import("papaparse");
  const parser = new papa.Parser({ delimiter: separator, newline: "\n", fastMode: source.literalQuotes ?? false });
  let line = 1;

  /** Gives the text that is left over and, if its first row is faulty, why. Gives nothing if the visitor is done. */
  function visitAll(text: string, isLast: boolean): { rest: string; problem?: string } | undefined {
    const { data, errors, meta }: ParseResult<string[]> = parser.parse(text, 0, !isLast);
    const hasQuotes = text.includes('"');
    const firstLine = line;
    for (let row = 0; row < data.length; row++) {
      const lines = hasQuotes ? linesSpanned(data[row]) : 1;
      const cells = separator === " " ? data[row].filter(Boolean) : data[row];
      const problem = errors[0]?.row === row ? MALFORMED : lines > 1 && joinsRows(cells, separator) && JOINS_ROWS;
      if (problem) return { rest: withoutLines(text, line - firstLine), problem };
      if (trimCells(cells) && !visit(cells, line)) return undefined;
      line += lines;
    }
    const rest = text.slice(meta.cursor);
    if (errors.length > 0) return { rest, problem: MALFORMED };
    return isLast ? undefined : { rest, problem: rest.length > MAX_ROW_LENGTH ? UNCLOSED_FOR_LONG : undefined };
  }

  const reader = new TextReader(source);
  try {
    let unfinished = "";
    let length = USUAL_LENGTH;
    for (;;) {
      const more = await reader.take(Math.max(length, unfinished.length), line);
      const left = visitAll(unfinished + more, more === "");
      if (!left) return;
      unfinished = left.problem ? "" : left.rest;
      // Where faults are dense, little is parsed in vain before the next.
      length = left.problem ? 1 : Math.min(4 * length, USUAL_LENGTH);
      if (!left.problem) continue;
      if (!visit(left.rest.split("\n", 1), line++, left.problem)) return;
      reader.putBack(withoutLines(left.rest, 1));
    }
  } finally {
    await reader.close();
  }
}

function withoutLines(text: string, count: number): string {
  let start = 0;
  for (let line = 0; line < count; line++) start = text.indexOf("\n", start) + 1;
  return text.slice(start);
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
