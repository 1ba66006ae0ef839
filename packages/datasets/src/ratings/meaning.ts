import { mention, phrase } from "@counterplay/checks";
import { question } from "@counterplay/tables";
import { givenKind } from "./choose-columns.js";
import { COUNT_NAMES, columnText, goesBy, NAMES } from "./column-names.js";
import type { RatingsPlan } from "./plan.js";
import { MOST_STEPS } from "./scale.js";

/** What a log's values are: ratings, counts, or nothing to go by, so that each row counts 1. */
export type Meaning = "ratings" | "counts" | "rows";

const MOST_SAMPLED = 200_000;
const TOP_STARS = 10;
const TOP_SCORE = 100;
const FEWEST_ROWS = 100;

/** By the options, then by the column's name, then by its values. */
export function meaningOf({ options, table, rating, byOrder }: RatingsPlan, values: Float32Array): Meaning {
  if (rating === undefined) return "rows";
  const kind = givenKind(options);
  if (kind === "ratings") return "ratings";
  const name = table.header?.[rating] ?? "";
  if (goesBy(name, COUNT_NAMES)) return "counts";
  const isNamedRating = goesBy(name, NAMES.rating);
  const { max, isConstant, isYesOrNo, isLongTailed, isMostlyOnes, levels } = shapeOf(values);
  if (isConstant && max > 0) return "rows";

  if (kind === "implicit") {
    if (isYesOrNo || isLongTailed) return "counts";
    const areStars = isNamedRating || (max <= TOP_STARS && levels <= MOST_STEPS && !isMostlyOnes);
    return areStars ? "rows" : "counts";
  }
  const passesAnyScale = isLongTailed && max > TOP_SCORE;
  // A header that names neither users nor items may belong to any table of numbers.
  const isStrange = table.header && byOrder.includes("user") && byOrder.includes("item");
  if (passesAnyScale && !isNamedRating && !isStrange) return "counts";
  if (!passesAnyScale && !(isMostlyOnes && max > TOP_STARS && !isNamedRating)) return "ratings";
  const problem = `Column ${columnText(table, rating)} is mostly small but reaches ${max}, as counts do.`;
  const remedy = phrase`Give ${mention("implicit", true)} if it counts plays, clicks or purchases, or ${mention("implicit", false)} if it holds ratings.`;
  throw question(phrase`${problem} ${remedy}`, [true, false], table);
}

interface Shape {
  readonly max: number;
  readonly levels: number;
  readonly isConstant: boolean;
  /** 1 is the only value above 0. */
  readonly isYesOrNo: boolean;
  /** Many different values, of which the top hundredth lie far above the middle. One stray value makes no tail. */
  readonly isLongTailed: boolean;
  readonly isMostlyOnes: boolean;
}

function shapeOf(values: Float32Array): Shape {
  const { min, max } = rangeOf(values);
  const step = Math.ceil(values.length / MOST_SAMPLED);
  const sample = Float32Array.from({ length: Math.ceil(values.length / step) }, (_, at) => values[at * step]);
  const positive = sample.filter((value) => value > 0).sort();
  const quantile = (share: number): number => positive[Math.floor(share * positive.length)];
  const levels = new Set(positive).size;
  return {
    max,
    levels,
    isConstant: min === max,
    isYesOrNo: max <= 0 || (max === 1 && levels <= 1),
    isLongTailed: levels > MOST_STEPS && quantile(0.99) >= 5 * quantile(0.5),
    isMostlyOnes: positive.length >= FEWEST_ROWS && quantile(0) === 1 && quantile(0.5) === 1,
  };
}

/** Passes over NaN. */
export function rangeOf(values: Float32Array): { min: number; max: number } {
  let min = Number.POSITIVE_INFINITY;
  let max = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < values.length; at++) {
    if (values[at] < min) min = values[at];
    if (values[at] > max) max = values[at];
  }
  return { min, max };
}
