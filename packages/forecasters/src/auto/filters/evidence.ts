import { addTo, dot, filled, type Vector } from "../../vectors.js";
import { BAND_SIZES } from "./bands.js";
import { WAYS } from "./reaction.js";

/** A filter's error is linear in x = (1, θ), with one column for the outcome and one for each way to react. */
const COLUMNS = 1 + WAYS;

/** Evidence fades over about 200 days. */
const KEEP = 0.995;

/** How well each filter has done in one band, whatever the strengths of the reaction are. */
export interface Evidence {
  /** Days counted, less what has been forgotten. */
  days: number;
  /** For each filter, the Gram matrix M of its columns, by rows. Its sum of squared errors is xᵀMx. */
  grams: number[][];
  /** For each filter, the sum of the logs of the variances that it claimed. */
  logVariances: number[];
}

export function noEvidence(filters: number): Evidence[] {
  return BAND_SIZES.map(() => ({
    days: 0,
    grams: Array.from({ length: filters }, () => filled(COLUMNS ** 2)),
    logVariances: filled(filters),
  }));
}

/** The Gram matrix of a day's columns in one band, over the variance claimed. Columns that are left out are 0. */
export function gramOf(columns: readonly (readonly Vector[])[], band: number, variance: number): number[] {
  const gram = filled(COLUMNS ** 2);
  for (let row = 0; row < columns.length; row++) {
    for (let column = 0; column <= row; column++) {
      const product = dot(columns[row][band], columns[column][band]) / variance;
      gram[row * COLUMNS + column] = product;
      gram[column * COLUMNS + row] = product;
    }
  }
  return gram;
}

export function squaredError(gram: Vector, strengths: Vector): number {
  let total = gram[0];
  for (let way = 0; way < WAYS; way++) {
    total += strengths[way] * (gram[way + 1] + rowTimes(gram, way, strengths));
  }
  return Math.max(total, 0);
}

/** The squared error as a polynomial in one way's strength, with the `others` held and its own 0. The constant comes first. */
export function errorAlong(gram: Vector, others: Vector, way: number): [number, number, number] {
  return [squaredError(gram, others), 2 * rowTimes(gram, way, others), gram[(way + 1) * (COLUMNS + 1)]];
}

function rowTimes(gram: Vector, way: number, strengths: Vector): number {
  const start = (way + 1) * COLUMNS;
  let total = gram[start];
  for (let other = 0; other < WAYS; other++) total += gram[start + 1 + other] * strengths[other];
  return total;
}

/** Adds a day, with its squared errors scaled by `weight`. */
export function record(evidence: Evidence, grams: readonly Vector[], logVariances: Vector, weight: number): void {
  fade(evidence, KEEP);
  evidence.days += 1;
  addTo(evidence.logVariances, 1, logVariances);
  for (let filter = 0; filter < grams.length; filter++) addTo(evidence.grams[filter], weight, grams[filter]);
}

/** Keeps a share of the evidence and forgets the rest. */
export function fade(evidence: Evidence, keep: number): void {
  evidence.days *= keep;
  for (const sums of [...evidence.grams, evidence.logVariances]) {
    for (let k = 0; k < sums.length; k++) sums[k] = keep * sums[k];
  }
}
