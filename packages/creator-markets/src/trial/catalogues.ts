import { type Rng, sampleDistinct } from "@counterplay/rng";
import { range, sort, sum } from "d3-array";
import { type MarketTerms, openItems, type Platform } from "./platform.js";

/** Each creator's items: her own where the platform names creators, and otherwise random ones. */
export function drawCatalogues(platform: Platform, terms: MarketTerms, rng: Rng): number[][] {
  if (platform.creators) return ownCatalogues(platform, terms);
  const items = openItems(platform, terms.minRatings);
  // Each has a stream of her own, so more creators leave her catalogue as it was.
  return range(terms.creators).map((creator) =>
    sampleDistinct(rng.child("catalogue", creator), items.length, terms.catalogueSize).map((place) => items[place]),
  );
}

/**
 * The creators with the most feedback, each with her items from the most popular down. She keeps that first one,
 * which stands for what she makes today, however few its ratings.
 */
export function ownCatalogues(platform: Platform, { creators, catalogueSize, minRatings }: MarketTerms): number[][] {
  const { counts, creators: own } = platform as Required<Platform>;
  const byCreator = range(own.count).map((): number[] => []);
  for (const item of sort(counts.keys(), (item) => -counts[item])) byCreator[own.of[item]]?.push(item);
  return sort(byCreator, (items) => -sum(items, (item) => counts[item]))
    .slice(0, creators)
    .map((items) =>
      items.filter((item, rank) => rank === 0 || counts[item] >= (minRatings ?? 0)).slice(0, catalogueSize),
    );
}
