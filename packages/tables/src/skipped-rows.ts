import { InputError, isInputError, type Phrase, type Place, phrase } from "@counterplay/checks";
import { counted } from "./faults.js";
import { MAX_SKIPPED_ROWS } from "./limits.js";

/** The share of a table's rows that may be left out. */
const MOST_SKIPPED = 0.01;
/** If this many fail before any is read, the rest are not worth trying. */
const MOST_AT_START = 1000;

/** A fault that spoils one row only. `readMostRows` leaves such a row out if there are few of them. */
export function badRow(problem: Phrase, { file, line }: Place): InputError {
  return new InputError(problem, { code: "bad-row", file, line });
}

export function isBadRow(error: unknown): error is InputError {
  return isInputError(error) && error.code === "bad-row";
}

/** Counts the rows that could not be read, and throws the first one's fault if they are many. */
export class SkippedRows {
  private count = 0;
  private first: InputError | undefined;

  /** `rows` is how many have been met, this one included. */
  add(fault: InputError, rows: number): void {
    this.count++;
    if (!this.first || Number(fault.line) < Number(this.first.line)) this.first = fault;
    if (this.count > (this.count === rows ? MOST_AT_START : MAX_SKIPPED_ROWS)) throw this.tooMany(this.first);
  }

  /** Call after the last row. Gives the note on those left out, if any were. */
  finish(rows: number): Phrase[] {
    const { first, count } = this;
    if (!first) return [];
    if (count > MOST_SKIPPED * rows) throw this.tooMany(first);
    const which = `${count === 1 ? "It" : "The first"} is on line ${first.line}`;
    return [phrase`Left out ${counted(count, "row")} that could not be read. ${which}: ${first.problem}`];
  }

  private tooMany(first: InputError): InputError {
    const others = this.count > 1 ? ` At least ${counted(this.count - 1, "other row")} cannot be read either.` : "";
    return new InputError(phrase`${first.problem}${others}`, { file: first.file, line: first.line });
  }
}
