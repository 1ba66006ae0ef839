import { DAY } from "@counterplay/calendar";
import type { InputError, Phrase } from "@counterplay/checks";
import { countRows, looksNumeric, NumberReader, readMostRows, tooMany } from "@counterplay/tables";
import { hasDate } from "./hints.js";
import { LabelColumns } from "./labels.js";
import { MAX_COUNT_ROWS } from "./limits.js";
import { type CountsPlan, usedColumns } from "./plan.js";
import { QuantityColumn } from "./quantities.js";
import { timeReader } from "./time-columns.js";
import { checkDate, settleOrder } from "./times/date-order.js";
import type { WrittenDate } from "./times/dates.js";
import type { Stamp } from "./times/stamps.js";
import { UntimedRows } from "./untimed-rows.js";
import { RowFilter } from "./where.js";

/** The readings in the order of the file. The arrays run side by side, as those of `Readings` do. */
export interface CollectedRows {
  readonly times: number[];
  readonly offsets: number[];
  readonly values: readonly number[];
  readonly shown: readonly number[] | null;
  readonly departures?: readonly number[];
  readonly inputs: ReadonlyMap<string, readonly number[]>;
  /** Empty unless a column holds them. */
  readonly kinds: readonly string[];
  readonly lines: readonly number[];
  /** False if the file has dates alone. */
  readonly hasClock: boolean;
  readonly labels: LabelColumns;
}

export async function collectRows(bytes: Uint8Array, plan: CountsPlan, notes: Phrase[]): Promise<CollectedRows> {
  const { table, time } = plan;
  const tooManyRows = (): InputError => tooMany(MAX_COUNT_ROWS, "row", "Keep fewer days.", table);
  const source = { name: table.file, bytes };
  if ((await countRows(source, table, MAX_COUNT_ROWS)) > MAX_COUNT_ROWS) throw tooManyRows();
  const readTime = timeReader(table, time);
  const readDate = timeReader(table, time.slice(0, 1));
  const readClosedDay = (cells: readonly string[]): Stamp | undefined =>
    time.length === 2 && !plan.values.some(({ column }) => looksNumeric(cells[column])) ? readDate(cells) : undefined;
  const timeCells = (cells: readonly string[]): string[] => time.map((column) => cells[column] ?? "");
  const filter = new RowFilter(plan.conditions);
  const untimed = new UntimedRows(table);
  const labels = new LabelColumns(table, usedColumns(plan));
  const numbers = new NumberReader(table);
  const inputs = plan.inputs.filter(({ column }) => column !== undefined);
  const values = new QuantityColumn(numbers);
  const others = [plan.shown, plan.departures, ...inputs.map(({ column }) => column)].map((column) =>
    column === undefined ? undefined : { column, values: new QuantityColumn(numbers) },
  );
  const kinds: string[] = [];
  const slots: readonly Partial<CountsPlan["values"][number]>[] = plan.values.length > 0 ? plan.values : [{}];
  const [times, offsets, lines]: number[][] = [[], [], []];
  const dates: WrittenDate[] = [];
  const firstLines = new Map<WrittenDate, number>();
  let lastDate: WrittenDate | undefined;
  let hasClock = slots[0].time !== undefined;

  function addRow(cells: readonly string[], line: number, reject: (fault: InputError) => void): void {
    const stamp = readTime(cells) ?? readClosedDay(cells);
    // The dates of other facilities help to tell days from months.
    if (stamp && stamp.date !== lastDate && !firstLines.has(stamp.date)) {
      checkDate(stamp.date, { file: table.file, line });
      firstLines.set(stamp.date, line);
    }
    lastDate = stamp?.date;
    if (!filter.keeps(cells)) return;
    if (!stamp) {
      untimed.add(cells, timeCells(cells), line);
      return;
    }
    untimed.rejectWords(reject);
    hasClock ||= stamp.clock !== undefined;
    for (const slot of slots) {
      dates.push(stamp.date);
      times.push(slot.time ?? stamp.clock?.time ?? 0);
      offsets.push(slot.time === undefined ? (stamp.clock?.offset ?? Number.NaN) : Number.NaN);
      lines.push(line);
      if (slot.column !== undefined) values.add(cells[slot.column], line);
      for (const other of others) other?.values.add(asDigit(cells[other.column]), line);
      if (plan.kind !== undefined) kinds.push(cells[plan.kind]);
      labels.add(cells);
    }
    if (times.length > MAX_COUNT_ROWS) throw tooManyRows();
  }

  const leftOut = await readMostRows(source, table, addRow, (cells, line) => {
    if (hasDate(timeCells(cells)) || /^\d+([-/.]\d|$)/.test(cells[0])) return false;
    untimed.add(cells, cells.slice(0, 1), line);
    return true;
  });
  filter.finish(table);
  notes.push(...leftOut, ...untimed.finish(times.length / slots.length, lines.at(-1) ?? Number.POSITIVE_INFINITY));
  const order = settleOrder(firstLines, table.file, plan.options.dateOrder);
  for (let at = 0; at < times.length; at++) times[at] += dates[at][order] * DAY;
  const [shown, departures, ...known] = others.map((other) => other?.values.finish());
  const counts = values.finish();
  // A blank on one side of a door is nobody, if the other side has a count.
  const side = (own: readonly number[], other: readonly number[]): number[] =>
    own.map((value, at) => asCount(Number.isNaN(value) && other[at] >= 0 ? 0 : value));
  return {
    times,
    offsets,
    values: departures ? side(counts, departures) : counts.map(asCount),
    departures: departures && side(departures, counts),
    shown: shown?.map(asCount) ?? null,
    inputs: new Map(inputs.map(({ name }, at) => [name, known[at] ?? []])),
    kinds,
    lines,
    hasClock,
    labels,
  };
}

function asCount(value: number): number {
  return value >= 0 && value <= Number.MAX_SAFE_INTEGER ? value + 0 : Number.NaN;
}

function asDigit(cell: string): string {
  return /^(true|yes)$/i.test(cell) ? "1" : /^(false|no)$/i.test(cell) ? "0" : cell;
}
