import { checkKeys, checkNumber } from "@counterplay/checks";
import type { ControllerFactory, Day } from "../controller.js";
import { bounded, type PerSlot, perSlot } from "../series.js";

export interface ExpodampOptions {
  /** The step towards the outcome (α). A loop is stable when 0 < α(1 − β) < 2. Left out, it is fitted to history. */
  readonly alpha?: number;
  /** The first forecast (A⁰). Left out, each slot starts from its first outcome. */
  readonly initial?: PerSlot;
}

/** Plain exponential smoothing with one candidate α, and its squared error so far. */
interface Trial {
  readonly alpha: number;
  readonly levels: Day;
  readonly error: number;
}

export interface ExpodampState {
  readonly levels: Day;
  readonly trials: readonly Trial[];
  /** Days with data on which nothing was shown. */
  readonly passiveDays: number;
}

// The first candidate wins ties, so it serves until the data can tell them apart.
const CANDIDATES = [0.3, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.25, 0.35, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1];
const ENOUGH_PASSIVE_DAYS = 28;

/**
 * Algorithm 1: move the forecast that was shown a step α towards the outcome.
 * A fitted α is the best for history read as if nobody reacted. As in the paper, it stays fixed while forecasts are
 * public, provided that four weeks were observed without them.
 */
export function expodamp(options: ExpodampOptions = {}): ControllerFactory<ExpodampState> {
  const { alpha, initial } = checkKeys("expodamp", options, ["alpha", "initial"]);
  if (alpha !== undefined) checkNumber("alpha", alpha, { above: 0 });
  return (series, saved) => {
    const start = perSlot("initial", initial, series);
    const candidates = alpha === undefined ? CANDIDATES : [];
    let state = saved ?? {
      levels: start,
      trials: candidates.map((candidate) => ({ alpha: candidate, levels: start, error: 0 })),
      passiveDays: 0,
    };
    const step = (levels: Day, shown: Day | null, outcome: Day, size: number): Day =>
      levels.map((level, slot) => {
        const value = outcome[slot];
        if (value === null) return level;
        return bounded(series, (1 - size) * (shown?.[slot] ?? level ?? value) + size * value);
      });
    return {
      forecast: () => ({ values: state.levels.map((level) => bounded(series, level ?? 0)) }),
      update(_signal, shown, outcome) {
        if (outcome.every((value) => value === null)) return;
        const isFitting = shown === null || state.passiveDays < ENOUGH_PASSIVE_DAYS;
        const trials = state.trials.map((trial) => ({
          alpha: trial.alpha,
          levels: step(trial.levels, null, outcome, trial.alpha),
          error: trial.error + (isFitting ? squaredError(trial.levels, outcome) : 0),
        }));
        const levels =
          alpha === undefined && shown === null
            ? best(trials).levels
            : step(state.levels, shown, outcome, alpha ?? best(trials).alpha);
        state = { levels, trials, passiveDays: state.passiveDays + (shown === null ? 1 : 0) };
      },
      save: () => state,
      describe: () =>
        alpha === undefined
          ? `Expodamp with α = ${best(state.trials).alpha}, fitted to history as if visitors did not react.`
          : `Expodamp with α = ${alpha}.`,
    };
  };
}

function best(trials: readonly Trial[]): Trial {
  return trials.reduce((leader, trial) => (trial.error < leader.error ? trial : leader));
}

function squaredError(levels: Day, outcome: Day): number {
  let sum = 0;
  outcome.forEach((value, slot) => {
    if (value !== null) sum += (value - (levels[slot] ?? value)) ** 2;
  });
  return sum;
}
