import { InputError, mention, phrase, quote } from "@counterplay/checks";
import { listColumns, NumberReader, type Progress, question, readMostRows, type Source } from "@counterplay/tables";
import { givenKind } from "./choose-columns.js";
import { goesBy, NAMES } from "./column-names.js";
import type { RatingsPlan } from "./plan.js";
import type { Ratings } from "./ratings.js";
import { type Log, leftOut, type Reading } from "./read-log.js";
import { mergeRepeats } from "./repeats.js";
import { asWritten, plausibleScale } from "./scale.js";

/** A log whose values are ratings. The last for each user and item counts. */
export async function asRatings(source: Source, plan: RatingsPlan, log: Log, onProgress: Progress): Promise<Reading> {
  const { options, table, rating = 0 } = plan;
  const entries = mergeRepeats(log.entries, log.ids, "last", onProgress);
  const scale = options.scale ?? (await observedScale(source, plan, entries.values));
  const repeats = log.entries.values.length - entries.values.length;
  const isGuess = table.header && !goesBy(table.header[rating], NAMES.rating) && givenKind(options) === undefined;
  const notes = [
    ...(isGuess
      ? [`Took column ${listColumns(table, [rating])} for ratings from ${scale.min} to ${scale.max}, not for counts.`]
      : []),
    ...leftOut(log.blank, "with no rating"),
    ...leftOut(log.offScale, `with a rating outside ${scale.min} to ${scale.max}`),
    ...leftOut(repeats, "whose user rates the same item again further down: the last counts"),
  ];
  return { kind: "ratings", entries, scale, notes };
}

/** The scale decides what counts as relevant, so one stray value would change every result. */
async function observedScale(
  source: Source,
  { table, rating = 0 }: RatingsPlan,
  values: Float32Array,
): Promise<Ratings["scale"]> {
  const { min, max } = plausibleScale(values);
  const scale = { min: asWritten(min), max: asWritten(max) };
  const stray = values.find((value) => value < min || value > max);
  if (stray !== undefined) {
    const numbers = new NumberReader(table);
    await readMostRows(source, table, (cells, line) => {
      if (Math.fround(numbers.read(cells[rating], line)) !== stray) return;
      const problem = `The rating ${quote(cells[rating])} stands apart from the usual ${scale.min} to ${scale.max}.`;
      const remedy = phrase`Give ${mention("scale", scale)} to leave such rows out, or a wider scale to keep them. If these are counts, give ${mention("implicit", true)}.`;
      throw question(phrase`${problem} ${remedy}`, [scale], { file: table.file, line });
    });
  }
  if (min < max) return scale;
  const problem = `Every rating is ${scale.min}, so likes cannot be told from dislikes.`;
  throw new InputError(phrase`${problem} Check ${mention("ratingColumn")}.`, table);
}
