import { InputError, mention, phrase, quote } from "@counterplay/checks";
import { badRow, counted, isMissing, startsSummary, type Table } from "@counterplay/tables";

/** Rows that have no time. Totals, repeated headers, a footer and a few blanks are left out; others are faulty. */
export class UntimedRows {
  private count = 0;
  private firstLine = Number.POSITIVE_INFINITY;
  private readonly blanks: number[] = [];
  /** Rows of words since the last that had a time. They are a footer unless another follows. */
  private readonly words: { text: string; line: number }[] = [];

  constructor(private readonly table: Table) {}

  /** `timeCells` are those of the row's cells in which the time should have been. */
  add(cells: readonly string[], timeCells: readonly string[], line: number): void {
    const repeatsHeader = this.table.header?.every((name, column) => name === cells[column]?.replace("\uFEFF", ""));
    const text = timeCells.join(" ");
    if (repeatsHeader || cells[0].startsWith("#") || [cells[0], ...timeCells].some(startsSummary)) this.leaveOut(line);
    else if (timeCells.some((cell) => isMissing(cell) || cell === "NaT")) {
      this.leaveOut(line);
      this.blanks.push(line);
    } else if (/^\d+[-/.:]\d|^\d+$/.test(timeCells[0])) throw this.unreadable(text, line);
    else this.words.push({ text, line });
  }

  /** Call at each row that has a time. */
  rejectWords(reject: (fault: InputError) => void): void {
    if (this.words.length === 0) return;
    for (const { text, line } of this.words.splice(0)) reject(this.unreadable(text, line));
  }

  /** Call after the last row, with the number of rows that had a time and the line of the last. */
  finish(timed: number, lastLine: number): string[] {
    const [footer] = this.words;
    if (footer && (timed === 0 || this.count + this.words.length > timed + 10))
      throw this.unreadable(footer.text, footer.line);
    for (const { line } of this.words) this.leaveOut(line);
    const blanks = this.blanks.filter((line) => line < lastLine || this.blanks.length > 10);
    if (blanks.length > Math.max(1, timed / 100)) {
      const problem = `This row and ${counted(blanks.length - 1, "other")} have no time. Fill it in on every row.`;
      throw new InputError(problem, { file: this.table.file, line: blanks[0] });
    }
    if (this.count === 0) return [];
    return [`Left out ${counted(this.count, "row")} with no time, such as a total (first on line ${this.firstLine}).`];
  }

  private leaveOut(line: number): void {
    this.count++;
    this.firstLine = Math.min(this.firstLine, line);
  }

  private unreadable(text: string, line: number): InputError {
    const remedy = phrase`Write it as in 2024-03-31 14:00, remove the row, or choose another column with ${mention("time")}.`;
    return badRow(phrase`${quote(text)} is not a date and time. ${remedy}`, { file: this.table.file, line });
  }
}
