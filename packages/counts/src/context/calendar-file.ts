import { InputError, quote } from "@counterplay/checks";
import { allColumns, detectTable, isMissing, listColumns, plainName, readRows } from "@counterplay/tables";
import { COUNTS_HINTS } from "../hints.js";
import type { NamedBytes } from "../options.js";
import { dateColumns, timeReader } from "../time-columns.js";
import { checkDate, type DateOrder, settleOrder } from "../times/date-order.js";
import type { WrittenDate } from "../times/dates.js";

/** Days of one kind, as days since 1970. Both ends belong to it. */
export interface Period {
  readonly from: number;
  readonly to: number;
  readonly kind: string;
}

/** Reads rows of `from,to,kind`, or of `date,kind`. The longest periods come first, so that shorter ones overrule them. */
export async function readCalendar(source: NamedBytes, dateOrder?: DateOrder): Promise<Period[]> {
  const { name: file } = source;
  const table = await detectTable(source, {}, { isRecord: COUNTS_HINTS.isRecord });
  const named = (name: string): number[] =>
    allColumns(table).filter((column) => plainName(table.header?.[column] ?? "") === name);
  const dated = [...new Set([...named("from"), ...dateColumns(table), ...named("to")])];
  const kinds = named("kind").length > 0 ? named("kind") : allColumns(table).filter((at) => !dated.includes(at));
  if (dated.length === 0 || dated.length > 2 || kinds.length !== 1) {
    const found = `This one has ${listColumns(table, allColumns(table))}.`;
    throw new InputError(
      `A calendar needs the columns from, to and kind, as in 2024-10-07,2024-12-13,term. ${found}`,
      table,
    );
  }
  const readers = dated.map((column) => timeReader(table, [column]));
  const lines = new Map<WrittenDate, number>();
  const rows: { dates: WrittenDate[]; kind: string; line: number }[] = [];
  await readRows(source, table, (cells, line) => {
    const dates = dated.flatMap((column, at) => {
      const date = readers[at](cells)?.date;
      if (!date && (at === 0 || !isMissing(cells[column])))
        throw new InputError(`${quote(cells[column])} is not a date. Write it as in 2024-03-31.`, { file, line });
      if (date) checkDate(date, { file, line });
      return date ?? [];
    });
    if (cells[kinds[0]] === "")
      throw new InputError("This period has no kind. Give one, such as term.", { file, line });
    for (const date of dates) lines.set(date, lines.get(date) ?? line);
    rows.push({ dates, kind: cells[kinds[0]], line });
  });
  const order = settleOrder(lines, file, dateOrder);
  const periods = rows.map(({ dates: [from, to = from], kind, line }) => {
    if (to[order] >= from[order]) return { from: from[order], to: to[order], kind };
    throw new InputError("This period ends before it starts. Correct its dates.", { file, line });
  });
  return periods.sort((a, b) => b.to - b.from - (a.to - a.from));
}
