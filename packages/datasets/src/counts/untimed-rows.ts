import { InputError, mention, phrase, quote } from "@counterplay/checks";
import { counted, isMissing, startsSummary, type Table } from "@counterplay/tables";

/** Rows that have no time. Totals, repeated headers, a footer and a few blanks are left out; others are errors. */
export class UntimedRows {
  private count = 0;
  private firstLine = 0;
  private readonly blanks: number[] = [];
  private footer: { text: string; line: number } | undefined;

  constructor(private readonly table: Table) {}

  /** `timeCells` are those of the row's cells in which the time should have been. */
  add(cells: readonly string[], timeCells: readonly string[], line: number): void {
    this.count++;
    this.firstLine ||= line;
    const repeatsHeader = this.table.header?.every((name, column) => name === cells[column]?.replace("\uFEFF", ""));
    if (repeatsHeader || cells[0].startsWith("#") || [cells[0], ...timeCells].some(startsSummary)) return;
    const text = timeCells.join(" ");
    if (timeCells.some((cell) => isMissing(cell) || cell === "NaT")) this.blanks.push(line);
    else if (/^\d+[-/.:]\d|^\d+$/.test(timeCells[0])) throw this.unreadable(text, line);
    else this.footer ??= { text, line };
  }

  /** Call after the last row, with the number of rows that had a time and the line of the last. */
  finish(timed: number, lastLine: number): string[] {
    if (this.footer && (this.footer.line < lastLine || this.count > timed + 10)) {
      throw this.unreadable(this.footer.text, this.footer.line);
    }
    const blanks = this.blanks.filter((line) => line < lastLine || this.blanks.length > 10);
    if (blanks.length > Math.max(1, timed / 100)) {
      const problem = `This row and ${counted(blanks.length - 1, "other")} have no time. Fill it in on every row.`;
      throw new InputError(problem, { file: this.table.file, line: blanks[0] });
    }
    if (this.count === 0) return [];
    return [`Left out ${counted(this.count, "row")} with no time, such as a total (first on line ${this.firstLine}).`];
  }

  private unreadable(text: string, line: number): InputError {
    const remedy = phrase`Write it as in 2024-03-31 14:00, remove the row, or choose another column with ${mention("time")}.`;
    return new InputError(phrase`${quote(text)} is not a date and time. ${remedy}`, { file: this.table.file, line });
  }
}
