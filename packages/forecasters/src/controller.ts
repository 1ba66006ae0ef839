/** All that a controller is told about what it forecasts. */
export interface Series {
  /** How many numbers a day has. */
  readonly slots: number;
  /** How many values the public signal takes. For a calendar it is 7, and the signal is the weekday, with Monday 0. */
  readonly signals: number;
  /** No outcome is below this, where given. For counts it is 0. */
  readonly floor?: number;
  /** No outcome is above this, where given. */
  readonly ceiling?: number;
}

/** A day's numbers, one for each slot. Null is missing, which is never the same as 0. */
export type Day = readonly (number | null)[];

export interface Forecast {
  /** One number for each slot (A). */
  readonly values: readonly number[];
  /** An 80% range for each slot, from controllers that give one. */
  readonly low?: readonly number[];
  readonly high?: readonly number[];
}

/** What else the caller knows of a day. Any part may be missing, and a controller may ignore all of it. */
export interface DayContext {
  /** As YYYY-MM-DD. */
  readonly date?: string;
  /** 1 for the day after the latest one with data. Pass the days in between to `update`, with no data. */
  readonly daysAhead?: number;
  /** The name of the day's public holiday. */
  readonly holiday?: string;
  /** The user's own kind of day, such as term or exams. */
  readonly kind?: string;
  /** Numbers known ahead, such as a weather forecast, by name: one for the day, or one for each slot. */
  readonly inputs?: Readonly<Record<string, number | Day>>;
  /** For `forecast`: the day's readings so far, with null in gaps and in the slots still to come. */
  readonly readings?: Day;
  /** The share that has passed of the last slot in `readings`, if not all. Scale a sum up to the whole slot. */
  readonly elapsed?: number;
  /** For `update`: what each slot showed in the end, if `shown` was revised during the day. */
  readonly revised?: Day;
}

/** Proposes each day's forecast, and learns from what happened. It never sees the environment. */
export interface Controller<State = unknown> {
  /** The forecast for the coming day. It changes no state, so it may be called any number of times, or not at all. */
  forecast(signal: number, context?: DayContext): Forecast;
  /**
   * Ends a day. It is called once for each day in order, with an `outcome` (Y) of nulls for a day with no data.
   * `shown` is what the public really saw, which may differ from the proposal, or null if they saw nothing.
   */
  update(signal: number, shown: Day | null, outcome: Day, context?: DayContext): void;
  /** The state as plain JSON. Its factory takes it back, and then continues exactly as this controller would. */
  save(): State;
  /** What it has learned, in a sentence for people. */
  describe?(): string;
}

/** Holds a controller's configuration, and makes a fresh or a restored controller at each call. */
export type ControllerFactory<State = unknown> = {
  // Declared as a method, so that factories with different states fit in one list.
  make(series: Series, saved?: State): Controller<State>;
}["make"];
