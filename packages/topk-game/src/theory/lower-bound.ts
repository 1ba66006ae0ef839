import { checkKeys, InputError } from "@counterplay/checks";
import { checkRules } from "@counterplay/ranked-lists";
import { checkCreators, type ReadyGame } from "./ready-game.js";

export interface CrowdingOptions {
  /** n */
  readonly creators: number;
  readonly k: number;
  readonly beta: number;
}

/** Theorem 4: the price of anarchy of `crowdingGame` is at least this. Null outside the theorem's terms. */
export function poaLowerBound(options: CrowdingOptions): number | null {
  const { creators, k, beta } = checkKeys("poaLowerBound", options, ["creators", "k", "beta"]);
  checkRules({ k, beta });
  checkCreators(creators, 1);
  const isInTerms = creators > 2 && k < creators && beta <= 1 && beta <= 1 / (5 * Math.log(k));
  return isInTerms ? (creators - 1) / creators + 1 / (1 + 5 * beta * Math.log(k)) : null;
}

/** Theorem 4's instance: one large cluster and n − 1 small ones. All creators on item 0 is an equilibrium. */
export function crowdingGame(options: CrowdingOptions): ReadyGame {
  const { creators, k, beta } = checkKeys("crowdingGame", options, ["creators", "k", "beta"]);
  if (poaLowerBound(options) === null) {
    throw new InputError(
      `Theorem 4 does not cover ${creators} creators with k = ${k} and beta = ${beta}. ` +
        "Use 3 or more creators, k below their number, and beta of at most 1 and 1 / (5 log k).",
    );
  }
  const clusters = Array.from({ length: creators }, (_, cluster) => cluster);
  return {
    relevance: clusters.map((item) => clusters.map((cluster) => Number(item === cluster))),
    userWeights: clusters.map((cluster) => (cluster === 0 ? creators : 1 + beta * Math.log(k))),
    creators,
    k,
    beta,
    incentive: "engagement",
  };
}
