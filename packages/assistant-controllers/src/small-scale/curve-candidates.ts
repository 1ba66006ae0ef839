import type { Series } from "@counterplay/forecasters";
import { squaredDistance } from "@counterplay/forecasters/vectors";
import { integer } from "@counterplay/rng";
import { type Candidates, meanDay } from "./candidates.js";

/**
 * Candidates where only counts are seen: curves of whole numbers, or of hundredths of the range if that is 1 or less.
 * Algorithm 4 changes a slot's load by at most one user, so the update moves each slot by one step.
 */
export function curveCandidates({ slots, floor = -Infinity, ceiling = Infinity }: Series): Candidates {
  const stepsPerUnit = ceiling > floor && ceiling - floor <= 1 ? 100 / (ceiling - floor) : 1;
  const lowest = Math.ceil(floor * stepsPerUnit);
  const highest = Math.floor(ceiling * stepsPerUnit);
  const clip = (steps: number): number => Math.min(highest, Math.max(lowest, steps)) || 0;
  return {
    count: (highest - lowest + 1) ** slots,
    repeats: 3,
    first: () => null,
    draw: (rng, from) => from.map((steps) => clip(steps + integer(rng, 3) - 1)),
    values: (candidate) => candidate.map((steps) => steps / stepsPerUnit),
    accepts: (outcome) => outcome.some((value) => value !== null),
    compare(samples, current) {
      const mean = meanDay(samples).map((value, slot) =>
        value === null ? (current?.[slot] ?? 0) : value * stepsPerUnit,
      );
      const nearest = mean.map((steps) => clip(Math.round(steps)));
      return { nearest, distance: Math.sqrt(squaredDistance(current ?? nearest, mean)) / stepsPerUnit };
    },
    update: (current, nearest) => current.map((steps, slot) => steps + Math.sign(nearest[slot] - steps)),
  };
}
