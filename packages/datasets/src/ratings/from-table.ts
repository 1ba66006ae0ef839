import { InputError, mention, phrase, quote } from "@counterplay/checks";
import {
  blameGarbledText,
  counted,
  countRows,
  isMissing,
  isPlan,
  looksNumeric,
  type Named,
  NumberReader,
  planOf,
  question,
  readRows,
  type Source,
  tooMany,
} from "@counterplay/tables";
import { MAX_RATING_LINES } from "../limits.js";
import { mentionColumns, ROLES } from "./column-names.js";
import { IdIndex } from "./id-index.js";
import type { RatingsOptions } from "./options.js";
import { planRatingsTable, type RatingsPlan } from "./plan.js";
import type { Ratings } from "./ratings.js";
import { dropRepeats } from "./repeats.js";
import { MOST_STEPS, plausibleScale } from "./scale.js";

export async function ratingsFromTable(source: Source, how: RatingsPlan | Named<RatingsOptions>): Promise<Ratings> {
  return readAsPlanned(source, isPlan(how) ? how : planOf(await planRatingsTable(source, how))).catch(blameGarbledText);
}

async function readAsPlanned(source: Source, plan: RatingsPlan): Promise<Ratings> {
  const { options, table, user, item, rating, byOrder } = plan;
  const { file } = table;
  const { scale } = options;
  const lines = await countRows(source, table, MAX_RATING_LINES);
  if (lines > MAX_RATING_LINES) throw tooMany(MAX_RATING_LINES, "line", "Keep a sample of the users.", table);

  const numbers = new NumberReader(table);
  const users = new Int32Array(lines);
  const items = new Int32Array(lines);
  const values = new Float32Array(lines);
  const userIndex = new IdIndex("user", file);
  const itemIndex = new IdIndex("item", file);
  let count = 0;
  let unrated = 0;
  let offScale = 0;
  await readRows(source, table, (cells, line) => {
    const value = numbers.read(cells[rating], line);
    if (!Number.isFinite(Math.fround(value))) {
      if (!isMissing(cells[rating])) {
        const problem = phrase`The rating ${quote(cells[rating])} is not a number. Correct it, or give ${mention("ratingColumn")}.`;
        throw new InputError(problem, { file, line });
      }
      unrated++;
    } else if (scale && (value < scale.min || value > scale.max)) {
      offScale++;
    } else {
      users[count] = userIndex.positionOf(cells[user], line);
      items[count] = itemIndex.positionOf(cells[item], line);
      values[count++] = value;
    }
  });
  numbers.finish();
  if (count === 0)
    throw new InputError(
      phrase`No row has a usable rating. Check ${mention("ratingColumn")} and ${mention("scale")}.`,
      table,
    );
  if (byOrder.includes("rating")) {
    const ids = { user: userIndex.ids, item: itemIndex.ids };
    for (const role of byOrder) if (role !== "rating") checkOrder(role, ids[role], values.subarray(0, count), file);
  }

  const entries = dropRepeats(
    { users: users.subarray(0, count), items: items.subarray(0, count), values: values.subarray(0, count) },
    userIndex.ids.length,
    itemIndex.ids.length,
  );
  const notes = [...plan.notes];
  const noteLeftOut = (rows: number, why: string): void => {
    if (rows > 0) notes.push(`Left out ${counted(rows, "row")} ${why}.`);
  };
  noteLeftOut(unrated, "with no rating");
  noteLeftOut(offScale, `with a rating outside ${scale?.min} to ${scale?.max}`);
  noteLeftOut(count - entries.values.length, "whose user rates the same item again further down: the last counts");
  return {
    name: options.name,
    synthetic: false,
    ...entries,
    userIds: userIndex.ids,
    itemIds: itemIndex.ids,
    scale: scale ?? (await observedScale(source, plan, entries.values)),
    notes,
  };
}

/** Stops a file whose ratings would be read as ids, and its ids as ratings. */
function checkOrder(role: string, ids: readonly string[], values: Float32Array, file: string): void {
  const likeRatings = ids.length <= MOST_STEPS && ids.every(looksNumeric);
  if (!likeRatings || !values.every(Number.isInteger) || new Set(values).size <= MOST_STEPS) return;
  const problem = `The column taken for the ${role} has only ${ids.length} different numbers, so it may hold the ratings.`;
  throw new InputError(phrase`${problem} Give ${mentionColumns(ROLES)}.`, { file });
}

/** The scale decides what counts as relevant, so one stray value would change every result. */
async function observedScale(
  source: Source,
  { table, rating }: RatingsPlan,
  values: Float32Array,
): Promise<Ratings["scale"]> {
  const { min, max } = plausibleScale(values);
  const scale = { min: asWritten(min), max: asWritten(max) };
  const stray = values.find((value) => value < min || value > max);
  if (stray !== undefined) {
    const numbers = new NumberReader(table);
    await readRows(source, table, (cells, line) => {
      if (Math.fround(numbers.read(cells[rating], line)) !== stray) return;
      const problem = `The rating ${quote(cells[rating])} stands apart from the usual ${scale.min} to ${scale.max}.`;
      const remedy = phrase`Give ${mention("scale", scale)} to leave such rows out, or a wider scale to keep them.`;
      throw question(phrase`${problem} ${remedy}`, [scale], { file: table.file, line });
    });
  }
  if (min < max) return scale;
  const problem = `Every rating is ${scale.min}, so likes cannot be told from dislikes.`;
  throw new InputError(phrase`${problem} Check ${mention("ratingColumn")}.`, table);
}

/** Undoes the rounding to single precision, so that 0.1 is not shown as 0.10000000149. */
function asWritten(value: number): number {
  const short = Number(value.toPrecision(7));
  return Math.fround(short) === value ? short : value;
}
