import { checkInteger, checkKeys, InputError } from "@counterplay/checks";
import { type Rng, shuffle } from "@counterplay/rng";
import { type Embeddings, predict } from "./embeddings.js";
import type { FactoriseOptions } from "./factorise.js";
import { modelShape, type RatingTable } from "./rating-table.js";
import { train } from "./train.js";

export interface HeldOutOptions extends FactoriseOptions {
  /** How many equal parts the ratings are dealt into, 5 by default. */
  readonly folds?: number;
  /** The part to hold out, from 0. */
  readonly fold?: number;
}

export interface HeldOutError {
  /** Root mean squared error, with predictions clipped to the scale. */
  readonly rmse: number;
  /** The same for a model of user and item biases alone. */
  readonly baselineRmse: number;
  /** How many ratings were held out. */
  readonly count: number;
}

/** Trains without one fold and scores on it. Streams with the same seed and labels deal the same folds. */
export function heldOutError(ratings: RatingTable, rng: Rng, options: HeldOutOptions = {}): HeldOutError {
  checkKeys("heldOutError", options, ["dimensions", "folds", "fold", "onProgress"]);
  const folds = checkInteger("folds", options.folds ?? 5, { min: 2, max: 100 });
  const fold = checkInteger("fold", options.fold ?? 0, { min: 0, max: folds - 1 });
  const shape = modelShape(ratings, options.dimensions);
  const total = ratings.values.length;
  if (total < folds) throw new InputError(`${total} ratings cannot fill ${folds} folds. Give more ratings.`);

  const heldOut = new Uint8Array(total);
  for (let at = fold; at < total; at += folds) heldOut[at] = 1;
  shuffle(rng.child("folds"), heldOut);
  const count = Math.ceil((total - fold) / folds);
  const rmse = (model: Embeddings): number => Math.sqrt(squaredError(model, ratings, heldOut) / count);
  return {
    baselineRmse: rmse(train(ratings, { ...shape, dimensions: 0 }, rng, { heldOut })),
    rmse: rmse(train(ratings, shape, rng.child("fold", fold), { heldOut, onProgress: options.onProgress })),
    count,
  };
}

function squaredError(model: Embeddings, { users, items, values, scale }: RatingTable, heldOut: Uint8Array): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) {
    if (!heldOut[at]) continue;
    sum += (Math.min(scale.max, Math.max(scale.min, predict(model, users[at], items[at]))) - values[at]) ** 2;
  }
  return sum;
}
