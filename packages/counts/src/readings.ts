/** One facility's readings in the order of their wall-clock times, repeats included. The arrays run side by side. */
export interface Readings {
  readonly name: string;
  /** The wall-clock time as milliseconds, as if it were UTC. The instant is `times[i] - 60000 * offsets[i]`. */
  readonly times: Float64Array;
  /** Minutes ahead of UTC, or NaN where the file gives no offset. */
  readonly offsets: Float64Array;
  /** NaN where the count is blank, negative or not a number. */
  readonly values: Float64Array;
  /** The forecast that was public, NaN where there was none. Null unless the `shown` option was given. */
  readonly shown: Float64Array | null;
  /** Only for door counts, whose `values` are the arrivals. */
  readonly departures?: Float64Array;
  /** The line of the file, from 1. */
  readonly lines: Float64Array;
  /** True if the rows are events, such as sales, which all add up. Only `aggregate: "sum"` looks for that. */
  readonly isLog: boolean;
  /** What the user should know about how the file was read, a sentence each. */
  readonly notes: readonly string[];
}

type Columns = Record<"times" | "offsets" | "values" | "lines", ArrayLike<number>> &
  Partial<Record<"shown" | "departures", ArrayLike<number> | null>>;

/** The rows at these places, in this order. */
export function pick(rows: Columns & Pick<Readings, "name" | "isLog">, order: readonly number[]): Readings {
  const sorted = (column: ArrayLike<number>): Float64Array => {
    const result = new Float64Array(order.length);
    for (let at = 0; at < order.length; at++) result[at] = column[order[at]];
    return result;
  };
  const [times, offsets, values, lines] = [rows.times, rows.offsets, rows.values, rows.lines].map(sorted);
  const [shown, doors] = [
    rows.shown ? sorted(rows.shown) : null,
    rows.departures && { departures: sorted(rows.departures) },
  ];
  return { name: rows.name, times, offsets, values, shown, ...doors, lines, isLog: rows.isLog, notes: [] };
}
