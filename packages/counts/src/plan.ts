import { clockOf, DAY_MINUTES } from "@counterplay/calendar";
import { checkChoice, checkInteger, checkKeys, InputError, mention, type Phrase, phrase } from "@counterplay/checks";
import {
  type Detection,
  detect,
  findColumn,
  hasColumn,
  listColumns,
  type Named,
  positionOf,
  type Table,
} from "@counterplay/tables";
import { COUNTS_HINTS } from "./hints.js";
import { COUNTS_KEYS, type CountsOptions } from "./options.js";
import { chooseTime, type TimeColumns } from "./time-columns.js";
import { DATE_ORDERS } from "./times/date-order.js";
import { loadWallClock } from "./times/zone.js";
import { chooseValue, findSlots } from "./value-columns.js";
import { type Condition, parseCondition } from "./where.js";

/** How a file of counts will be read, as plain data. Columns are counted from 0. */
export interface CountsPlan {
  readonly options: Named<CountsOptions>;
  readonly table: Table;
  readonly time: TimeColumns;
  /** The columns of counts, each with its time of day if the table has one row a day. */
  readonly values: readonly { readonly column: number; readonly time?: number }[];
  readonly shown?: number;
  readonly kind?: number;
  /** An input has no column if only the file `future` holds it. */
  readonly inputs: readonly { readonly name: string; readonly column?: number }[];
  readonly conditions: readonly Condition[];
  /** What was chosen for the user, a sentence each. */
  readonly notes: readonly Phrase[];
}

/** Works out from the first rows how to read a file of counts. */
export async function planCounts(bytes: Uint8Array, options: Named<CountsOptions>): Promise<Detection<CountsPlan>> {
  checkKeys("planCounts", options, ["name", ...COUNTS_KEYS]);
  const { name, slotMinutes, dateOrder, aggregate, zone, fromZone } = options;
  checkInteger("slotMinutes", slotMinutes ?? 60, { min: 1, max: DAY_MINUTES });
  if (dateOrder !== undefined) checkChoice("dateOrder", dateOrder, DATE_ORDERS);
  checkChoice("aggregate", aggregate ?? "mean", ["mean", "sum"]);
  if ((await loadWallClock(fromZone, "fromZone")) && zone === undefined) {
    const problem = phrase`${mention("fromZone")} needs ${mention("zone")}, the zone to move the times into, such as Europe/Berlin.`;
    throw new InputError(problem, { option: "zone" });
  }
  await loadWallClock(zone);
  if (options.inputs !== undefined && !Array.isArray(options.inputs))
    throw new InputError(phrase`${mention("inputs")} must be a list of columns.`, { code: "bad-value" });
  if (options.future && !options.inputs?.length && options.kind === undefined)
    throw new InputError(phrase`${mention("future")} needs ${mention("inputs")}, the columns to take from it.`);
  return detect({ name, bytes }, options, COUNTS_HINTS, (table) => chooseColumns(table, options));
}

function chooseColumns(table: Table, options: Named<CountsOptions>): CountsPlan {
  const time = chooseTime(table, options.time);
  const conditions = (options.where ?? []).map((text) => parseCondition(table, text));
  const [shown, kind] = (["shown", "kind"] as const).map((key) =>
    options[key] === undefined ? undefined : findColumn(table, options[key], key),
  );
  const inputs = (options.inputs ?? []).map((given) => {
    if (options.future && !hasColumn(table, given)) return { name: String(given) };
    const column = findColumn(table, given, "inputs");
    return { name: table.header?.[column] || positionOf(column), column };
  });
  const plan = { options, table, time, shown, kind, inputs, conditions, notes: [] };
  if (options.value !== undefined) {
    const column = findColumn(table, options.value, "value");
    if (inputs.some((input) => input.column === column))
      throw new InputError(phrase`The counts are not known ahead, so ${mention("inputs")} cannot name them.`, table);
    if (!time.includes(column)) return { ...plan, values: [{ column }] };
    const remedy = phrase`Give ${mention("value")} another.`;
    throw new InputError(phrase`Column ${listColumns(table, [column])} holds the time. ${remedy}`, table);
  }
  const taken = usedColumns({ ...plan, values: [] });
  const slots = findSlots(table, time, taken);
  if (slots.length === 0) {
    const column = chooseValue(table, taken);
    const note = phrase`Took the counts from column ${listColumns(table, [column])}. ${mention("value")} chooses another.`;
    return { ...plan, values: [{ column }], notes: taken.length + 1 < table.width ? [note] : [] };
  }
  if (shown !== undefined) {
    const problem = "needs a row for each reading, but this table has a column for each slot.";
    throw new InputError(phrase`${mention("shown")} ${problem}`, table);
  }
  const note = `Took ${slots.length} columns for times of day, the first for ${clockOf(slots[0].time)}.`;
  return { ...plan, values: slots, notes: table.header?.[slots[0].column].includes(":") ? [] : [note] };
}

export function usedColumns({ time, values, shown, kind, inputs, conditions }: CountsPlan): number[] {
  const columns = [...conditions, ...values, ...inputs].map(({ column }) => column);
  return [...time, ...columns, shown, kind].filter((column) => column !== undefined);
}
