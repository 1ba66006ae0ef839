import { checkNumber } from "@counterplay/checks";
import { integer } from "@counterplay/rng";
import { bestAction } from "./best-action.js";
import type { BanditLearner, FullFeedbackLearner, LearnerFactory } from "./learner.js";
import { checkedFactory, checkOptions } from "./options.js";

export interface BestResponseOptions {
  /**
   * The chance of repeating the last action regardless. The default, 1 − 1 / players, lets one player a round respond
   * on average. With 0 all respond at once, and so tend to jump to the same action together, for ever.
   */
  readonly inertia?: number;
}

/** Starts at random, then plays what would have paid most in the last round. Its regret can grow linearly. */
export function bestResponder(options: BestResponseOptions = {}): LearnerFactory<FullFeedbackLearner> {
  const { inertia } = checkOptions("best-response", options, bestResponder.takes);
  if (inertia !== undefined) checkNumber("inertia", inertia, { min: 0, max: 1 });
  return checkedFactory(({ actions, rng, players = 1 }) => {
    const stay = inertia ?? 1 - 1 / players;
    let action = integer(rng, actions);
    return {
      feedback: "full",
      act: () => action,
      update(rewards) {
        if (rng.uniform() >= stay) action = bestAction(rewards, action);
      },
      strategy: () => new Float64Array(actions).fill(1, action, action + 1),
    };
  });
}
bestResponder.takes = ["inertia"] as const;

/** Picks uniformly at random and learns nothing. */
export function uniform(options: object = {}): LearnerFactory<BanditLearner> {
  checkOptions("uniform", options, []);
  return checkedFactory(({ actions, rng }) => ({
    act: () => integer(rng, actions),
    update(): void {},
    strategy: () => new Float64Array(actions).fill(1 / actions),
  }));
}
