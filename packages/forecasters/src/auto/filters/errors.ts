import type { Day } from "../../controller.js";
import { addTo, mapped, type Vector } from "../../vectors.js";
import { BAND_SIZES, Bands } from "./bands.js";
import { gramOf } from "./evidence.js";
import { Reaction } from "./reaction.js";

/** What one filter expects of a day. */
export interface Expectation {
  /** The outcome to expect if `shown` is shown. */
  readonly outcome: Vector;
  /** What is usually shown. Null if nothing ever was. */
  readonly shown: Vector | null;
  readonly variance: number;
}

/** How a day differed from what one filter expected, with 0 in missing slots. */
export interface Errors {
  readonly outcome: Vector;
  readonly shown: Vector | null;
  /** For each band, the Gram matrix of the outcome's error and of the reactions that the rest would cause. */
  readonly grams: readonly Vector[];
}

/** Compares a day with each filter's expectation. `shown` is null only if nothing ever was. */
export function errorsOf(
  expectations: readonly Expectation[],
  shape: Vector,
  shown: Vector | null,
  outcome: Day,
): Errors[] {
  const complete = !outcome.includes(null);
  const observed = (values: Vector): Vector =>
    complete ? values : mapped(values, (value, k) => (outcome[k] === null ? 0 : value));
  const values = mapped(shape, (_, k) => outcome[k] ?? 0);
  const bands = new Bands(observed(shape));
  const reaction = shown && new Reaction(shape);
  return expectations.map((expected) => {
    const error = observed(addTo(values.slice(), -1, expected.outcome));
    const news = shown && expected.shown ? addTo(shown.slice(), -1, expected.shown) : shown;
    const losses = news && reaction ? reaction.losses(news).map(observed) : [];
    const columns = [error, ...losses].map((column) => bands.split(column));
    return {
      outcome: error,
      shown: news && observed(news),
      grams: BAND_SIZES.map((_, band) => gramOf(columns, band, expected.variance)),
    };
  });
}
