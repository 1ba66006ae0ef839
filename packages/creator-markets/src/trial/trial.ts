import { clusterPopulation, predictedRelevance, trendPopulation } from "@counterplay/datasets";
import { findOptimum, type Game, type Optimum, type Profile, type TableGame } from "@counterplay/finite-game";
import { type LearnerOptions, type Play, type Settled, settle, startPlay } from "@counterplay/no-regret-learners";
import { createRng, type Rng } from "@counterplay/rng";
import type { TopKGame } from "@counterplay/topk-game";
import { mean } from "d3-array";
import { type GameMaker, gameMaker } from "../game-file/build.js";
import type { GameDescription, RuleOverrides } from "../game-file/description.js";
import type { CreatorCatalogue } from "../names/catalogue.js";
import { resolveLearners } from "../names/learners.js";
import { parameters } from "../parameters.js";
import { drawCatalogues } from "./catalogues.js";
import { type Model, relevanceRule, sampleUsers } from "./model.js";
import { type MarketTerms, MOST_DENSE_CREATORS } from "./platform.js";
import { shortlistsOf } from "./shortlists.js";

export const USUAL_RULES = { k: parameters.k.default, beta: parameters.beta.default };
/** A graded response costs milliseconds, and on MovieLens three times as many found under 0.03% more welfare. */
const GRADED_SEARCH = { responses: 40 };
/** Shortlists of this depth serve all the usual list lengths. */
const LEAST_DEPTH = 8;
/** The gap of no-regret play costs a response for each creator and round. */
const MOST_CYCLING_RESPONSES = 100_000;

/** A platform's model, with its own creators or random catalogues of its items. */
export interface ModelSource {
  readonly model: Model;
  readonly terms: MarketTerms;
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
  /** What real creators make today. */
  readonly today?: Profile;
  /** Rules that are left out are the game file's, or else the defaults. */
  game(rules?: RuleOverrides): Played;
  /** Worked out once for each list length and noise, since pay does not change what a profile is worth to users. */
  optimum(rules?: RuleOverrides): Optimum;
  /** From today, or else from a random start. */
  settle(game: Game, onPass?: () => void): Settled;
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
  const { model, terms } = source as Partial<ModelSource>;
  const catalogues = model && terms ? drawCatalogues(model.platform, terms, rng) : [];
  const today = model?.platform.creators && catalogues.map(() => 0);
  const hasShortlists = today !== undefined && today.length > MOST_DENSE_CREATORS;
  const game =
    "model" in source
      ? modelGames(source, catalogues, hasShortlists, rng, catalogue)
      : gameMaker("game" in source ? source.game : drawPopulation(source, rng), catalogue);
  const optima = new Map<string, Optimum>();

  function settleFromToday(played: Game, onPass?: () => void): Settled {
    const rounds = Math.min(2000, Math.ceil(MOST_CYCLING_RESPONSES / played.actionCounts.length));
    return settle(played, rng.child("settle"), { from: today, rounds, onPass });
  }

  function search(rules: RuleOverrides): Optimum {
    const plain = game({ ...rules, incentive: "engagement" });
    const stream = rng.child("optimum", "k" in plain ? plain.k : 0);
    if (!hasShortlists) return findOptimum(plain, stream, terms?.threshold === null ? GRADED_SEARCH : {});
    // Under marginal pay, each best response raises welfare.
    const { welfare, distribution } = settleFromToday(game({ ...rules, incentive: "marginal" }));
    const profile = Array.from(distribution[0].profile);
    return { welfare, profile, upperBound: (plain as TopKGame).welfareUpperBound(profile), exact: false };
  }

  return {
    rng,
    catalogues,
    today,
    game,
    optimum({ k, beta, noise } = {}) {
      const key = `${k} ${beta} ${noise}`;
      if (!optima.has(key)) optima.set(key, search({ k, beta, noise }));
      return optima.get(key) as Optimum;
    },
    settle: settleFromToday,
    play(played, settings) {
      const { learner, rounds, regret } = settings;
      const learners = resolveLearners(learner, settings, catalogue)(played.actionCounts.length);
      return startPlay(played, { learners, rng: rng.child("play"), rounds, regret });
    },
  };
}

/** As a share of a creator's mean pay. */
export function relativeGap({ gap, payoffs }: Settled): number {
  return gap && gap / Math.max(gap, mean(payoffs, Math.abs) as number);
}

function drawPopulation(source: PopulationSource, rng: Rng): Parameters<typeof gameMaker>[0] {
  const { population, creators, clusters, users, delta = parameters.delta.default } = source;
  const drawn =
    population === "trend"
      ? trendPopulation(rng.child("population"), { clusters, users, trendRelevance: delta })
      : clusterPopulation(rng.child("population"), { clusters, users });
  return { ...USUAL_RULES, ...drawn, creators };
}

function modelGames(
  { model, terms }: ModelSource,
  creators: number[][],
  hasShortlists: boolean,
  rng: Rng,
  catalogue?: CreatorCatalogue,
): GameMaker {
  const { embeddings } = sampleUsers(model, terms.sampledUsers, rng.child("users"));
  const rule = relevanceRule(model.platform, terms);
  if (!hasShortlists) {
    // Relevance is predicted for the catalogues' items alone.
    const relevance = predictedRelevance(embeddings, rule, Int32Array.from(new Set(creators.flat())).sort());
    return gameMaker({ ...USUAL_RULES, relevance, creators }, catalogue);
  }
  const byDepth: GameMaker[] = [];
  return (rules = {}) => {
    const depth = Math.max(LEAST_DEPTH, Number(rules.k ?? USUAL_RULES.k) + 1);
    byDepth[depth] ??= gameMaker(
      { ...USUAL_RULES, relevance: shortlistsOf(embeddings, rule, creators, depth), creators },
      catalogue,
    );
    return byDepth[depth](rules);
  };
}
