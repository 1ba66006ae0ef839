import type { Phrase } from "@counterplay/checks";
import { counted } from "@counterplay/tables";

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
  /** The line of the file, from 1. */
  readonly lines: Float64Array;
  /** True if the rows are events, such as sales, which all add up. Only `aggregate: "sum"` looks for that. */
  readonly isLog: boolean;
  /** What the user should know about how the file was read, a sentence each. */
  readonly notes: readonly string[];
}

/** Counts the readings that have no count, and notes them. */
export function countMissing({ values, lines }: Readings, notes: Phrase[]): number {
  const count = values.reduce((sum, value) => sum + Number(Number.isNaN(value)), 0);
  const what = counted(count, "blank, negative or non-numeric count");
  if (count > 0) notes.push(`Took ${what} as missing (one is on line ${lines[values.findIndex(Number.isNaN)]}).`);
  return count;
}
