import { InputError } from "@counterplay/checks";
import { MAX_COUNT_ROWS } from "../limits.js";
import { looksNumeric } from "../table/numbers.js";
import { QuantityColumn } from "../table/quantities.js";
import type { Table } from "../table/table.js";
import { DAY } from "../times/clock.js";
import { settleOrder } from "../times/date-order.js";
import type { WrittenDate } from "../times/dates.js";
import type { Stamp } from "../times/stamps.js";
import { chooseColumns } from "./choose-columns.js";
import { FacilityCheck } from "./facilities.js";
import { hasDate } from "./open-counts.js";
import type { ReadingsOptions } from "./options.js";
import { countOf } from "./readings.js";
import { timeReader } from "./time-columns.js";
import { UntimedRows } from "./untimed-rows.js";

/** The readings in the order of the file. */
export interface CollectedRows {
  readonly times: number[];
  readonly offsets: number[];
  /** False if the file has dates alone. */
  readonly hasClock: boolean;
  readonly values: readonly number[];
  readonly shown: readonly number[] | null;
  readonly lines: readonly number[];
  readonly facilities: FacilityCheck;
  readonly notes: readonly string[];
}

export function tooManyRows(file: string): InputError {
  return new InputError(`There are more than ${countOf(MAX_COUNT_ROWS, "row")} or readings. Keep fewer days.`, {
    file,
  });
}

export function collectRows(table: Table, options: ReadingsOptions): CollectedRows {
  const { time, conditions, shownColumn, sources, used, notes } = chooseColumns(table, options);
  const readTime = timeReader(table, time);
  const readDate = timeReader(table, time.slice(0, 1));
  const readClosedDay = (cells: readonly string[]): Stamp | undefined =>
    time.length === 2 && !sources.some(({ column }) => looksNumeric(cells[column])) ? readDate(cells) : undefined;
  const untimed = new UntimedRows(table);
  const facilities = new FacilityCheck(table, used);
  const [values, shown] = [new QuantityColumn(table), new QuantityColumn(table)];
  const [times, offsets, lines]: number[][] = [[], [], []];
  const dates: WrittenDate[] = [];
  const firstLines = new Map<WrittenDate, number>();
  let lastDate: WrittenDate | undefined;
  let hasClock = sources[0].time !== undefined;

  table.forEachRow(
    (cells, line) => {
      const stamp = readTime(cells) ?? readClosedDay(cells);
      // The dates of other facilities help to tell days from months.
      if (stamp && stamp.date !== lastDate && !firstLines.has(stamp.date)) firstLines.set(stamp.date, line);
      lastDate = stamp?.date;
      let wanted = true;
      for (const condition of conditions) wanted = condition.test(cells) && wanted;
      if (!wanted) return;
      if (!stamp) {
        untimed.add(
          cells,
          time.map((column) => cells[column]),
          line,
        );
        return;
      }
      hasClock ||= stamp.clock !== undefined;
      for (const source of sources) {
        dates.push(stamp.date);
        times.push(source.time ?? stamp.clock?.time ?? 0);
        offsets.push(source.time === undefined ? (stamp.clock?.offset ?? Number.NaN) : Number.NaN);
        lines.push(line);
        values.add(cells[source.column], line);
        if (shownColumn !== undefined) shown.add(cells[shownColumn], line);
        facilities.add(cells);
      }
      if (times.length > MAX_COUNT_ROWS) throw tooManyRows(table.name);
    },
    (cells, line) => {
      if (hasDate(time.map((column) => cells[column] ?? "")) || /^\d+([-/.]\d|$)/.test(cells[0])) return false;
      untimed.add(cells, cells.slice(0, 1), line);
      return true;
    },
  );
  for (const condition of conditions) condition.finish();
  notes.push(...untimed.finish(times.length / sources.length, lines.at(-1) ?? Number.POSITIVE_INFINITY));
  const order = settleOrder(firstLines, table.name, options.dateOrder);
  for (let at = 0; at < times.length; at++) times[at] += dates[at][order] * DAY;
  return {
    times,
    offsets,
    hasClock,
    values: values.finish(),
    shown: shownColumn === undefined ? null : shown.finish(),
    lines,
    facilities,
    notes,
  };
}
