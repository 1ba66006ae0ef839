import { InputError, quote } from "@counterplay/checks";
import { allColumns, listColumns } from "../table/columns.js";
import { looksNumeric } from "../table/numbers.js";
import type { Table } from "../table/table.js";
import { isNamed } from "./column-names.js";
import {
  closePairs,
  eachKeepsPace,
  findClashes,
  isRound,
  jumpsWithLabel,
  OFTEN,
  readsOften,
  shareOfChanges,
  takesTurns,
} from "./facility-signs.js";
import { hasDate } from "./open-counts.js";
import type { Readings } from "./readings.js";
import { listValues } from "./where.js";

const MOST_COLUMNS = 40;
const MOST_LABELS = 5000;

/** A column that might tell facilities apart, with the number of each reading's label. */
interface Labels {
  readonly column: number;
  readonly numbers: Map<string, number>;
  readonly ofReading: number[];
}

/** Watches the columns that are not otherwise used, so that several facilities are never read as one. */
export class FacilityCheck {
  private watched: Labels[];

  constructor(
    private readonly table: Table,
    used: readonly number[],
  ) {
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

  /** `order` gives, for each of the readings, its place among those that were added. Returns notes on doubts. */
  finish(readings: Readings, order: readonly number[]): string[] {
    const { table } = this;
    const { times, isLog } = readings;
    const clashes = findClashes(readings);
    const close = closePairs(times);
    const suspects = this.watched
      .filter(({ numbers }) => numbers.size > 1)
      .map((labels) => ({ ...labels, names: [...labels.numbers.keys()] }))
      .map((labels) => ({ ...labels, isText: !labels.names.some(looksNumeric) && !hasDate(labels.names.slice(0, 3)) }))
      .sort((a, b) => Number(b.isText) - Number(a.isText) || a.names.length - b.names.length);
    const recurs = (names: readonly string[]): boolean => 2 * names.length <= times.length;
    const found =
      suspects.find(({ column, names, ofReading }) => {
        if (!recurs(names) || names.filter(Boolean).length < 2) return false;
        // A bare "name" may be that of whoever was on duty.
        if (isNamed(table, column, "facility")) return true;
        return isNamed(table, column, "id") && shareOfChanges(order.length, (at) => ofReading[order[at]]) > OFTEN;
      }) ??
      suspects.find(({ names, ofReading, isText }) => {
        const labelAt = (at: number): number => ofReading[order[at]];
        // The events of one place share times and come in bursts.
        if (isLog && !times.every(isRound)) return recurs(names) && eachKeepsPace(times, labelAt);
        const separates = (pairs: readonly number[]): boolean =>
          pairs.length > 0 && pairs.filter((at) => labelAt(at) !== labelAt(at - 1)).length >= 0.9 * pairs.length;
        if (!recurs(names)) return isText && separates(clashes);
        if (!isText) return names.length <= 200 && close.length >= times.length / 4 && separates(close);
        const enough = (pairs: readonly number[]): boolean => pairs.length >= Math.max(2, times.length / 200);
        return (
          [clashes, close].filter(enough).some(separates) ||
          takesTurns(times, labelAt) ||
          jumpsWithLabel(readings, labelAt)
        );
      });
    if (found) {
      const name = table.header?.[found.column] || found.column + 1;
      const problem = `Column ${quote(name)} tells ${found.names.length} facilities apart: ${listValues(found.names)}.`;
      const remedy = `Choose one, as in --where ${quote(`${name}=${found.names[0]}`)}.`;
      throw new InputError(`${problem} ${remedy}`, { file: table.name });
    }
    if (!isLog && clashes.length > Math.max(2, times.length / 10)) {
      const [at] = clashes;
      const problem = `Line ${readings.lines[at - 1]} and this one give different counts for one time, as many do.`;
      const remedy = "Choose one facility with --where COLUMN=VALUE, or add the time of day with --time DATE,HOUR.";
      throw new InputError(`${problem} ${remedy}`, { file: table.name, line: readings.lines[at] });
    }
    const mixed = suspects.find(
      ({ isText, names, ofReading }) =>
        isText &&
        recurs(names) &&
        readsOften(times) &&
        shareOfChanges(order.length, (at) => ofReading[order[at]]) > OFTEN,
    );
    if (mixed) {
      const column = `Column ${listColumns(table, [mixed.column])} switches between ${listValues(mixed.names)}`;
      return [`${column}, and all were read as one facility. --where keeps one.`];
    }
    const bursts = close.filter((at) => times[at] > times[at - 1]).length;
    if (isLog || bursts < Math.max(10, times.length / 4)) return [];
    return ["Readings come in bursts, as from several sensors, and all were read as one facility."];
  }
}
