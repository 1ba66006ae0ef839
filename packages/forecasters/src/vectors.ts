/** One number for each slot, or for each filter. */
export type Vector = readonly number[];

/** Always an array of doubles: V8 compiles a function again for each other kind of array that it meets. */
export function filled(length: number, value = 0): number[] {
  const values = new Array<number>(length);
  if (length > 0) values[0] = 0.5;
  return values.fill(value);
}

/** `map` for hot code, with a result of the same kind as `filled` gives. */
export function mapped(items: Vector, change: (value: number, index: number) => number): number[] {
  const values = filled(items.length);
  for (let k = 0; k < items.length; k++) values[k] = change(items[k], k);
  return values;
}

export function scaled(values: Vector, factor: number): number[] {
  const result = filled(values.length);
  for (let k = 0; k < values.length; k++) result[k] = factor * values[k];
  return result;
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function sum(values: Vector): number {
  let total = 0;
  for (let k = 0; k < values.length; k++) total += values[k];
  return total;
}

export function dot(a: Vector, b: Vector): number {
  let total = 0;
  for (let k = 0; k < a.length; k++) total += a[k] * b[k];
  return total;
}

/** Adds `factor` times `source` to `target`, in place, and returns `target`. */
export function addTo(target: number[], factor: number, source: Vector): number[] {
  for (let k = 0; k < target.length; k++) target[k] = target[k] + factor * source[k];
  return target;
}

export function weightedSum(weights: Vector, vectors: readonly Vector[]): number[] {
  const total = filled(vectors[0].length);
  for (let index = 0; index < vectors.length; index++) addTo(total, weights[index], vectors[index]);
  return total;
}

/** For each slot k, the sum over slots j of decay^|k − j| · values[j], in one pass each way. */
export function spreadOut(values: Vector, decay: number): number[] {
  const result = values.slice();
  for (let k = 1; k < values.length; k++) result[k] = result[k] + decay * result[k - 1];
  for (let k = values.length - 2, later = 0; k >= 0; k--) {
    later = decay * (later + values[k + 1]);
    result[k] = result[k] + later;
  }
  return result;
}

/** Turns log weights into probabilities, in place, and returns the log of their total. */
export function normalise(logs: number[]): number {
  let top = -Infinity;
  for (const log of logs) if (log > top) top = log;
  for (let k = 0; k < logs.length; k++) logs[k] = Math.exp(logs[k] - top);
  const total = sum(logs);
  for (let k = 0; k < logs.length; k++) logs[k] = logs[k] / total;
  return top + Math.log(total);
}

/** ‖a − b‖², summed over slots. Against the outcome it is a day's term of Eq. 18; against its mean, the point loss. */
export function squaredDistance(first: Vector, second: Vector): number {
  return first.reduce((total, value, slot) => total + (value - second[slot]) ** 2, 0);
}

/** The day's values, with `missing` for each null. */
export function orElse(day: readonly (number | null)[], missing: Vector): number[] {
  return mapped(missing, (value, k) => day[k] ?? value);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
