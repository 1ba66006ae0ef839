import { checkNumber } from "@counterplay/checks";
import type { Rng } from "@counterplay/rng";
import type { BanditLearner, LearnerFactory } from "./learner.js";
import { checkedFactory, checkOptions } from "./options.js";
import { Softmax } from "./softmax.js";

/** Gains stop here, so that scores stay finite however long play lasts. */
const LARGEST_GAIN = 1e290;

export interface Exp3Options {
  /** η. The default is 0.1. */
  readonly learningRate?: number;
  /** ε, the share of rounds in which the action is picked uniformly. The default is 0.1. */
  readonly exploration?: number;
}

/** Exp3, as in Algorithm 3 of Yao et al. (2023). A round takes time logarithmic in the number of actions. */
export function exp3(options: Exp3Options = {}): LearnerFactory<BanditLearner> {
  const { learningRate = 0.1, exploration = 0.1 } = checkOptions("exp3", options, exp3.takes);
  checkNumber("learningRate", learningRate, { min: 0 });
  checkNumber("exploration", exploration, { min: 0, max: 1 });
  return checkedFactory(({ actions, rng }) => new Exp3(actions, rng, learningRate, exploration));
}
exp3.takes = ["learningRate", "exploration"] as const;

class Exp3 implements BanditLearner {
  private action = 0;
  /** Uniform in [0, 1), and independent of all that has been played. */
  private draw = 0;
  private readonly actions: number = 0;
  private readonly learningRate: number = 0;
  /** 1 − ε. */
  private readonly exploitation: number = 0;
  /** ε / k: the probability that exploration gives to each action. */
  private readonly floor: number = 0;
  private readonly rng: Rng;
  private readonly softmax: Softmax;

  constructor(actions: number, rng: Rng, learningRate: number, exploration: number) {
    this.actions = actions;
    this.learningRate = learningRate;
    this.exploitation = 1 - exploration;
    this.floor = exploration / actions;
    this.rng = rng;
    this.draw = rng.uniform();
    this.softmax = new Softmax(actions);
  }

  /** One draw decides everything: the unit interval holds the leader, then the followers, then exploration. */
  act(): number {
    const { softmax, exploitation, draw } = this;
    const leaderEnd = exploitation * softmax.leaderShare;
    if (draw < leaderEnd) {
      this.action = softmax.leader;
      // Within the leader's part the draw is still uniform, so stretching it serves the next round too.
      this.draw = draw / leaderEnd;
    } else {
      this.action =
        draw < exploitation
          ? softmax.findFollower((draw - leaderEnd) / (exploitation - leaderEnd))
          : Math.min((draw - exploitation) / this.floor, this.actions - 1) | 0;
      this.draw = this.rng.uniform();
    }
    return this.action;
  }

  update(reward: number): void {
    const gain = (this.learningRate * reward) / this.probability(this.action);
    this.softmax.add(this.action, gain >= 0 && gain <= LARGEST_GAIN ? gain : limitGain(reward));
  }

  strategy(): Float64Array {
    return Float64Array.from({ length: this.actions }, (_, action) => this.probability(action));
  }

  private probability(action: number): number {
    return this.exploitation * this.softmax.share(action) + this.floor;
  }
}

function limitGain(reward: number): number {
  checkNumber("reward", reward, { min: 0 });
  return LARGEST_GAIN;
}
