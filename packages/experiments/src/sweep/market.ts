import { clusterPopulation, type TrendOptions, trendPopulation } from "@counterplay/datasets";
import { type Game, tableGame } from "@counterplay/finite-game";
import type { Rng } from "@counterplay/rng";
import { createMarket, type RuleOptions, type TopKGame } from "@counterplay/topk-game";
import { catalogueMarket, drawCatalogues, everyItem } from "../audit/catalogues.js";
import type { GameDescription } from "../game-file/description.js";
import { resolveIncentive } from "../plugins/index.js";
import type { Model } from "./inputs.js";
import type { CreatorParameters } from "./spec.js";

/** One draw of a population, ready for any rules. */
export interface Arena {
  game(cell: CreatorParameters): Game | TopKGame;
  /** Each creator's items, where they come from ratings. */
  readonly catalogues?: readonly number[][];
}

export function rulesOf(cell: CreatorParameters): RuleOptions {
  const { k, beta, noise, incentive } = cell as Required<CreatorParameters>;
  return { k, beta, noise, incentive: resolveIncentive(incentive) };
}

export function drawArena(cell: CreatorParameters, input: unknown, rng: Rng): Arena {
  const { population, creators, clusters, users, delta, catalogueSize, threshold } =
    cell as Required<CreatorParameters>;
  if (cell.game !== undefined) {
    const description = input as GameDescription;
    if (!("payoffs" in description)) {
      const { relevance, userWeights } = description;
      return arenaOf(createMarket({ relevance, userWeights, creators: creators ?? description.creators }));
    }
    const game = tableGame(description);
    return { game: () => game };
  }
  if (input === undefined) {
    const options = { clusters, users, ...(population === "trend" && { trendRelevance: delta }) } as TrendOptions;
    const draw = population === "trend" ? trendPopulation : clusterPopulation;
    return arenaOf(createMarket({ ...draw(rng.child("population"), options), creators }));
  }
  const { embeddings, scale } = input as Model;
  const catalogues = drawCatalogues(everyItem(embeddings), { creators, catalogueSize }, rng);
  const rule = threshold === "graded" ? { scale } : { threshold };
  return { ...arenaOf(catalogueMarket(embeddings, rule, catalogues)), catalogues };
}

function arenaOf(market: ReturnType<typeof createMarket>): Arena {
  return { game: (cell) => market.game(rulesOf(cell)) };
}
