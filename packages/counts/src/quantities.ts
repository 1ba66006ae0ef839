import { EITHER_WAY, type NumberReader } from "@counterplay/tables";

/** A column of numbers that are mostly whole, in which `1,234` beside `987` is over a thousand. */
export class QuantityColumn {
  private readonly values: number[] = [];
  private readonly undecided: { at: number; cell: string; line: number }[] = [];
  private hasHundreds = false;
  private hasBareThousands = false;

  constructor(private readonly numbers: NumberReader) {}

  add(cell: string, line: number): void {
    if (/^\d{1,15}$/.test(cell)) {
      this.hasHundreds ||= cell.length === 3;
      this.hasBareThousands ||= cell.length > 3;
      this.values.push(Number(cell));
    } else if (EITHER_WAY.test(cell) && this.numbers.table.decimal === undefined) {
      this.undecided.push({ at: this.values.length, cell, line });
      this.values.push(Number.NaN);
    } else {
      this.values.push(this.numbers.read(cell.normalize("NFKC").replace(/\s?%$/, ""), line));
    }
  }

  /** The numbers, with NaN for each cell that was not one. */
  finish(): readonly number[] {
    const { numbers } = this;
    const decimal = numbers.knownMark;
    for (const { at, cell, line } of this.undecided) {
      const mark = cell.at(-4);
      const likelyGroups =
        this.hasHundreds && !this.hasBareThousands && !(mark === "." && numbers.table.separator === ",");
      const groups = decimal === undefined ? likelyGroups : decimal !== mark;
      this.values[at] = groups ? Number(cell.replace(/[.,]/, "")) : numbers.read(cell, line);
    }
    numbers.finish();
    return this.values;
  }
}
