import { checkInteger } from "@counterplay/checks";
import type { ControllerFactory } from "../controller.js";

export interface BySignalState<State> {
  readonly pooled: State;
  readonly separate: readonly State[];
  /** For each signal, the slots that have been observed. */
  readonly seen: readonly (readonly boolean[])[];
}

/**
 * Keeps one controller for each value of the public signal, such as the weekday.
 * Until a slot has been observed with a signal, a further controller that sees every day stands in.
 */
export function bySignal<State>(factory: ControllerFactory<State>): ControllerFactory<BySignalState<State>> {
  return (series, saved) => {
    const single = { ...series, signals: 1 };
    const pooled = factory(single, saved?.pooled);
    const separate = Array.from({ length: series.signals }, (_, signal) => factory(single, saved?.separate[signal]));
    const seen = separate.map(
      (_, signal): readonly boolean[] => saved?.seen[signal] ?? Array(series.slots).fill(false),
    );
    const limits = { min: 0, max: series.signals - 1 };
    return {
      forecast(signal, ...rest) {
        const own = separate[checkInteger("signal", signal, limits)].forecast(0, ...rest);
        if (seen[signal].every(Boolean)) return own;
        const standIn = pooled.forecast(0, ...rest);
        const merge = (first: readonly number[], second: readonly number[]): number[] =>
          seen[signal].map((isSeen, slot) => (isSeen ? first : second)[slot]);
        const values = merge(own.values, standIn.values);
        if (!(own.low && own.high && standIn.low && standIn.high)) return { values };
        return { values, low: merge(own.low, standIn.low), high: merge(own.high, standIn.high) };
      },
      update(signal, shown, outcome, ...rest) {
        separate[checkInteger("signal", signal, limits)].update(0, shown, outcome, ...rest);
        pooled.update(0, shown, outcome, ...rest);
        seen[signal] = seen[signal].map((isSeen, slot) => isSeen || outcome[slot] !== null);
      },
      save: () => ({ pooled: pooled.save(), separate: separate.map((each) => each.save()), seen: [...seen] }),
    };
  };
}
