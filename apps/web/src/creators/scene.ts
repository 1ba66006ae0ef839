import { type GameDescription, withRules } from "@counterplay/creator-studies";
import { clusterPopulation, trendPopulation } from "@counterplay/datasets";
import { createRng } from "@counterplay/rng";
import { isGameFile, type Setup } from "./setup.js";

const CLUSTERS = 5;
const TREND_RELEVANCE = 0.3;

export interface Scene {
  readonly game: GameDescription;
  /** The audience of each item. */
  readonly labels?: readonly string[];
}

export async function buildScene({ source, creators, seed, rules, changes }: Setup): Promise<Scene> {
  if (source === "clusters" || source === "trend") {
    const draw = source === "trend" ? trendPopulation : clusterPopulation;
    const options = { clusters: CLUSTERS, trendRelevance: TREND_RELEVANCE };
    const { itemNames, ...population } = draw(createRng(seed).child("population"), options);
    return { game: { ...population, ...rules, creators }, labels: itemNames };
  }
  const { readGame, readMarkets } = await import("./files.js");
  if (source !== "sample" && isGameFile(source)) return { game: withRules(await readGame(source), changes) };
  const { genres, ...market } = (await readMarkets(source))(creators, seed);
  return { game: { ...market, ...rules }, labels: genres };
}
