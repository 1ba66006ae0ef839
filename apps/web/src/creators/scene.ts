import { type FiniteGameDescription, finiteGame, withRules } from "@counterplay/creator-studies";
import { clusterPopulation, trendPopulation } from "@counterplay/datasets";
import { createRng } from "@counterplay/rng";
import { isGameFile, type Setup } from "./setup.js";

const CLUSTERS = 5;
const TREND_RELEVANCE = 0.3;

export interface Scene {
  readonly game: FiniteGameDescription;
  /** The audience of each item. */
  readonly labels?: readonly string[];
}

export async function buildScene({ source, creators, seed, rules, changes }: Setup): Promise<Scene> {
  if (source === "clusters" || source === "trend") {
    const rng = createRng(seed).child("population");
    const { itemNames, ...population } =
      source === "trend"
        ? trendPopulation(rng, { clusters: CLUSTERS, trendRelevance: TREND_RELEVANCE })
        : clusterPopulation(rng, { clusters: CLUSTERS });
    return { game: { ...population, ...rules, creators }, labels: itemNames };
  }
  const { readGame, readMarkets } = await import("./files.js");
  if (source !== "sample" && isGameFile(source))
    return { game: finiteGame(withRules(await readGame(source), changes)) };
  const { genres, ...market } = (await readMarkets(source))(creators, seed);
  return { game: { ...market, ...rules }, labels: genres };
}
