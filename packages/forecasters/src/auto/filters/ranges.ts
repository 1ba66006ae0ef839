import type { Day } from "../../controller.js";
import { filled, mapped, scaled, sum, type Vector } from "../../vectors.js";

/** An 80% range is a slot's usual error times a width, and each side's width is steered by how often it is missed. */
export interface Ranges {
  /** For each slot, the mean absolute error over √u, and the number of errors in it. */
  errors: number[];
  counts: number[];
  below: number;
  above: number;
}

/** How far an 80% range reaches to each side of a forecast. */
export interface Reach {
  readonly below: Vector;
  readonly above: Vector;
}

const MISSES_EACH_SIDE = 0.1;
/** The 90th percentile of a normal error, in mean absolute errors. */
const NORMAL_WIDTH = 1.6;
/** The log of a width moves by this times the day's excess share of misses. */
const STEERING = 0.15;
/** It is divided by this power of the days for which a miss stays unknown. */
const GENTLENESS = 0.3;
/** Widths stay within this factor of normal, so that a long closure cannot wind them up. */
const WIDTH_LIMIT = 4;
/** The usual error is an average over about this many days. */
const MEMORY = 20;
/** Until errors are seen, they are taken to be this share of the day's mean. */
const FIRST_ERROR = 0.25;

export function startRanges(slots: number): Ranges {
  return { errors: filled(slots), counts: filled(slots), below: NORMAL_WIDTH, above: NORMAL_WIDTH };
}

/** A guess at each slot's error, before any has been seen. */
export function firstErrors(values: Vector, shape: Vector): number[] {
  const guess = (FIRST_ERROR * sum(mapped(values, Math.abs))) / values.length;
  return mapped(shape, (busy) => Math.sqrt(busy) * guess);
}

/** The mean absolute error to expect in each slot. The `guess` counts as one day, and then fades. */
export function usualErrors({ errors, counts }: Ranges, shape: Vector, guess: Vector): number[] {
  return mapped(shape, (busy, k) => {
    const doubt = 1 / (1 + counts[k]) - 1 / (1 + MEMORY);
    return doubt * guess[k] + (1 - doubt) * Math.sqrt(busy) * errors[k];
  });
}

export function reachOf({ below, above }: Ranges, usual: Vector): Reach {
  return { below: scaled(usual, below), above: scaled(usual, above) };
}

/** Learns from a forecast's errors and its range. Misses that are known only `delay` days later steer more gently. */
export function calibrate(ranges: Ranges, shape: Vector, reach: Reach, errors: Day, delay = 1): void {
  let [scored, under, over] = [0, 0, 0];
  for (let k = 0; k < errors.length; k++) {
    const error = errors[k];
    if (error === null) continue;
    const count = Math.min(ranges.counts[k] + 1, MEMORY);
    ranges.counts[k] = count;
    ranges.errors[k] = ranges.errors[k] + (Math.abs(error) / Math.sqrt(shape[k]) - ranges.errors[k]) / count;
    // A slot that is always 0 is always right, and must not narrow the others' ranges.
    if (ranges.errors[k] === 0) continue;
    scored++;
    if (error < -reach.below[k]) under++;
    if (error > reach.above[k]) over++;
  }
  if (scored === 0) return;
  ranges.below = steer(ranges.below, under / scored, delay);
  ranges.above = steer(ranges.above, over / scored, delay);
}

function steer(width: number, missed: number, delay: number): number {
  const steered = width * Math.exp((STEERING / delay ** GENTLENESS) * (missed - MISSES_EACH_SIDE));
  return Math.min(Math.max(steered, NORMAL_WIDTH / WIDTH_LIMIT), NORMAL_WIDTH * WIDTH_LIMIT);
}
