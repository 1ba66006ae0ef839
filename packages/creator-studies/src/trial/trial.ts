import { clusterPopulation, predictedRelevance, type RelevanceRule, trendPopulation } from "@counterplay/datasets";
import { findOptimum, type Game, type Optimum, type TableGame } from "@counterplay/finite-game";
import { type LearnerOptions, type Play, startPlay } from "@counterplay/no-regret-learners";
import { createRng, type Rng } from "@counterplay/rng";
import type { TopKGame } from "@counterplay/topk-game";
import { type GameDescription, type GameMaker, gameMaker, type RuleOverrides } from "../game-file/description.js";
import type { CreatorCatalogue } from "../names/catalogue.js";
import { resolveLearners } from "../names/learners.js";
import { parameters } from "../parameters.js";
import { type CatalogueSizes, drawCatalogues, type KnownModel } from "./catalogues.js";

/** A graded response costs milliseconds, and on MovieLens three times as many found under 0.03% more welfare. */
const GRADED_SEARCH = { responses: 40 };

/** Random catalogues of a relevance model's items. */
export interface ModelSource extends KnownModel, CatalogueSizes {
  readonly rule: RelevanceRule;
}

/** One of the paper's synthetic populations. */
interface PopulationSource {
  readonly population: "clusters" | "trend";
  readonly creators: number;
  readonly clusters: number;
  readonly users: number;
  readonly delta?: number;
}

/** Where a trial's users and creators come from, as plain data. */
export type MarketSource = ModelSource | PopulationSource | { readonly game: GameDescription };

export interface PlaySettings extends LearnerOptions {
  readonly learner: string;
  readonly rounds: number;
  readonly regret?: boolean;
}

/** One draw of a market. All rules and learners meet the same random numbers in it, so they can be compared. */
export interface Trial<Played extends Game = TopKGame | TableGame> {
  readonly rng: Rng;
  /** Each creator's items, if they come from a model. */
  readonly catalogues: readonly number[][];
  /** Rules that are left out are the game file's, or else the defaults. */
  game(rules?: RuleOverrides): Played;
  /** Worked out once for each list length and noise, since pay does not change what a profile is worth to users. */
  optimum(rules?: RuleOverrides): Optimum;
  play(game: Game, settings: PlaySettings): Play;
}

/** The trial of that number. The audit, simulations and sweeps all come here, and so agree on the same seed. */
export function drawTrial(
  source: ModelSource,
  seed: number,
  trial: number,
  catalogue?: CreatorCatalogue,
): Trial<TopKGame>;
export function drawTrial(source: MarketSource, seed: number, trial: number, catalogue?: CreatorCatalogue): Trial;
export function drawTrial(source: MarketSource, seed: number, trial: number, catalogue?: CreatorCatalogue): Trial {
  const rng = createRng(seed).child("trial", trial);
  const catalogues = "embeddings" in source ? drawCatalogues(source.known, source, rng) : [];
  const game: GameMaker = gameMaker(describeMarket(source, catalogues, rng), catalogue);
  const search = "rule" in source && "scale" in source.rule ? GRADED_SEARCH : {};
  const optima = new Map<string, Optimum>();
  return {
    rng,
    catalogues,
    game,
    optimum({ k, beta, noise } = {}) {
      const key = `${k} ${beta} ${noise}`;
      const plain = game({ k, beta, noise, incentive: "engagement" });
      const found = optima.get(key) ?? findOptimum(plain, rng.child("optimum", "k" in plain ? plain.k : 0), search);
      optima.set(key, found);
      return found;
    },
    play(played, settings) {
      const { learner, rounds, regret } = settings;
      const learners = resolveLearners(learner, settings, catalogue)(played.actionCounts.length);
      return startPlay(played, { learners, rng: rng.child("play"), rounds, regret });
    },
  };
}

function describeMarket(source: MarketSource, catalogues: number[][], rng: Rng): Parameters<typeof gameMaker>[0] {
  if ("game" in source) return source.game;
  const rules = { k: parameters.k.default, beta: parameters.beta.default };
  if ("population" in source) {
    const { population, creators, clusters, users, delta = parameters.delta.default } = source;
    const drawn =
      population === "trend"
        ? trendPopulation(rng.child("population"), { clusters, users, trendRelevance: delta })
        : clusterPopulation(rng.child("population"), { clusters, users });
    return { ...rules, ...drawn, creators };
  }
  // Relevance is predicted for the catalogues' items alone.
  const wanted = Int32Array.from(new Set(catalogues.flat())).sort();
  return { ...rules, relevance: predictedRelevance(source.embeddings, source.rule, wanted), creators: catalogues };
}
