import { dateOf, dayAt, weekdayOf } from "@counterplay/calendar";
import { InputError, mention, type Phrase, phrase, quote } from "@counterplay/checks";
import { isMissing } from "@counterplay/tables";
import type { CollectedRows } from "../collect-rows.js";
import type { ComingDay } from "../counts.js";
import type { Grid } from "../grid.js";
import type { CountsPlan } from "../plan.js";
import { readCalendar } from "./calendar-file.js";
import { readFuture } from "./future-file.js";
import { publicHolidays } from "./holidays.js";
import { tallyInput } from "./inputs.js";

const COMING_DAYS = 28;

/** All but the counts of the grid's days. If more than their dates was asked for, the coming days follow. */
export async function describeDays(
  plan: CountsPlan,
  rows: CollectedRows,
  grid: Grid,
  notes: Phrase[],
): Promise<ComingDay[]> {
  const { holidays, calendar, kind, future } = plan.options;
  const looksAhead = plan.inputs.length > 0 || (holidays ?? calendar ?? kind) !== undefined;
  const length = grid.days + (looksAhead ? COMING_DAYS : 0);
  const dates = Array.from({ length }, (_, day) => dateOf(grid.firstDay + day));
  const [firstYear, lastYear] = [dates[0], dates[length - 1]].map((date) => Number(date.slice(0, 4)));
  const names = holidays === undefined ? undefined : await publicHolidays(holidays, firstYear, lastYear);
  const tables = future ? [rows, await readFuture(future, plan, rows, notes)] : [rows];
  if (future && !tables[1].times.some((time) => dayAt(time) >= grid.firstDay + grid.days - 1))
    notes.push(`${future.name} ends before the last reading, so it tells nothing of the coming days.`);
  const kinds = await kindsOf(plan, tables, grid, length);
  const inputs = plan.inputs.map(({ name }) => [name, inputOf(name, tables, grid, length)] as const);
  return dates.map((date, day) => ({
    date,
    weekday: weekdayOf(grid.firstDay + day),
    ...(names?.has(date) && { holiday: names.get(date) }),
    ...(kinds[day] !== undefined && { kind: kinds[day] }),
    ...(inputs.length > 0 && { inputs: Object.fromEntries(inputs.map(([name, ofDay]) => [name, ofDay(day)])) }),
  }));
}

/** The calendar overrules a column, in which a day has the kind of its middle row. */
async function kindsOf(
  { options }: CountsPlan,
  tables: readonly CollectedRows[],
  { firstDay }: Grid,
  days: number,
): Promise<(string | undefined)[]> {
  const written = Array.from({ length: days }, (): string[] => []);
  for (const { times, kinds } of tables) {
    for (const [at, kind] of kinds.entries()) if (!isMissing(kind)) written[dayAt(times[at]) - firstDay]?.push(kind);
  }
  const kinds: (string | undefined)[] = written.map((all) => all[all.length >> 1]);
  for (const { from, to, kind } of options.calendar ? await readCalendar(options.calendar, options.dateOrder) : [])
    kinds.fill(kind, Math.max(0, from - firstDay), Math.max(0, to - firstDay + 1));
  // "Term" and "term" are one kind.
  const spellings = new Map(kinds.toReversed().map((kind) => [kind?.normalize().toLowerCase(), kind]));
  return kinds.map((kind) => spellings.get(kind?.normalize().toLowerCase()));
}

/** What was written beside a count stands. After the last count, the file of coming values is the newer word. */
function inputOf(
  name: string,
  tables: readonly CollectedRows[],
  grid: Grid,
  days: number,
): (day: number) => (number | null)[] {
  const columns = tables.map(({ inputs }) => inputs.get(name) ?? []);
  if (columns.every((values) => values.every(Number.isNaN))) {
    const problem = phrase`${mention("inputs")} ${quote(name)} names no column of numbers.`;
    throw new InputError(phrase`${problem} For words such as term or exams, use ${mention("kind")}.`);
  }
  const [own, future = own] = tables.map((rows, at) => tallyInput(rows, columns[at], grid, days));
  return (day) =>
    grid.row(day, (cell) => {
      const [first, second] = cell <= grid.lastCell ? [own, future] : [future, own];
      return first.get(cell, "mean") ?? second.get(cell, "mean");
    });
}
