import { findOptimum } from "@counterplay/finite-game";
import type { TrajectoryPoint } from "@counterplay/no-regret-learners";
import { createRng, type Rng } from "@counterplay/rng";
import type { Market } from "@counterplay/topk-game";
import { resolveIncentive } from "../plugins/incentives.js";
import type { Progress } from "../tasks/index.js";
import { catalogueMarket, drawCatalogues, type KnownModel } from "./catalogues.js";
import { itemsAt } from "./choices.js";
import { budgetOf, meanOverPlay, playSampling } from "./learning.js";
import { relevanceRule } from "./relevance.js";
import { bestRelevance, settleAndScore } from "./settling.js";
import type { AuditSettings, SettledScore, TrialScore } from "./types.js";

/** A graded response costs milliseconds, and on MovieLens three times as many found under 0.03% more welfare. */
const GRADED_SEARCH = { responses: 40 };

export interface TrialInput extends KnownModel {
  readonly settings: AuditSettings;
  readonly trial: number;
}

/** One trial of one setting. */
export interface Outcome {
  readonly score: TrialScore;
  readonly bound: number | null;
  /** Per user. */
  readonly trajectory: readonly TrajectoryPoint[];
  readonly settled: SettledScore;
  /** Each settled creator's pay. */
  readonly payoffs: readonly number[];
  /** Equally likely choices of an item for each settled creator. */
  readonly made: readonly Int32Array[];
  readonly atOptimum: Int32Array;
}

/** A trial's catalogues and random numbers. Every setting gets the same, so that settings can be compared within it. */
export function drawTrial(input: TrialInput): { rng: Rng; catalogues: number[][]; market: Market } {
  const { embeddings, known, settings, trial } = input;
  const rng = createRng(settings.seed).child("trial", trial);
  const catalogues = drawCatalogues(known, settings, rng);
  return { rng, catalogues, market: catalogueMarket(embeddings, relevanceRule(settings), catalogues) };
}

/** Plays every list length under every incentive, in that order, on one draw of the catalogues. */
export function playTrial(input: TrialInput, progress: Progress): Outcome[] {
  const { settings } = input;
  const { beta, noise, incentives } = settings;
  const { rng, catalogues, market } = drawTrial(input);
  const users = input.embeddings.users.rows;

  return settings.k.flatMap((k, kIndex) => {
    const reportFor =
      (step: number): Progress =>
      (fraction) =>
        progress((kIndex + (step + fraction) / (incentives.length + 1)) / settings.k.length);
    const engagement = market.game({ k, beta, noise });
    // Pay moves creators, but not what a given choice of items is worth to users.
    const optimum = findOptimum(engagement, rng.child("optimum", k), settings.threshold === null ? GRADED_SEARCH : {});
    const reference = playSampling(engagement, settings, rng.child("play"), reportFor(0));
    const onBudget = budgetOf(engagement, reference);
    return incentives.map((incentive, index) => {
      const report = reportFor(index + 1);
      const game = market.game({ k, beta, noise, incentive: resolveIncentive(incentive) });
      const settled = settleAndScore(market, game, optimum, rng, () => report(0));
      const played =
        game.incentive === "engagement" ? reference : playSampling(onBudget(game), settings, rng.child("play"), report);
      report(1);
      return {
        score: {
          welfare: played.averageWelfare / users,
          bestRelevance: meanOverPlay(played, bestRelevance(market)),
          optimum: optimum.welfare / users,
          upperBound: (optimum.upperBound as number) / users,
        },
        bound: game.poaBound,
        trajectory: played.trajectory.map(({ round, welfare }) => ({ round, welfare: welfare / users })),
        settled: settled.score,
        payoffs: settled.payoffs,
        made: settled.profiles.map((profile) => itemsAt(profile, catalogues)),
        atOptimum: itemsAt(optimum.profile, catalogues),
      };
    });
  });
}
