import type { Interval } from "@counterplay/statistics";
import { sum } from "d3-array";
import type { SettledScore } from "./types.js";

/** The share of the best welfare that users go without. */
export function welfareLost(pota: Interval): Interval {
  return { low: Math.max(0, 1 - 1 / pota.low), high: Math.max(0, 1 - 1 / pota.high) };
}

/** The same over some trials of settled creators, or null if nothing that they can make is relevant to anyone. */
export function settledLoss(
  scores: readonly SettledScore[],
  best = sum(scores, ({ optimum }) => optimum),
): number | null {
  if (scores.every(({ optimumRelevance }) => optimumRelevance === 0)) return null;
  return Math.max(0, 1 - sum(scores, ({ welfare }) => welfare) / best);
}
