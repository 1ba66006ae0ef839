import { InputError, mention, phrase } from "@counterplay/checks";
import type { Ratings } from "@counterplay/datasets";

/** With fewer ratings than this, the model mostly guesses who likes an item. */
export const ENOUGH_RATINGS = 10;
/** With fewer in all, a model learns next to nothing. */
export const FEWEST_TO_LEARN_FROM = 100;
const FEW_RATINGS = 5;
/** The default minimum gives way rather than leave creators fewer items than this. */
const FEWEST_ITEMS = 50;

export function ratingCounts({ items, itemIds }: Ratings): Int32Array {
  const counts = new Int32Array(itemIds.length);
  for (const item of items) counts[item]++;
  return counts;
}

export function defaultMinRatings(counts: Int32Array): number {
  const rising = counts.toSorted();
  return Math.max(1, Math.min(ENOUGH_RATINGS, rising[Math.max(0, rising.length - FEWEST_ITEMS)]));
}

/** The items that catalogues are drawn from. */
export function knownItems(counts: Int32Array, minRatings: number): Int32Array {
  const known = counts.map((_, item) => item).filter((item) => counts[item] >= minRatings);
  if (known.length > 0) return known;
  const most = counts.reduce((first, second) => Math.max(first, second));
  throw new InputError(
    phrase`No item has ${String(minRatings)} ratings: the most is ${String(most)}. Give a lower ${mention("minRatings")}.`,
  );
}

export function shareRarelyRated(counts: Int32Array): number {
  return counts.filter((count) => count < FEW_RATINGS).length / counts.length;
}
