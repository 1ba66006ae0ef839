import { checkKeys, checkNumber } from "@counterplay/checks";
import type { LargeGameData } from "./game.js";
import { crossings } from "./polynomial.js";
import { checkSpread, clipToUnit } from "./populations.js";

/** Section 3.3.3: type i gains i + crowding · y + bias in slot 1 over slot 0, where y is the share in slot 1. */
export interface LinearCaseData {
  /** δ */
  readonly spread: number;
  /** φ, below 0 when users avoid each other. */
  readonly crowding: number;
  /** χ */
  readonly bias: number;
}

/** The distribution of the share in slot 1: an atom at each end, and the rest uniform. */
export interface ShareLaw {
  readonly mean: number;
  readonly variance: number;
  readonly atZero: number;
  readonly atOne: number;
  readonly uniformOn: readonly [number, number] | null;
}

export interface LinearCase {
  /** The slopes of Assumption 1, which hold while no share is clipped. */
  readonly beta: number;
  readonly gamma: number;
  /** The same game for `largeGame`. */
  readonly data: LargeGameData;
  /** Eq. 9, clipped to the range from 0 to 1, in the state x. */
  outcome(forecastMean: number, state: number): number;
  law(forecastMean: number): ShareLaw;
  /** Every self-fulfilling forecast, by rising mean. Where a whole interval of means comes true, its two ends. */
  fixedPoints(): ShareLaw[];
}

const ROUNDING = 1e-13;

export function linearCase(data: LinearCaseData): LinearCase {
  checkKeys("The linear case", data, ["spread", "crowding", "bias"]);
  const spread = checkSpread(data.spread);
  const crowding = checkNumber("crowding", data.crowding);
  const bias = checkNumber("bias", data.bias);
  const gamma = 1 / (2 * spread);
  const beta = crowding * gamma;
  const unclipped = (mean: number, state: number): number => beta * mean + gamma * (state + spread + bias);
  const law = (mean: number): ShareLaw => clippedUniform(unclipped(mean, spread), unclipped(mean, 1 - spread));
  // The mean response is a quadratic between the forecasts at which clipping starts or stops.
  const kinks = [spread, 1 - spread].flatMap((state) => [0, 1].map((edge) => (edge - unclipped(0, state)) / beta));
  const ends = [0, ...kinks.filter((kink) => kink > 0 && kink < 1).sort((first, second) => first - second), 1];
  return {
    beta,
    gamma,
    data: {
      spread,
      utilities: [[], [{ coefficient: 1, type: 1 }, { coefficient: crowding, shares: [0, 1] }, { coefficient: bias }]],
    },
    outcome: (mean, state) => clipToUnit(unclipped(mean, state)),
    law,
    fixedPoints: () => piecewiseRoots((mean) => law(mean).mean - mean, ends).map(law),
  };
}

function clippedUniform(low: number, high: number): ShareLaw {
  const [from, to] = [clipToUnit(low), clipToUnit(high)];
  if (from === to)
    return { mean: from, variance: 0, atZero: Number(from === 0), atOne: Number(from === 1), uniformOn: null };
  const atZero = Math.max(0, -low) / (high - low);
  const atOne = Math.max(0, high - 1) / (high - low);
  const inside = 1 - atZero - atOne;
  const middle = (from + to) / 2;
  const mean = atOne + inside * middle;
  const variance =
    atZero * mean ** 2 + atOne * (1 - mean) ** 2 + inside * ((middle - mean) ** 2 + (to - from) ** 2 / 12);
  return { mean, variance, atZero, atOne, uniformOn: [from, to] };
}

/** The roots of a function that is quadratic between neighbouring `ends`, including those where it only touches 0. */
function piecewiseRoots(gap: (at: number) => number, ends: readonly number[]): number[] {
  const inner = ends.slice(1).flatMap((to, index) => {
    const from = ends[index];
    const [first, middle, last] = [from, (from + to) / 2, to].map(gap);
    if ([first, middle, last].every((value) => Math.abs(value) < ROUNDING)) return [];
    const square = 2 * (first - 2 * middle + last);
    const slope = last - first - square;
    const turn = clipToUnit(-slope / (2 * square) || 0);
    const touches = turn > 0 && turn < 1 && Math.abs(first + (slope * turn) / 2) < ROUNDING;
    return (touches ? [turn] : crossings([first, slope, square])).map((along) => from + along * (to - from));
  });
  const exact = ends.filter((end) => Math.abs(gap(end)) < ROUNDING);
  return [...exact, ...inner]
    .filter((root, index, all) => all.findIndex((other) => Math.abs(other - root) < 1e-7) === index)
    .sort((first, second) => first - second);
}
