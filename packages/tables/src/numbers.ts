import { InputError, mention, type Place, phrase, quote } from "@counterplay/checks";
import { question } from "./faults.js";

export const DECIMAL_MARKS = [".", ","] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

const PLAIN = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
const GROUPED = {
  ".": /^[+-]?[1-9]\d{0,2}([,'’\s]\d{3})+(\.\d+)?$/,
  ",": /^[+-]?[1-9]\d{0,2}([.'’\s]\d{3})+(,\d+)?$/,
};
export const EITHER_WAY = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const MISSING = /^(|#?n\/?a|<na>|nan|null|none|\\n|[-–—?.])$/i;

export function looksNumeric(cell: string): boolean {
  return PLAIN.test(cell) || GROUPED["."].test(cell) || GROUPED[","].test(cell);
}

/** Blank, or one of the words that programs write for "no value". */
export function isMissing(cell: string): boolean {
  return MISSING.test(cell);
}

/** For a look at a cell, with either decimal mark. `NumberReader` reads the data. */
export function roughNumber(cell: string): number {
  return Number(cell.replace(",", "."));
}

/** As `roughNumber`, but NaN for anything but digits and a decimal mark. */
export function unsignedNumber(cell = ""): number {
  return /^\d+([.,]\d+)?$/.test(cell) ? roughNumber(cell) : Number.NaN;
}

/** The question for a number such as 1,234. */
export function eitherWay(cell: string, place: Place): InputError {
  return askMark(`${quote(cell)} could be ${cell.replace(",", ".")} or ${cell.replace(/[.,]/, "")}.`, place);
}

function askMark(problem: string, place: Place): InputError {
  const remedy = phrase`Give the decimal mark: ${mention("decimal", ".")} or ${mention("decimal", ",")}.`;
  return question(phrase`${problem} ${remedy}`, DECIMAL_MARKS, place);
}

/** Reads the numbers of one table, and sees to it that they all use one decimal mark. */
export class NumberReader {
  private mark: DecimalMark | undefined;
  private settled: boolean;
  private example = { cell: "", line: 0 };

  constructor(readonly table: { readonly file: string; readonly separator: string; readonly decimal?: DecimalMark }) {
    this.mark = table.decimal;
    this.settled = table.decimal !== undefined;
  }

  /** The decimal mark, once it has been given or a number has shown it. */
  get knownMark(): DecimalMark | undefined {
    return this.settled ? this.mark : undefined;
  }

  /** NaN if the cell is not a number. */
  read(cell: string, line: number): number {
    if (cell.length === 1) {
      const digit = cell.charCodeAt(0) - 48;
      return digit >= 0 && digit <= 9 ? digit : Number.NaN;
    }
    const text = cell[0] === "−" ? `-${cell.slice(1)}` : cell;
    const { decimal } = this.table;
    if (decimal && GROUPED[decimal].test(text)) return this.readGrouped(text, decimal, line);
    if (PLAIN.test(text)) return this.readPlain(text, line);
    const mark = GROUPED["."].test(text) ? "." : ",";
    return GROUPED[mark].test(text) ? this.readGrouped(text, mark, line) : Number.NaN;
  }

  /** Call after the last number. Throws if none of them showed whether 1,234 is about one or about a thousand. */
  finish(): void {
    if (this.mark === undefined || this.settled) return;
    const { cell, line } = this.example;
    throw eitherWay(cell, { file: this.table.file, line });
  }

  private readGrouped(text: string, mark: DecimalMark, line: number): number {
    return this.readPlain(text.replace(mark === "." ? /[,'’\s]/g : /[.'’\s]/g, ""), line);
  }

  private readPlain(cell: string, line: number): number {
    const mark = cell.includes(".") ? "." : cell.includes(",") ? "," : undefined;
    if (mark !== undefined && !(this.settled && mark === this.mark)) this.noteMark(mark, cell, line);
    return Number(mark === "," ? cell.replace(",", ".") : cell);
  }

  private noteMark(mark: DecimalMark, cell: string, line: number): void {
    if (this.mark === undefined) {
      this.mark = mark;
      this.example = { cell, line };
    }
    const { file, separator, decimal } = this.table;
    if (decimal && mark !== decimal) {
      const problem = phrase`${quote(cell)} does not fit ${mention("decimal", decimal)}. Correct the number or the option.`;
      throw new InputError(problem, { file, line });
    }
    if (mark !== this.mark) {
      const other = `${quote(this.example.cell)} on line ${this.example.line}`;
      throw askMark(`${quote(cell)} and ${other} use different marks.`, { file, line });
    }
    // Semicolons come from countries where a point groups thousands.
    this.settled = !EITHER_WAY.test(cell) || (mark === "." && separator !== ";");
  }
}
