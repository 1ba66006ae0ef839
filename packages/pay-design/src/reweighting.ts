import { type ContentGame, type SettledContent, settleContent } from "@counterplay/content-game";
import { cross, mean } from "d3-array";
import type { Switch, TrialJob } from "./market.js";
import { movedBetween, sharesOf } from "./pay-moved.js";

const UPDATES = 8;
const ROUNDS_BETWEEN = 3;

export interface Tuning {
  readonly alpha: number;
  readonly clip: number;
}

export const TUNINGS: readonly Tuning[] = cross([0.3, 0.6, 1, 2, 4], [2, 5], (alpha, clip) => ({
  alpha,
  clip,
}));

/**
 * Adaptive re-weighting (Yao et al., 2024): again and again, multiply each user's weight in pay by exp(−α × her
 * satisfaction), normalise and clip, and let creators react. Pay moved is that of the last weights, at today's positions.
 */
export function reweight(
  { trial, game }: Switch,
  { today }: TrialJob,
  { alpha, clip }: Tuning,
): { settled: SettledContent; payMoved: number } {
  let weights = new Float64Array(game.users).fill(1);
  let weighted: ContentGame = game;
  let from = today;
  for (let update = 0; update < UPDATES; update++) {
    const { satisfactions } = game.evaluate(from);
    const usual = mean(satisfactions) as number;
    const moved = weights.map((weight, user) => weight * Math.exp(-alpha * (satisfactions[user] - usual)));
    const level = mean(moved) as number;
    weights = moved.map((weight) => Math.min(clip, Math.max(1 / clip, weight / level)));
    weighted = game.under({ payWeights: weights });
    from = settleContent(weighted, trial.rng, { from, rounds: ROUNDS_BETWEEN });
  }
  const [before, after] = [game, weighted].map((each) => sharesOf(each.evaluate(today).payoffs));
  return { settled: settleContent(weighted, trial.rng, { from }), payMoved: movedBetween(before, after) };
}
