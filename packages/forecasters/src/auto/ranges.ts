import type { Day } from "../controller.js";
import { filled, mapped, sum, type Vector } from "../vectors.js";

/** An 80% range is a slot's usual error times a width, and each side's width is steered by how often it is missed. */
export interface Ranges {
  /** For each slot, the mean absolute error over √u, and the number of errors in it. */
  errors: number[];
  counts: number[];
  below: number;
  above: number;
}

const MISSES_EACH_SIDE = 0.1;
/** The 90th percentile of a normal error, in mean absolute errors. */
const NORMAL_WIDTH = 1.6;
/** The log of a width moves by this times the day's excess share of misses. */
const STEERING = 0.15;
/** Widths stay within this factor of normal, so that a long closure cannot wind them up. */
const WIDTH_LIMIT = 4;
/** The usual error is an average over about this many days. */
const MEMORY = 20;
/** Until errors are seen, they are taken to be this share of the day's mean. */
const FIRST_ERROR = 0.25;

export function startRanges(slots: number): Ranges {
  return { errors: filled(slots), counts: filled(slots), below: NORMAL_WIDTH, above: NORMAL_WIDTH };
}

/** The mean absolute error to expect in each slot. The first guess counts as one day, and then fades. */
export function usualErrors({ errors, counts }: Ranges, values: Vector, shape: Vector): number[] {
  const guess = (FIRST_ERROR * sum(mapped(values, Math.abs))) / values.length;
  return mapped(shape, (busy, k) => {
    const doubt = 1 / (1 + counts[k]) - 1 / (1 + MEMORY);
    return Math.sqrt(busy) * (doubt * guess + (1 - doubt) * errors[k]);
  });
}

/** Learns from the slots that have both a forecast in `values` and an outcome. */
export function calibrate(ranges: Ranges, values: Vector, shape: Vector, outcome: Day): void {
  const usual = usualErrors(ranges, values, shape);
  let [scored, under, over] = [0, 0, 0];
  for (let k = 0; k < outcome.length; k++) {
    const value = outcome[k];
    if (value === null) continue;
    const error = value - values[k];
    const count = Math.min(ranges.counts[k] + 1, MEMORY);
    ranges.counts[k] = count;
    ranges.errors[k] = ranges.errors[k] + (Math.abs(error) / Math.sqrt(shape[k]) - ranges.errors[k]) / count;
    // A slot that is always 0 is always right, and must not narrow the others' ranges.
    if (ranges.errors[k] === 0) continue;
    scored++;
    if (error < -ranges.below * usual[k]) under++;
    if (error > ranges.above * usual[k]) over++;
  }
  if (scored === 0) return;
  ranges.below = steer(ranges.below, under / scored);
  ranges.above = steer(ranges.above, over / scored);
}

function steer(width: number, missed: number): number {
  const steered = width * Math.exp(STEERING * (missed - MISSES_EACH_SIDE));
  return Math.min(Math.max(steered, NORMAL_WIDTH / WIDTH_LIMIT), NORMAL_WIDTH * WIDTH_LIMIT);
}
