import type { CreatorGameDescription } from "@counterplay/creator-markets";
import { drawCatalogues, learnModel, relevanceRule, sampleUsers } from "@counterplay/creator-markets";
import { predictedRelevance, type Ratings } from "@counterplay/datasets";
import { createRng } from "@counterplay/rng";
import { runInline } from "@counterplay/runner";
import { meanRelevance } from "./relevance.js";
import { auditSettings } from "./settings.js";

/** Few enough that a bandit can try each of its items many times while someone watches. */
const CATALOGUE_SIZE = 20;

/** Creators and their items, which become a game once `k` and `beta` are added. */
export interface DrawnMarket extends Pick<CreatorGameDescription, "relevance" | "creators"> {
  /** Each item's first genre, where the ratings have genres. */
  readonly genres?: readonly string[];
}

/** Trains the audit's default model once. The result deals so many creators twenty random items each. */
export async function learnMarkets(ratings: Ratings): Promise<(creators: number, seed: number) => DrawnMarket> {
  const { settings, platform } = auditSettings({ ratings }, { catalogueSize: CATALOGUE_SIZE });
  const model = await learnModel({ ratings }, platform, settings, runInline);
  // For its refusal of a model to which all items are alike.
  meanRelevance(model, settings);
  const { embeddings } = sampleUsers(model, settings.sampledUsers, createRng(settings.seed));
  return (creators, seed) => {
    const catalogues = drawCatalogues(platform, { ...settings, creators }, createRng(seed));
    const items = [...new Set(catalogues.flat())];
    const predicted = predictedRelevance(embeddings, relevanceRule(platform, settings), items);
    const columns = embeddings.users.rows;
    const values = new Float32Array(items.length * columns);
    for (const [row, item] of items.entries()) values.set(predicted.row(item), row * columns);
    return {
      relevance: { rows: items.length, columns, values },
      creators: catalogues.map((catalogue) => catalogue.map((item) => items.indexOf(item))),
      genres: ratings.genres && items.map((item) => ratings.genres?.[item][0] ?? "no genre"),
    };
  };
}
