import { clockOf } from "@counterplay/calendar";
import { checkKeys, InputError, mention, type Phrase, phrase } from "@counterplay/checks";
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
import { COUNTS_KEYS, type CountsOptions, checkOptions } from "./options.js";
import { chooseTime, type TimeColumns } from "./time-columns.js";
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
  /** With door counts, `values` has the column of arrivals. */
  readonly departures?: number;
  readonly kind?: number;
  /** An input has no column if only the file `future` holds it. */
  readonly inputs: readonly { readonly name: string; readonly column?: number }[];
  readonly conditions: readonly Condition[];
  /** What was chosen for the user, a sentence each. */
  readonly notes: readonly Phrase[];
}

const NAMED = ["value", "arrivals", "departures", "shown", "kind"] as const;

/** Works out from the first rows how to read a file of counts. */
export async function planCounts(bytes: Uint8Array, options: Named<CountsOptions>): Promise<Detection<CountsPlan>> {
  checkKeys("planCounts", options, ["name", ...COUNTS_KEYS]);
  await checkOptions(options);
  return detect({ name: options.name, bytes }, options, COUNTS_HINTS, (table) => chooseColumns(table, options));
}

function chooseColumns(table: Table, options: Named<CountsOptions>): CountsPlan {
  const time = chooseTime(table, options.time);
  const conditions = (options.where ?? []).map((text) => parseCondition(table, text));
  const [value, arrivals, departures, shown, kind] = NAMED.map((key) =>
    options[key] === undefined ? undefined : findColumn(table, options[key], key),
  );
  const inputs = (options.inputs ?? []).map((given) => {
    if (options.future && !hasColumn(table, given)) return { name: String(given) };
    const column = findColumn(table, given, "inputs");
    return { name: table.header?.[column] || positionOf(column), column };
  });
  const plan = { options, table, time, shown, departures, kind, inputs, conditions, notes: [] };
  const named = value ?? arrivals;
  if (named !== undefined) {
    // Counts among the inputs would let a forecast see what it forecasts.
    const others = [...time, kind, ...inputs.map(({ column }) => column)];
    const twice = [named, departures].find((column) => column !== undefined && others.includes(column));
    if (twice === undefined && named !== departures) return { ...plan, values: [{ column: named }] };
    const problem = `Column ${listColumns(table, [twice ?? named])} cannot hold both the counts and something else.`;
    throw new InputError(phrase`${problem} Check ${mention(value === undefined ? "arrivals" : "value")}.`, table);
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

export function usedColumns({ time, values, shown, departures, kind, inputs, conditions }: CountsPlan): number[] {
  const columns = [...conditions, ...values, ...inputs].map(({ column }) => column);
  return [...time, ...columns, shown, departures, kind].filter((column) => column !== undefined);
}
