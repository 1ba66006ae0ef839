import { checkKeys, checkNumber, InputError } from "@counterplay/checks";
import type { ControllerFactory, Day } from "../controller.js";
import { bounded, type PerSlot, perSlot } from "../series.js";
import { normalise } from "../vectors.js";

/** Assumption 1, in each slot: X walks at random, and Y = β·A + γ·X + noise. */
export interface KalmanOptions {
  /** How the outcome answers the forecast (β). Left out, it is learned. */
  readonly beta?: number;
  /** How the outcome follows the hidden state (γ). The default is 1. */
  readonly gamma?: number;
  /** The variance of the state's daily step (var_X). Left out, its ratio to the noise is learned. */
  readonly drift?: number;
  /** The variance of the outcome's noise (var_Y). The default is 1. */
  readonly noise?: number;
  /** The mean of the first state (X⁰). Left out, each slot starts from its first outcome. */
  readonly mean?: PerSlot;
  /** The variance of the first state (Σ⁰), used with `mean`. The default is 1. */
  readonly variance?: number;
}

/** The filter of one candidate model. */
interface Filter {
  readonly beta: number;
  readonly drift: number;
  readonly logPrior: number;
  readonly means: Day;
  readonly variances: readonly number[];
  /** Sums over the innovations so far: their number, their standardised squares and their log variances. */
  readonly count: number;
  readonly squares: number;
  readonly logVariances: number;
}

export type KalmanState = readonly Filter[];

const BETAS = [0.8, 0.65, 0.5, 0.3, 0, -0.4, -1, -1.8, -3, -4.5, -7, -10, -15];
const DRIFT_RATIOS = [0.002, 0.01, 0.05, 0.25, 1, 5, 25];

/**
 * Proposition S1: filter the hidden state with the forecast that was really shown, and publish the forecast that would
 * come true. Where β or the drift is not given, candidates are weighted by their likelihood.
 * With nothing shown, visitors are taken to expect the right crowd by themselves.
 */
export function kalman(options: KalmanOptions = {}): ControllerFactory<KalmanState> {
  checkKeys("kalman", options, ["beta", "gamma", "drift", "noise", "mean", "variance"]);
  const { beta, gamma = 1, drift, noise = 1, mean, variance = 1 } = options;
  checkModel({ beta: beta ?? 0, gamma, drift: drift ?? 0, noise, variance });
  const drifts = drift === undefined ? DRIFT_RATIOS.map((ratio) => (ratio * (noise || 1)) / gamma ** 2) : [drift];
  return (series, saved) => {
    const means = perSlot("mean", mean, series);
    const blank = { means, variances: means.map(() => variance), count: 0, squares: 0, logVariances: 0 };
    let filters: KalmanState =
      saved ??
      (beta === undefined ? BETAS : [beta]).flatMap((candidate) => {
        const logPrior = beta === undefined ? -(Math.log(1 - candidate) ** 2) / 3 : 0;
        return drifts.map((step) => ({ ...blank, beta: candidate, drift: step, logPrior }));
      });
    /** It is asked again with each reading of a day, and ignores them. */
    let known: readonly number[] | undefined;
    return {
      forecast() {
        if (known) return { values: known.slice() };
        const weights = posterior(filters);
        const damping = filters.reduce((sum, filter, index) => sum + weights[index] * (1 - filter.beta), 0);
        const mixed = new Float64Array(series.slots);
        for (const [index, filter] of filters.entries()) {
          for (let slot = 0; slot < mixed.length; slot++) mixed[slot] += weights[index] * (filter.means[slot] ?? 0);
        }
        known = means.map((_, slot) => bounded(series, (gamma * mixed[slot]) / damping));
        return { values: known.slice() };
      },
      update(_signal, shown, outcome) {
        known = undefined;
        filters = filters.map((filter) => observe(filter, gamma, noise, shown, outcome));
      },
      save: () => filters,
    };
  };
}

/** Refuses a state-space model that has no self-fulfilling forecast, or a negative variance. */
export function checkModel(model: Required<Omit<KalmanOptions, "mean">>): void {
  if (checkNumber("beta", model.beta) === 1) {
    throw new InputError("beta must not be 1, at which no forecast comes true. Try a value below 1.");
  }
  if (checkNumber("gamma", model.gamma) === 0) throw new InputError("gamma must not be 0, which hides the state.");
  for (const name of ["drift", "noise", "variance"] as const) checkNumber(name, model[name], { min: 0 });
}

function observe(filter: Filter, gamma: number, noise: number, shown: Day | null, outcome: Day): Filter {
  const { beta, drift, logPrior } = filter;
  let { count, squares, logVariances } = filter;
  const variances = filter.variances.slice();
  const means = filter.means.slice();
  // Slots that were observed on the same days have the same spread, so one logarithm serves many.
  let [lastSpread, logSpread] = [1, 0];
  for (let slot = 0; slot < means.length; slot++) {
    const mean = means[slot];
    const value = outcome[slot];
    const variance = variances[slot];
    variances[slot] += drift;
    if (value === null) continue;
    const forecast = shown?.[slot] ?? null;
    const loading = forecast === null ? gamma / (1 - beta) : gamma;
    const reading = value - beta * (forecast ?? 0);
    if (mean === null) {
      variances[slot] = noise / loading ** 2 + drift;
      means[slot] = reading / loading;
      continue;
    }
    const innovation = reading - loading * mean;
    const spread = loading ** 2 * variance + noise;
    if (spread === 0) continue;
    variances[slot] = (variance * noise) / spread + drift;
    count++;
    squares += innovation ** 2 / spread;
    if (spread !== lastSpread) logSpread = Math.log(spread);
    lastSpread = spread;
    logVariances += logSpread;
    means[slot] = mean + (loading * variance * innovation) / spread;
  }
  return { beta, drift, logPrior, means, variances, count, squares, logVariances };
}

/** Weights that sum to 1. The common scale of the variances is integrated out, so the units of Y do not matter. */
function posterior(filters: KalmanState): number[] {
  const logs = filters.map(
    ({ logPrior, count, squares, logVariances }) => logPrior - (logVariances + count * Math.log(squares || 1)) / 2,
  );
  normalise(logs);
  return logs;
}
