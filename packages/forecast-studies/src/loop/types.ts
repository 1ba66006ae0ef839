import type { Interval } from "@counterplay/statistics";
import type { ControllerSettings } from "../controllers.js";

export interface LoopSettings extends ControllerSettings {
  readonly controllers: readonly string[];
  /** Scored days in a run. */
  readonly days: number;
  readonly runs: number;
  readonly seed: number;
}

/** Each is null in a scenario that does not have it. */
export interface Losses {
  /** The number of people in the average visitor's slot. */
  readonly crowd: number | null;
  /** ‖A − E[Y]‖²: the error without the day's noise. */
  readonly pointLoss: number | null;
  /** Eq. 6, for the policy at the end of a run. */
  readonly probabilisticLoss: number | null;
  /** Whether users' response to that policy is no equilibrium, as 0 or 1. */
  readonly equilibriumLoss: number | null;
}

/** Means over the runs. The other losses are null once a run has diverged. */
export interface LoopScore extends Losses {
  readonly name: string;
  /** Eq. 18: squared error, summed over slots and averaged over days. */
  readonly mse: number;
  /** Student's 95% interval for `mse`. Null for a single run, or after divergence. */
  readonly interval: Interval | null;
  readonly diverged: boolean;
  readonly divergedRuns: number;
  /** What it had learned by the end of the first run, if it says. */
  readonly learned: string | null;
}

export interface ForecastAndOutcome {
  readonly forecast: readonly number[];
  readonly outcome: readonly number[];
}

/** A look at the first run. */
export interface Trace {
  /** The busiest slot. */
  readonly slot: number;
  /** That slot on each of the first days. */
  readonly overDays: ForecastAndOutcome;
  /** Every slot on the last day. */
  readonly lastDay: ForecastAndOutcome;
}

export interface LoopComparison {
  readonly scenario: { readonly name: string; readonly parameters: Readonly<Record<string, unknown>> };
  readonly settings: LoopSettings;
  /** In the order asked for. */
  readonly controllers: readonly LoopScore[];
  readonly curves: {
    readonly slotNames: readonly string[];
    /** The first day, from 0, of each period. */
    readonly periodStarts: readonly number[];
    /** In the same order, with each period's mean squared error. */
    readonly controllers: readonly { readonly errors: readonly (number | null)[]; readonly trace: Trace }[];
  };
}
