// counterplay simulate examples/game.yaml --plugin examples/learner.ts --learner greedy --exploration 0.05
import type { PluginLearner } from "@counterplay/creator-studies";
import { integer } from "@counterplay/rng";

/** Makes the item that has paid best on average, and now and then one at random. */
const greedy: PluginLearner = ({ actions, rng }, { exploration = 0.1 } = {}) => {
  // An item that has not been tried counts as the best, so each is tried once.
  const means = new Float64Array(actions).fill(Number.MAX_VALUE);
  const tries = new Float64Array(actions);
  const best = (): number => means.reduce((leader, mean, item) => (mean > means[leader] ? item : leader), 0);
  let made = 0;
  return {
    act() {
      made = rng.uniform() < exploration ? integer(rng, actions) : best();
      return made;
    },
    update(reward: number) {
      means[made] = (means[made] * tries[made] + reward) / ++tries[made];
    },
    strategy: () => means.map((_, item) => exploration / actions + (item === best() ? 1 - exploration : 0)),
  };
};

export const learners = { greedy: Object.assign(greedy, { takes: ["exploration"] as const }) };
