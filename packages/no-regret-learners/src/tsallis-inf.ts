import { checkNumber } from "@counterplay/checks";
import type { BanditLearner, LearnerFactory } from "./learner.js";
import { LossBandit } from "./loss-bandit.js";
import { checkedFactory, checkOptions } from "./options.js";

const TOLERANCE = 1e-4;

export interface TsallisInfOptions {
  /** A fixed η, for rewards as shares of the highest so far. The default is 2 / √t in round t. */
  readonly learningRate?: number;
}

/**
 * Tsallis-INF (Zimmert and Seldin) with α = 1/2 and importance weights. Its regret is of the best possible order both
 * against an adversary and when rewards are stationary.
 */
export function tsallisInf(options: TsallisInfOptions = {}): LearnerFactory<BanditLearner> {
  const { learningRate } = checkOptions("tsallis-inf", options, tsallisInf.takes);
  if (learningRate !== undefined) checkNumber("learningRate", learningRate, { min: 0 });
  return checkedFactory(
    ({ actions, rng }) =>
      new LossBandit(actions, rng, {
        rate: (round) => learningRate ?? 2 / Math.sqrt(round),
        estimate: (loss, probability) => loss / probability,
        weight,
        offset,
        // Dividing the weights by a sum W gives the exact strategy for the rate η√W, here within 2% of η.
        leastTotal: 0.96,
      }),
  );
}
tsallisInf.takes = ["learningRate"] as const;

function weight(lag: number): number {
  return 4 / (lag * lag);
}

/**
 * The offset at which the weights sum to 1. At 2 the leader's alone is 1. From there Newton's method on 1 / √sum, which
 * is concave and nearly straight, rises to the root in a few steps.
 */
function offset(lags: Float64Array): number {
  for (let offset = 2; ; ) {
    let sum = 0;
    let slope = 0;
    for (let action = 0; action < lags.length; action++) {
      const root = 2 / (lags[action] + offset);
      sum += root * root;
      slope += root * root * root;
    }
    if (!(sum > 1 + TOLERANCE)) return offset;
    offset += (2 * sum * (Math.sqrt(sum) - 1)) / slope;
  }
}
