import { checkKeys, checkNumber } from "@counterplay/checks";
import { checkRules } from "@counterplay/ranked-lists";
import { checkCreators, type ReadyGame } from "./ready-game.js";

/** Without noise the paper's δ₀ is 0, where the bland item attracts nobody. Any more than that will do. */
const BLAND_WITHOUT_NOISE = 0.01;

export interface ExposureTrapOptions {
  readonly k: number;
  /** At most 0.14 and 1 / (5 log K). */
  readonly beta: number;
  /** n. The default is K + 1. */
  readonly creators?: number;
  /** δ. The default is the paper's δ₀, or 0.01 at β = 0. */
  readonly blandRelevance?: number;
}

/**
 * Proposition 6's instance, where exposure pay loses over half of the welfare. The first creator can delight one of
 * two users (action 0) or mildly please both (action 1), and does the second. The others' one item pleases nobody.
 */
export function exposureTrap(options: ExposureTrapOptions): ReadyGame {
  const {
    k,
    beta,
    creators = k + 1,
    blandRelevance,
  } = checkKeys("exposureTrap", options, ["k", "beta", "creators", "blandRelevance"]);
  checkRules({ k, beta });
  checkNumber("beta", beta, { min: 0, max: Math.min(0.14, 1 / (5 * Math.log(k))) });
  const bland = checkNumber("blandRelevance", blandRelevance ?? temptingRelevance(beta, k), { above: 0, max: 1 });
  return {
    relevance: [
      [0, 0],
      [1, 0],
      [bland, bland],
    ],
    creators: Array.from({ length: checkCreators(creators, 2) }, (_, creator) => (creator === 0 ? [1, 2] : [0])),
    k,
    beta,
    incentive: "exposure",
  };
}

/** δ₀, at which e^(δ/β) + K − 1 is the harmonic mean of K and b + K. */
function temptingRelevance(beta: number, k: number): number {
  if (beta === 0) return BLAND_WITHOUT_NOISE;
  return beta * Math.log(2 / (1 / k + 1 / (Math.expm1(1 / beta) + k)) - k + 1);
}
