import type { Day } from "../../controller.js";
import { mapped, type Vector } from "../../vectors.js";

/** How far, in usual errors, a slot's error may stand out from those beside it. */
const LEEWAY = 3;

/**
 * The outcome, with errors that no neighbouring slot shares cut back, so that one odd reading does not become a
 * weekday's habit. A spike that keeps coming back raises its slot's usual error, and so gets through.
 */
export function trimSpikes(outcome: Day, forecast: Vector, usual: Vector, seen: readonly boolean[]): Day {
  const errors = mapped(forecast, (value, k) => (seen[k] ? (outcome[k] ?? Number.NaN) - value : Number.NaN));
  const trimmed = outcome.slice();
  for (let k = 0; k < errors.length; k++) {
    const before = k > 0 ? errors[k - 1] : Number.NaN;
    const after = k + 1 < errors.length ? errors[k + 1] : Number.NaN;
    if (Number.isNaN(before) && Number.isNaN(after)) continue;
    const least = Math.min(0, before || 0, after || 0) - LEEWAY * usual[k];
    const most = Math.max(0, before || 0, after || 0) + LEEWAY * usual[k];
    if (errors[k] < least) trimmed[k] = forecast[k] + least;
    if (errors[k] > most) trimmed[k] = forecast[k] + most;
  }
  return trimmed;
}
