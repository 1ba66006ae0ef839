import { type Embeddings, predictedRelevance, type RelevanceRule } from "@counterplay/datasets";
import { type Rng, sampleDistinct } from "@counterplay/rng";
import { createMarket, type Market } from "@counterplay/topk-game";

interface CatalogueSizes {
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

/** The market of these catalogues. Relevance is predicted for their items alone. */
export function catalogueMarket(embeddings: Embeddings, rule: RelevanceRule, catalogues: number[][]): Market {
  const wanted = Int32Array.from(new Set(catalogues.flat())).sort();
  return createMarket({ relevance: predictedRelevance(embeddings, rule, wanted), creators: catalogues });
}
