import type { Controller, Series } from "../controller.js";
import { copied } from "../copy.js";
import { bounded, hasData } from "../series.js";
import { filled, mapped, orElse } from "../vectors.js";
import { Baseline } from "./filters/baseline.js";
import type { BaselineState } from "./filters/state.js";

/** `auto` for a series with no floor. Nothing in it scales as a crowd does, so the baseline forecasts alone. */
export function signedController(series: Series, saved?: BaselineState): Controller<BaselineState> {
  const baseline = new Baseline(series, saved);
  const [factors, lostToRevisions] = [filled(series.slots, 1), filled(series.slots)];
  return {
    forecast(signal) {
      const { values, usualErrors } = baseline.plan(signal, baseline.daysAhead);
      const { below, above } = baseline.state.ranges;
      const edge = (width: number): number[] =>
        mapped(values, (value, k) => bounded(series, value + width * usualErrors[k]));
      return { values: values.slice(), low: edge(-below), high: edge(above) };
    },
    update(signal, given, outcome) {
      if (!hasData(outcome)) return baseline.skip();
      const proposed = baseline.plan(signal, baseline.daysAhead).values;
      const shown = given && hasData(given) ? orElse(given, proposed) : null;
      baseline.learn({ signal, outcome, proposed, shown, factors, lostToRevisions });
    },
    save: () => copied(baseline.state, true),
    describe: () => baseline.describe(),
  };
}
