import { dot, range, weightedSum } from "@counterplay/forecasters/vectors";
import { createRng } from "@counterplay/rng";
import { clipToUnit } from "./populations.js";

const EXACT = 1e-13;
const ROUNDS = 40;
const DAMPED_STEPS = 60;
const SECANT_STEPS = 40;

interface Probe {
  readonly point: readonly number[];
  /** The map's value less the point. */
  readonly gap: readonly number[];
  readonly size: number;
}

type Prober = (point: readonly number[]) => Probe;

/**
 * The nearest to a fixed point that it finds, of a map from the unit cube to itself. Damped steps get close to a point
 * that attracts, and Broyden's method finishes, or finds one that repels. Every fourth round starts somewhere new.
 */
export function fixedPoint(
  map: (point: readonly number[]) => readonly number[],
  start: readonly number[],
): readonly number[] {
  let best: Probe = { point: start, gap: [], size: Infinity };
  const probe: Prober = (unclipped) => {
    const point = unclipped.map(clipToUnit);
    const gap = added(map(point), point, -1);
    const result = { point, gap, size: Math.sqrt(dot(gap, gap)) };
    if (result.size < best.size) best = result;
    return result;
  };
  const rng = createRng("fixed point");
  let current = probe(start);
  for (let round = 1; round <= ROUNDS && best.size > EXACT; round++) {
    const damped = dampedSteps(probe, current, 0.5 / round);
    secantSteps(probe, damped.last, damped.rate);
    if (best.size > EXACT) secantSteps(probe, best, damped.rate);
    current = round % 4 === 0 ? probe(map(start.map(() => rng.uniform()))) : damped.last;
  }
  return best.point;
}

/** Expodamp on the map, with a rate that halves after each overshoot. */
function dampedSteps(probe: Prober, from: Probe, firstRate: number): { last: Probe; rate: number } {
  let last = from;
  let rate = firstRate;
  for (let step = 0; step < DAMPED_STEPS && last.size > EXACT; step++) {
    const next = probe(added(last.point, last.gap, rate));
    rate = dot(next.gap, last.gap) < 0 ? rate / 2 : Math.min(firstRate, rate * 1.2);
    last = next;
  }
  return { last, rate };
}

/** Broyden's method. `steer` turns a gap into the step that would close it. */
function secantSteps(probe: Prober, from: Probe, rate: number): void {
  const axes = range(from.point.length);
  let steer = axes.map((row) => axes.map((column) => (row === column ? rate : 0)));
  let last = from;
  for (let step = 0; step < SECANT_STEPS + 2 * axes.length && last.size > EXACT; step++) {
    const direction = steer.map((row) => dot(row, last.gap));
    let next = probe(added(last.point, direction, 1));
    for (let length = 0.25; next.size > 2 * last.size && length > 0.001; length /= 4) {
      next = probe(added(last.point, direction, length));
    }
    const moved = added(next.point, last.point, -1);
    const closed = added(last.gap, next.gap, -1);
    const predicted = steer.map((row) => dot(row, closed));
    const scale = dot(moved, predicted);
    if (Math.abs(scale) < 1e-40) return;
    const weights = weightedSum(moved, steer);
    steer = steer.map((row, index) => added(row, weights, (moved[index] - predicted[index]) / scale));
    last = next;
  }
}

function added(base: readonly number[], step: readonly number[], factor: number): number[] {
  return base.map((value, index) => value + factor * step[index]);
}
