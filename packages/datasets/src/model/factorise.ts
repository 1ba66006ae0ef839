import { checkKeys } from "@counterplay/checks";
import type { Rng } from "@counterplay/rng";
import type { Embeddings } from "./embeddings.js";
import { modelShape, type RatingTable } from "./rating-table.js";
import { train } from "./train.js";

export interface FactoriseOptions {
  /** Taste dimensions (d), 32 by default. The embeddings have two more columns, for the biases. */
  readonly dimensions?: number;
  /** Told the share of the training that is done, up to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Learns a biased matrix factorisation from all the ratings. */
export function factorise(ratings: RatingTable, rng: Rng, options: FactoriseOptions = {}): Embeddings {
  checkKeys("factorise", options, ["dimensions", "onProgress"]);
  return train(ratings, modelShape(ratings, options.dimensions), rng, { onProgress: options.onProgress });
}
