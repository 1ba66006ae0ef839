import { InputError, mention, phrase, phraseText, quote } from "@counterplay/checks";
import {
  badRow,
  counted,
  countRows,
  EITHER_WAY,
  isMissing,
  NumberReader,
  readMostRows,
  type Source,
  tooMany,
} from "@counterplay/tables";
import { MAX_RATING_LINES } from "../limits.js";
import { between } from "../progress.js";
import { Groups } from "./groups.js";
import { IdIndex } from "./id-index.js";
import { checkDecoded } from "./lost-letters.js";
import type { RatingsPlan } from "./plan.js";
import type { Ratings } from "./ratings.js";
import type { Entries } from "./repeats.js";
import type { BySide, Side } from "./sides.js";

/** The rows of a log, before it is known what their values mean. */
export interface Log {
  /** Pairs may repeat. A value is 1 if there is no column of them, and NaN if it is blank and the row may yet count. */
  readonly entries: Entries;
  readonly ids: Record<Side, readonly string[]>;
  readonly groups: BySide<Groups>;
  /** The rows left out for a blank value, and for one outside the scale. */
  readonly blank: number;
  readonly offScale: number;
  /** A value such as 1.234, if no other shows that its point is a decimal mark. */
  readonly doubtful?: { readonly cell: string; readonly line: number };
  /** On the rows that could not be read. */
  readonly notes: readonly string[];
}

/** A log once its values are understood. */
export interface Reading extends Pick<Ratings, "kind" | "scale" | "notes"> {
  readonly entries: Entries;
}

/** About how much of the work is counting the lines. */
const COUNTING_SHARE = 0.15;

export async function readLog({ onProgress, ...source }: Source, plan: RatingsPlan): Promise<Log> {
  const { options, table, user, item, rating } = plan;
  const { item: creator, user: segment } = plan.groups;
  const { file } = table;
  const { scale } = options;
  const lines = await countRows(source, table, MAX_RATING_LINES, between(onProgress, 0, COUNTING_SHARE));
  if (lines > MAX_RATING_LINES) throw tooMany(MAX_RATING_LINES, "line", "Keep a sample of the users.", table);

  const numbers = new NumberReader(table);
  const users = new Int32Array(lines);
  const items = new Int32Array(lines);
  const values = new Float32Array(lines);
  const userIndex = new IdIndex("user", file);
  const itemIndex = new IdIndex("item", file);
  const creators = creator === undefined ? undefined : new Groups("item", file);
  const segments = segment === undefined ? undefined : new Groups("user", file);
  const keepsBlanks = options.implicit && !scale;
  let count = 0;
  let blank = 0;
  let offScale = 0;
  let doubtful: Log["doubtful"];
  let isMarkKnown = table.decimal !== undefined;

  const readValue = (cell: string, line: number): number => {
    const value = numbers.read(cell, line);
    if (!isMarkKnown && cell.length > 1 && cell.includes(".") && !Number.isNaN(value)) {
      isMarkKnown = !EITHER_WAY.test(cell);
      doubtful = isMarkKnown ? undefined : (doubtful ?? { cell, line });
    }
    if (Number.isFinite(Math.fround(value))) return value;
    if (isMissing(cell)) return Number.NaN;
    const problem = phrase`The rating ${quote(cell)} is not a number. Correct it, or give ${mention("ratingColumn")}.`;
    throw badRow(problem, { file, line });
  };
  const reading = { ...source, onProgress: between(onProgress, COUNTING_SHARE, 1) };
  const skipped = await readMostRows(reading, table, (cells, line) => {
    const value = rating === undefined ? 1 : readValue(cells[rating], line);
    if (Number.isNaN(value) && !keepsBlanks) blank++;
    else if (scale && (value < scale.min || value > scale.max)) offScale++;
    else {
      users[count] = userIndex.positionOf(cells[user], line);
      items[count] = itemIndex.positionOf(cells[item], line);
      if (creator !== undefined) creators?.add(items[count], cells[creator], line);
      if (segment !== undefined) segments?.add(users[count], cells[segment], line);
      values[count++] = value;
    }
  });
  numbers.finish();
  for (const groups of [creators, segments]) await checkDecoded(source, groups?.names ?? []);
  if (count === 0) {
    const problem = phrase`No row has a usable rating. Check ${mention("ratingColumn")} and ${mention("scale")}.`;
    throw new InputError(problem, table);
  }
  return {
    entries: { users: users.subarray(0, count), items: items.subarray(0, count), values: values.subarray(0, count) },
    ids: { user: userIndex.ids, item: itemIndex.ids },
    groups: { item: creators, user: segments },
    blank,
    offScale,
    doubtful,
    notes: skipped.map((note) => phraseText(note)),
  };
}

/** A note, if any rows were left out. */
export function leftOut(rows: number, why: string): string[] {
  return rows > 0 ? [`Left out ${counted(rows, "row")} ${why}.`] : [];
}
