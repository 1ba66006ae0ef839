import quickselect from "quickselect";
import type { ControllerFactory, Day, DayContext, Forecast } from "../controller.js";
import { bounded, hasData } from "../series.js";

export interface RangesState<State> {
  readonly inner: State;
  /** Scaled errors of recent days, the oldest first. */
  readonly errors: readonly number[];
  readonly seen: readonly boolean[];
}

const DAYS_KEPT = 20;
const FEWEST_KEPT = 100;
const FEWEST_FOR_QUANTILES = 9;
const NORMAL_90TH_PERCENTILE = 1.2816;

/**
 * Gives a controller 80% ranges from its own recent errors, pooled over slots. A controller's own ranges are kept.
 * Above a floor, errors are taken to grow with the root of the forecast, as those of counts do.
 */
export function withRanges<State>(factory: ControllerFactory<State>): ControllerFactory<RangesState<State>> {
  return (series, saved) => {
    const inner = factory(series, saved?.inner);
    let errors = saved?.errors ?? [];
    let seen: readonly boolean[] = saved?.seen ?? Array(series.slots).fill(false);
    /** The latest forecast, which spares `update` from asking for it again. */
    let today: { signal: number; context?: DayContext; forecast: Forecast } | undefined;
    let knownOffsets: [number, number] | undefined;
    const scale = (value: number): number => Math.sqrt(Math.max(0, value - (series.floor ?? value)) + 1);
    const learn = (values: readonly number[], outcome: Day): void => {
      // The error of a slot's first forecast, made with no data, says nothing about later ones.
      const fresh: number[] = [];
      values.forEach((value, slot) => {
        const observed = outcome[slot];
        if (observed !== null && seen[slot]) fresh.push((observed - value) / scale(value));
      });
      seen = seen.map((isSeen, slot) => isSeen || outcome[slot] !== null);
      errors = errors.concat(fresh).slice(-Math.max(FEWEST_KEPT, DAYS_KEPT * seen.filter(Boolean).length));
      knownOffsets = undefined;
    };
    return {
      forecast(signal, context) {
        const forecast = inner.forecast(signal, context);
        today = { signal, context, forecast };
        if (forecast.low && forecast.high) return forecast;
        const { values } = forecast;
        knownOffsets ??= offsets(errors);
        const [low, high] = knownOffsets.map((offset) =>
          values.map((value) => bounded(series, value + offset * scale(value))),
        );
        return { values, low, high };
      },
      update(signal, shown, outcome, context) {
        if (hasData(outcome)) {
          const isKnown = today?.signal === signal && today.context === context;
          learn(((isKnown && today?.forecast) || inner.forecast(signal, context)).values, outcome);
        }
        today = undefined;
        inner.update(signal, shown, outcome, context);
      },
      save: () => ({ inner: inner.save(), errors, seen }),
      describe: inner.describe?.bind(inner),
    };
  };
}

/** The 10th and 90th percentiles of the next error, widened where needed to hold the forecast itself. */
function offsets(errors: readonly number[]): [number, number] {
  if (errors.length < FEWEST_FOR_QUANTILES) {
    const reach = Math.max(NORMAL_90TH_PERCENTILE, ...errors.map(Math.abs));
    return [-reach, reach];
  }
  const ranked = errors.slice();
  const outside = Math.round((ranked.length + 1) / 10);
  const [low, high] = [outside - 1, ranked.length - outside];
  quickselect(ranked, low);
  quickselect(ranked, high, low + 1);
  return [Math.min(0, ranked[low]), Math.max(0, ranked[high])];
}
