import type { Day } from "../controller.js";
import type { Vector } from "./vectors.js";

/** How far, in usual errors, a slot's error may stand out from those beside it. */
const LEEWAY = 3;

/**
 * The outcome, with errors that no neighbouring slot shares cut back, so that one odd reading does not become a
 * weekday's habit. A spike that keeps coming back raises its slot's usual error, and so gets through.
 */
export function trimSpikes(outcome: Day, forecast: Vector, usual: Vector, seen: readonly boolean[]): Day {
  const errors = outcome.map((value, k) => (value !== null && seen[k] ? value - forecast[k] : null));
  return outcome.map((value, k) => {
    const error = errors[k];
    const beside = [errors[k - 1], errors[k + 1]].filter((other) => typeof other === "number");
    if (error === null || beside.length === 0) return value;
    const leeway = LEEWAY * usual[k];
    const trimmed = Math.min(Math.max(error, Math.min(0, ...beside) - leeway), Math.max(0, ...beside) + leeway);
    return trimmed === error ? value : forecast[k] + trimmed;
  });
}
