import { checkInteger, checkKeys, checkNumber } from "@counterplay/checks";
import { logSumExp } from "@counterplay/gumbel-choice";
import { checkRules } from "@counterplay/ranked-lists";
import { smoothness } from "../poa-bound.js";

export interface LearningOutcome {
  readonly beta: number;
  readonly k: number;
  /** n */
  readonly creators: number;
  /** The sum of the users' weights. */
  readonly totalWeight: number;
  /** R(T) / T: the largest regret of any creator, in pay a round. */
  readonly regretPerRound: number;
}

/**
 * Corollary 5: in Theorem 3's terms, the optimum is at most this many times the average welfare of repeated play.
 * It needs a floor under welfare, β log K for each user, and is null where that floor is 0.
 */
export function potaBound(outcome: LearningOutcome): number | null {
  const { beta, k, creators, totalWeight, regretPerRound } = checkKeys("potaBound", outcome, [
    "beta",
    "k",
    "creators",
    "totalWeight",
    "regretPerRound",
  ]);
  const c = smoothness(beta, k);
  const leastWelfare = checkNumber("totalWeight", totalWeight, { min: 0 }) * beta * Math.log(k);
  // The proof scales regret by a ratio that is at least 1, which is safe only for regret of 0 or more.
  const regret = Math.max(0, checkNumber("regretPerRound", regretPerRound));
  const bound = 1 + (1 + (checkInteger("creators", creators, { min: 1 }) * regret) / leastWelfare) / c;
  return Number.isFinite(bound) ? bound : null;
}

/** Corollary 7: no other way to fill K places raises the worst equilibrium by more than this share of the optimum. */
export function policyGainBound(beta: number, k: number): number {
  const rate = 1 / checkRules({ k, beta }).beta;
  if (rate === Infinity) return 1;
  // log(b + K), with b = e^(1/β) − 1.
  const logSum = logSumExp([rate, Math.log(k - 1)]);
  return 1 / (1 + k * (logSum * Math.exp(-logSum)));
}
