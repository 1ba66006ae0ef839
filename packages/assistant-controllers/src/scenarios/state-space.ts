import { checkInteger, checkKeys, checkNumber } from "@counterplay/checks";
import { checkModel, kalman } from "@counterplay/forecasters";
import { normal } from "@counterplay/rng";
import type { Scenario } from "../environment.js";

export interface StateSpaceOptions {
  /** How the outcome answers the forecast (β). It is negative when people avoid crowds. */
  readonly beta: number;
  /** How the outcome follows the hidden state (γ). The default is 1. */
  readonly gamma?: number;
  /** The variance of the state's daily step (var_X). */
  readonly drift: number;
  /** The variance of the outcome's noise (var_Y). The default is 1. */
  readonly noise?: number;
  /** The mean of the first state (X⁰). The default is 0. */
  readonly mean?: number;
  /** The variance of the first state. The default is the one at which the Kalman filter settles. */
  readonly variance?: number;
  /** Independent copies of the model. The default is 1. */
  readonly slots?: number;
}

export interface SteadyState {
  /** The variance of the state's estimate (Σ). */
  readonly variance: number;
  /** The best α for Expodamp. */
  readonly alpha: number;
  /** The least mean squared error of any controller, in each slot. */
  readonly mse: number;
}

const KEYS = ["beta", "gamma", "drift", "noise", "mean", "variance", "slots"] as const;

/** Where the Kalman filter of a state-space model settles. */
export function steadyState(options: StateSpaceOptions): SteadyState {
  const { beta, gamma = 1, drift, noise = 1 } = checkKeys("steadyState", options, KEYS);
  checkModel({ beta, gamma, drift, noise, variance: 0 });
  const step = gamma ** 2 * drift;
  const spread = (step + Math.sqrt(step ** 2 + 4 * step * noise)) / 2;
  const gain = spread === 0 ? 0 : spread / (spread + noise);
  return { variance: spread / gamma ** 2, alpha: gain / (1 - beta), mse: spread + noise };
}

/** Assumption 1: X walks at random, and Y = β·A + γ·X + noise. Its oracle is the true Kalman filter. */
export function stateSpace(options: StateSpaceOptions): Scenario {
  checkKeys("stateSpace", options, KEYS);
  const { beta, gamma = 1, drift, noise = 1, mean = 0, variance = steadyState(options).variance, slots = 1 } = options;
  const series = { slots: checkInteger("slots", slots, { min: 1, max: 10_000 }), signals: 1 };
  const oracle = kalman({ beta, gamma, drift, noise, mean: checkNumber("mean", mean), variance });
  return {
    series,
    historyDays: 0,
    start(rng) {
      let states: number[] = Array(slots).fill(mean);
      let noises: number[] = [];
      let stepVariance = variance;
      const expected = (shown: readonly number[] | null): number[] =>
        states.map((state, slot) => (shown ? beta * shown[slot] + gamma * state : (gamma * state) / (1 - beta)));
      return {
        nextDay() {
          states = states.map((state) => normal(rng, state, Math.sqrt(stepVariance)));
          noises = states.map(() => normal(rng, 0, Math.sqrt(noise)));
          stepVariance = drift;
          return 0;
        },
        respond: (shown) => expected(shown).map((value, slot) => value + noises[slot]),
        expected,
        oracle: () => oracle(series),
      };
    },
  };
}

export type LinearOptions = Partial<Pick<StateSpaceOptions, "beta" | "drift">>;

/** The state-space model with one slot, γ = 1 and noise of variance 1. Its values can be negative. */
export function linear(options: LinearOptions = {}): Scenario {
  const { beta = -3, drift = 0.1 } = checkKeys("linear", options, ["beta", "drift"]);
  return stateSpace({ beta, drift });
}
