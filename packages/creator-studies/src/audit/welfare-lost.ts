import { sum } from "d3-array";
import type { SettledScore } from "./types.js";

/** The share of the best welfare that settled creators' users go without, or null if nothing is relevant to anyone. */
export function settledLoss(
  scores: readonly SettledScore[],
  best = sum(scores, ({ optimum }) => optimum),
): number | null {
  if (scores.every(({ optimumRelevance }) => optimumRelevance === 0)) return null;
  return Math.max(0, 1 - sum(scores, ({ welfare }) => welfare) / best);
}
