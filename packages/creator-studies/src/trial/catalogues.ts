import { InputError } from "@counterplay/checks";
import type { Embeddings, Ratings } from "@counterplay/datasets";
import { type Rng, sampleDistinct } from "@counterplay/rng";

export interface CatalogueSizes {
  readonly creators: number;
  readonly catalogueSize: number;
}

/** A relevance model, and those of its items that creators can make. */
export interface KnownModel {
  readonly embeddings: Embeddings;
  readonly known: Int32Array;
}

export function everyItem({ items }: Embeddings): Int32Array {
  return Int32Array.from({ length: items.rows }, (_, item) => item);
}

/** Each creator's random items. She has a stream of her own, so more creators leave her catalogue as it was. */
export function drawCatalogues(items: Int32Array, { creators, catalogueSize }: CatalogueSizes, rng: Rng): number[][] {
  return Array.from({ length: creators }, (_, creator) =>
    sampleDistinct(rng.child("catalogue", creator), items.length, catalogueSize).map((place) => items[place]),
  );
}

/** The default threshold. */
export function threeQuartersUp({ min, max }: Ratings["scale"]): number {
  // Rounded, so that a scale of 32-bit tenths does not give a threshold of 0.7750000003725290.
  return Number((min + 0.75 * (max - min)).toPrecision(7));
}

export function checkThreshold(threshold: number, scale: Ratings["scale"]): void {
  if (threshold > scale.min && threshold <= scale.max) return;
  throw new InputError(
    `threshold must be above ${scale.min} and at most ${scale.max}, the ends of the rating scale, not ${threshold}. ` +
      `Try ${threeQuartersUp(scale)}.`,
  );
}
