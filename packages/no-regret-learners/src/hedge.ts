import { checkNumber } from "@counterplay/checks";
import type { Rng } from "@counterplay/rng";
import type { FullFeedbackLearner, LearnerFactory } from "./learner.js";
import { Lottery } from "./lottery.js";
import { checkedFactory, checkOptions } from "./options.js";

/** A weight below exp(−this) is lost in rounding beside the leader's. */
const HOPELESS = 40;
/** `DECAYS` holds exp(−lag) at this many points for each unit of lag. */
const STEPS = 64;
const DECAYS = Float64Array.from({ length: HOPELESS * STEPS + 1 }, (_, step) => Math.exp(-step / STEPS));

export interface HedgeOptions {
  /** A fixed η. By default it is tuned in play as in AdaHedge, which needs no horizon and suits any scale of reward. */
  readonly learningRate?: number;
}

/** Hedge: plays each action in proportion to exp(η × its total reward). */
export function hedge(options: HedgeOptions = {}): LearnerFactory<FullFeedbackLearner> {
  const { learningRate } = checkOptions("hedge", options, hedge.takes);
  if (learningRate !== undefined) checkNumber("learningRate", learningRate, { min: 0 });
  return checkedFactory(({ actions, rng }) => new Hedge(actions, rng, learningRate));
}
hedge.takes = ["learningRate"] as const;

class Hedge implements FullFeedbackLearner {
  readonly feedback = "full";
  /** AdaHedge's Δ: by how much the soft maximum of the totals has outgrown the expected rewards. */
  private mixabilityGap = 0;
  /** ln(mean of exp(η × total)) / η, at the present η. */
  private softMaximum = 0;
  private readonly totals: Float64Array;
  private readonly weights: Float64Array;
  private readonly lottery: Lottery;
  private readonly rng: Rng;
  private readonly fixedRate: number | undefined;

  constructor(actions: number, rng: Rng, fixedRate: number | undefined) {
    this.totals = new Float64Array(actions);
    this.weights = new Float64Array(actions);
    this.lottery = new Lottery(actions);
    this.rng = rng;
    this.fixedRate = fixedRate;
  }

  act(): number {
    return this.lottery.find(this.rng.uniform());
  }

  update(rewards: Float64Array): void {
    const { totals, lottery, fixedRate } = this;
    let best = -Infinity;
    for (let action = 0; action < totals.length; action++) {
      const total = totals[action] + rewards[action];
      totals[action] = total;
      if (total > best) best = total;
    }
    const rate = fixedRate ?? this.tunedRate();
    const softMaximum = this.weigh(best, rate);
    if (fixedRate === undefined) {
      this.mixabilityGap += Math.max(0, softMaximum - this.softMaximum - lottery.mean(rewards));
      this.softMaximum = this.tunedRate() === rate ? softMaximum : this.weigh(best, this.tunedRate());
    }
    lottery.set(this.weights);
  }

  strategy(): Float64Array {
    return this.lottery.probabilities();
  }

  private tunedRate(): number {
    const { mixabilityGap, totals } = this;
    return mixabilityGap > 0 && totals.length > 1 ? Math.log(totals.length) / mixabilityGap : Infinity;
  }

  /** Fills `weights`, and returns the soft maximum. */
  private weigh(best: number, rate: number): number {
    const { totals, weights } = this;
    let sum = 0;
    for (let action = 0; action < totals.length; action++) {
      const lag = totals[action] === best ? 0 : rate * (best - totals[action]);
      const weight = lag < HOPELESS ? decay(lag) : 0;
      weights[action] = weight;
      sum += weight;
    }
    return best + Math.log(sum / totals.length) / rate;
  }
}

/** exp(−lag) for a lag from 0 to `HOPELESS`, to about 1e-15. `Math.exp` is a call that takes several times as long. */
function decay(lag: number): number {
  const step = (lag * STEPS + 0.5) | 0;
  const x = step / STEPS - lag;
  return DECAYS[step] * (1 + x * (1 + x * (1 / 2 + x * (1 / 6 + x * (1 / 24 + x * (1 / 120))))));
}
