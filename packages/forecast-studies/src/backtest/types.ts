import type { ForecastScore } from "@counterplay/assistant-controllers";
import type { Knowledge } from "./worth.js";

export interface ControllerScore extends ForecastScore {
  readonly name: string;
  /** What it had learned by the end, if it says. */
  readonly learned: string | null;
}

/** A closer look at one controller: `auto`, or else the first that was asked for. */
export interface Details {
  readonly controller: string;
  /** Its scores at several times ahead, on the scored days from `horizonsFrom` on. */
  readonly horizons: readonly (ForecastScore & { readonly ahead: string })[];
  readonly horizonsFrom: string;
  readonly worstDays: readonly WorstDay[];
  /** Its MSE when one thing is not known, and the share of that which knowing it saves. */
  readonly worth: readonly (Knowledge & { readonly mseWithout: number; readonly saved: number })[];
}

export interface WorstDay {
  readonly date: string;
  readonly weekday: string;
  readonly holiday?: string;
  readonly kind?: string;
  /** Means over the day's slots with a count. */
  readonly count: number;
  readonly forecast: number;
  /** Its share of the squared error of all days. */
  readonly share: number;
}

/** Where one controller's errors fall. Null where nothing was scored. */
export interface ErrorCurves {
  readonly name: string;
  /** The mean absolute error in each slot of the day. */
  readonly bySlot: readonly (number | null)[];
  /** The mean absolute error in each of the backtest's periods. */
  readonly byPeriod: readonly (number | null)[];
  /** Its forecasts for the last days with counts. */
  readonly latest: readonly PastDay[];
}

interface PastDay {
  readonly date: string;
  readonly outcome: readonly (number | null)[];
  readonly forecast: readonly number[];
  readonly low: readonly number[];
  readonly high: readonly number[];
}

export interface CountsBacktest {
  readonly data: {
    readonly name: string;
    readonly synthetic: boolean;
    readonly firstDay: string;
    readonly lastDay: string;
    readonly readings: number;
    readonly skipped: number;
    /** The days on which a forecast was public. */
    readonly shownDays: number;
    readonly notes: readonly string[];
  };
  readonly scored: { readonly days: number; readonly slots: number; readonly meanCount: number };
  /** How far ahead the forecasts were made, such as `1d`. */
  readonly ahead: string;
  readonly details: Details;
  /** In the order asked for. */
  readonly controllers: readonly ControllerScore[];
  readonly findings: readonly string[];
  readonly curves: {
    readonly slotStarts: readonly string[];
    /** The first date of each of the equal periods into which the scored days fall. */
    readonly periodStarts: readonly string[];
    readonly controllers: readonly ErrorCurves[];
  };
}
