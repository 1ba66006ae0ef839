import { inFile } from "@counterplay/checks";
import {
  type ContentGame,
  type ContentOptimum,
  type ContentPlayResult,
  contentGame,
  findContentOptimum,
  type Position,
  type Positions,
  playContent,
  randomDirection,
  type SettledContent,
  settleContent,
  stepFrom,
} from "@counterplay/content-game";
import { createRng, type Rng, sampleDistinct } from "@counterplay/rng";
import type { LeverOptions } from "@counterplay/topk-game";
import { resolveRules } from "../game-file/build.js";
import type { ContentGameDescription, Origin, RuleOverrides } from "../game-file/description.js";
import type { CreatorCatalogue } from "../names/catalogue.js";
import { resolveContentLearners } from "../names/learners.js";
import type { Today } from "../names/policies.js";
import { ownCatalogues } from "./catalogues.js";
import type { Model } from "./model.js";
import { tastesOf } from "./taste-columns.js";
import { type ModelSource, type PlaySettings, USUAL_RULES } from "./trial.js";

/** Real creators start this far from their most popular items, so that trials differ. */
const SCATTER = 0.1;

/** A game file, or a platform's tastes: those of `users`, or else of each trial's own sample. */
export type ContentSource =
  { readonly game: ContentGameDescription & Origin } | (ModelSource & { readonly users?: readonly number[] });

/** One draw of a market for new content. All rules and learners start from the same positions in it. */
export interface ContentTrial {
  readonly rng: Rng;
  readonly start: readonly Position[];
  /** Rules that are left out are the game file's, or else the defaults. */
  game(rules?: RuleOverrides): ContentGame;
  /** Worked out once for each list length and noise. */
  optimum(rules?: RuleOverrides): ContentOptimum;
  settle(game: ContentGame, onRound?: () => void): SettledContent;
  play(game: ContentGame, settings: PlaySettings, onRound?: (round: number) => void): ContentPlayResult;
}

/** The trial of that number. The audit, simulations, sweeps and designs all come here. */
export function drawContentTrial(
  source: ContentSource,
  seed: number,
  trial: number,
  catalogue?: CreatorCatalogue,
): ContentTrial {
  const rng = createRng(seed).child("trial", trial).child("content");
  const description: ContentGameDescription & Origin =
    "game" in source
      ? source.game
      : describeTastes(source, source.users ?? usersWithTastes(source.model, source.terms.sampledUsers, rng));
  const { file, userWeights } = description;
  const market = inFile(file, () => contentGame({ ...description, incentive: undefined }));
  const start = startsOf(source, market, rng.child("start"));
  const settle: ContentTrial["settle"] = (game, onRound) => settleContent(game, rng, { from: start, onRound });
  function today(rules: LeverOptions): Today {
    const current = market.under(rules);
    return todayAt(current, settle(current), userWeights);
  }
  const game: ContentTrial["game"] = (rules = {}) =>
    inFile(file, () => market.under(resolveRules(description, rules, today, catalogue)));
  const optima = new Map<string, ContentOptimum>();
  return {
    rng,
    start,
    game,
    optimum({ k, beta, noise } = {}) {
      const key = `${k} ${beta} ${noise}`;
      const plain = game({ k, beta, noise, incentive: "marginal" });
      if (!optima.has(key)) optima.set(key, findContentOptimum(plain, rng.child("optimum"), { from: start }));
      return optima.get(key) as ContentOptimum;
    },
    settle,
    play(played, settings, onRound) {
      const learners = resolveContentLearners(settings.learner, settings, catalogue)(played.creators);
      const options = { learners, rng: rng.child("play"), rounds: settings.rounds, from: start };
      return playContent(played, options, ({ round }) => onRound?.(round));
    },
  };
}

export function todayAt(game: ContentGame, positions: Positions, userWeights?: ArrayLike<number>): Today {
  return {
    payoffs: (pay) => game.under(pay).evaluate(positions).payoffs,
    satisfactions: () => game.evaluate(positions).satisfactions,
    payWeights: game.rules.payWeights ?? userWeights,
  };
}

/** At most so many users in random order, less those of whose tastes the model knows nothing. */
export function usersWithTastes({ embeddings: { users }, tasteColumns }: Model, most: number, rng: Rng): number[] {
  const drawn = sampleDistinct(rng.child("users"), users.rows, Math.min(users.rows, most));
  return drawn.filter((user) => tastesOf(users, user, tasteColumns).some(Boolean));
}

function describeTastes({ model, terms }: ModelSource, users: readonly number[]): ContentGameDescription {
  const tastes = users.map((user) => tastesOf(model.embeddings.users, user, model.tasteColumns));
  return { ...USUAL_RULES, tastes, creators: terms.creators };
}

function startsOf(source: ContentSource, market: ContentGame, rng: Rng): Position[] {
  const random = market.randomPositions(rng);
  if ("game" in source || !source.model.platform.creators) return random;
  const { platform, embeddings, tasteColumns } = source.model;
  return ownCatalogues(platform, source.terms).map(([item], creator) => {
    const tastes = tastesOf(embeddings.items, item, tasteColumns);
    const length = Math.hypot(...tastes);
    return length > 0 ? stepFrom(tastes, randomDirection(rng, tastes.length), SCATTER * length) : random[creator];
  });
}
