import { checkNumber } from "@counterplay/checks";
import type { BanditLearner, LearnerFactory } from "./learner.js";
import { LossBandit } from "./loss-bandit.js";
import { checkedFactory, checkOptions } from "./options.js";
import { portableExp } from "./portable-exp.js";

export interface Exp3IxOptions {
  /** A fixed η, for rewards as shares of the highest so far. The default is √(2 ln k / (k t)) in round t of k actions. */
  readonly learningRate?: number;
}

/** Exp3-IX (Neu), with γ = η / 2. It explores by underestimating losses, and its regret is low with high probability. */
export function exp3Ix(options: Exp3IxOptions = {}): LearnerFactory<BanditLearner> {
  const { learningRate } = checkOptions("exp3-ix", options, exp3Ix.takes);
  if (learningRate !== undefined) checkNumber("learningRate", learningRate, { min: 0 });
  return checkedFactory(({ actions, rng }) => {
    // This learner amplifies rounding, so it keeps clear of the last bits in which engines' exp and log differ.
    const firstRate = Math.sqrt((2 * Math.fround(Math.log(actions))) / actions);
    return new LossBandit(actions, rng, {
      rate: (round) => learningRate ?? firstRate / Math.sqrt(round),
      estimate: (loss, probability, rate) => loss / (probability + rate / 2),
      weight: (lag) => portableExp(-lag),
      // Exponential weights have the same shares from any origin, so it moves only to keep them from underflow.
      offset: () => 0,
      leastTotal: 1e-100,
    });
  });
}
exp3Ix.takes = ["learningRate"] as const;
