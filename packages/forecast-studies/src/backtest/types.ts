import type { ForecastScore } from "@counterplay/assistant-controllers";

export interface ControllerScore extends ForecastScore {
  readonly name: string;
  /** What it had learned by the end, if it says. */
  readonly learned: string | null;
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
