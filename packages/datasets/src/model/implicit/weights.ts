import type { Pairs } from "./pairs.js";

const UNIT_LEVEL = 128;
const LEVELS_PER_DOUBLING = 12;
/** Small whole counts often fall just halfway between two levels, where their unit would decide the rounding. */
const NUDGE = Math.PI / 100;

/** A pair's weight is kept in one byte, as a level on a logarithmic scale. These are the levels' weights. */
export const WEIGHTS = Float32Array.from(
  { length: 256 },
  (_, level) => 2 ** ((level - UNIT_LEVEL) / LEVELS_PER_DOUBLING),
);

/** How many levels a weight rises when it is multiplied by `factor`. */
export function levelRise(factor: number): number {
  return LEVELS_PER_DOUBLING * Math.log2(factor);
}

/**
 * The level of each pair's weight, log₂(1 + count ÷ usual count) to a power. A user's usual count is the geometric mean
 * of her visible ones, so the unit of the counts does not matter.
 */
export function countLevels(
  { users, values }: Pairs,
  hidden: Uint8Array,
  sizes: Int32Array,
  power: number,
): Uint8ClampedArray {
  const levels = new Uint8ClampedArray(values.length).fill(UNIT_LEVEL);
  if (power === 0) return levels;
  const usual = new Float64Array(sizes.length);
  for (let at = 0; at < values.length; at++) {
    if (!hidden[at]) usual[users[at]] += levelRise(values[at]) / sizes[users[at]];
  }
  const weighted = Uint8ClampedArray.from(WEIGHTS, (ratio) => UNIT_LEVEL + power * levelRise(Math.log2(1 + ratio)));
  for (let at = 0; at < values.length; at++) levels[at] = UNIT_LEVEL + NUDGE + levelRise(values[at]) - usual[users[at]];
  for (let at = 0; at < values.length; at++) levels[at] = weighted[levels[at]];
  return levels;
}

/** How busy each user or item is: the root of its pairs plus the mean number, scaled to 1 for a typical pair's owner. */
export function activity(sizes: Int32Array): Float32Array {
  const total = sizes.reduce((sum, size) => sum + size, 0);
  const mean = total / sizes.reduce((owners, size) => owners + Math.sign(size), 0);
  const typical = Math.exp(sizes.reduce((sum, size) => sum + size * Math.log(size + mean), 0) / total);
  return new Float32Array(sizes).map((size) => Math.sqrt((size + mean) / typical));
}
