import { allColumns, looksNumeric, type Table } from "@counterplay/tables";
import { isNamed } from "./column-names.js";
import { hasDate } from "./hints.js";
import { MOST_LABELS } from "./where.js";

const MOST_COLUMNS = 40;

/** A column that might tell facilities apart. */
export interface Labels {
  readonly column: number;
  readonly names: readonly string[];
  readonly isText: boolean;
  /** A reading's label, as its place among `names`. */
  labelAt(at: number): number;
}

/** Keeps the values of the columns that are not otherwise used, as long as they are few. */
export class LabelColumns {
  private watched: { column: number; numbers: Map<string, number>; ofReading: number[] }[];

  constructor(table: Table, used: readonly number[]) {
    this.watched = allColumns(table)
      .filter((column) => !used.includes(column) && !isNamed(table, column, "hour", "minute", "state"))
      .slice(0, MOST_COLUMNS)
      .map((column) => ({ column, numbers: new Map(), ofReading: [] }));
  }

  add(cells: readonly string[]): void {
    for (const labels of this.watched) {
      const { column, numbers, ofReading } = labels;
      const number = numbers.get(cells[column]) ?? numbers.size;
      ofReading.push(number);
      if (number < numbers.size) continue;
      numbers.set(cells[column], number);
      if (number === MOST_LABELS) this.watched = this.watched.filter((other) => other !== labels);
    }
  }

  /** Those with several values, the likeliest first. `order` gives each reading's place among those that were added. */
  inOrder(order: readonly number[]): Labels[] {
    return this.watched
      .filter(({ numbers }) => numbers.size > 1)
      .map(({ column, numbers, ofReading }) => {
        const names = [...numbers.keys()];
        const isText = !names.some(looksNumeric) && !hasDate(names.slice(0, 3));
        return { column, names, isText, labelAt: (at: number) => ofReading[order[at]] };
      })
      .sort((a, b) => Number(b.isText) - Number(a.isText) || a.names.length - b.names.length);
  }
}
