import { checkKeys } from "@counterplay/checks";
import type { ControllerFactory, Day } from "../controller.js";
import { bounded, type PerSlot, perSlot } from "../series.js";
import { type BySignalState, bySignal } from "./by-signal.js";

export interface BaselineOptions {
  /** The first forecast (A⁰). Left out, it is 0. */
  readonly initial?: PerSlot;
}

export interface AverageState {
  readonly sums: readonly number[];
  readonly counts: readonly number[];
}

/** Repeats each slot's latest outcome. */
export function naive(options: BaselineOptions = {}): ControllerFactory<Day> {
  const { initial } = checkKeys("naive", options, ["initial"]);
  return (series, saved) => {
    let latest = saved ?? perSlot("initial", initial, series);
    return {
      forecast: () => ({ values: latest.map((value) => bounded(series, value ?? 0)) }),
      update(_signal, _shown, outcome) {
        latest = latest.map((value, slot) => outcome[slot] ?? value);
      },
      save: () => latest,
    };
  };
}

/** Eq. 17: the mean of each slot's outcomes so far. */
export function average(options: BaselineOptions = {}): ControllerFactory<AverageState> {
  const { initial } = checkKeys("average", options, ["initial"]);
  return (series, saved) => {
    const start = perSlot("initial", initial, series);
    let { sums, counts }: AverageState = saved ?? { sums: start.map(() => 0), counts: start.map(() => 0) };
    return {
      forecast: () => ({
        values: sums.map((sum, slot) => bounded(series, counts[slot] > 0 ? sum / counts[slot] : (start[slot] ?? 0))),
      }),
      update(_signal, _shown, outcome) {
        sums = sums.map((sum, slot) => sum + (outcome[slot] ?? 0));
        counts = counts.map((count, slot) => (outcome[slot] === null ? count : count + 1));
      },
      save: () => ({ sums, counts }),
    };
  };
}

/** Repeats the latest outcome of the same weekday and slot. */
export function lastWeek(options: BaselineOptions = {}): ControllerFactory<BySignalState<Day>> {
  return bySignal(naive(checkKeys("lastWeek", options, ["initial"])));
}
