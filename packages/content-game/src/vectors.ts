import { InputError, quote } from "@counterplay/checks";
import { normal, type Rng } from "@counterplay/rng";

/** A row for each user or creator: lists, or a flat matrix in row-major order. */
export type Vectors =
  | readonly ArrayLike<number>[]
  | { readonly rows: number; readonly columns: number; readonly values: Float64Array | Float32Array | Uint8Array };

export function rowsOf(vectors: Vectors): readonly ArrayLike<number>[] {
  if (!("rows" in vectors)) return vectors;
  const { rows, columns, values } = vectors;
  return Array.from({ length: rows }, (_, row) => values.subarray(row * columns, (row + 1) * columns));
}

/** The same direction, of length 1. `name` is for the message if it is no direction in so many dimensions. */
export function unit(name: string, vector: ArrayLike<number>, dimensions: number): number[] {
  if (vector?.length !== dimensions) {
    const given = vector?.length === undefined ? quote(vector) : `${vector.length}`;
    throw new InputError(`${name} must have ${dimensions} numbers, one for each dimension, not ${given}.`);
  }
  let largest = 0;
  for (let at = 0; at < dimensions; at++) {
    if (!Number.isFinite(vector[at]))
      throw new InputError(`${name}[${at}] must be a number, not ${quote(vector[at])}.`);
    largest = Math.max(largest, Math.abs(vector[at]));
  }
  if (largest === 0) throw new InputError(`${name} is all zeros, and so has no direction. Remove it, or give it one.`);
  // Scaled first, so that squares neither overflow nor vanish.
  const scaled = new Array<number>(dimensions);
  for (let at = 0; at < dimensions; at++) scaled[at] = vector[at] / largest;
  return normalise(scaled);
}

export function dot(first: ArrayLike<number>, second: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < first.length; at++) sum += first[at] * second[at];
  return sum;
}

/** In place. Zeros stay as they are. */
function normalise(vector: number[]): number[] {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let at = 0; at < vector.length; at++) vector[at] /= length;
  return vector;
}

/** The unit vector reached from `position` by a step of this length along `direction`, whose own length is ignored. */
export function stepFrom(position: ArrayLike<number>, direction: ArrayLike<number>, length: number): number[] {
  const scale = length / Math.sqrt(dot(direction, direction));
  const reached = new Array<number>(position.length);
  for (let at = 0; at < reached.length; at++)
    reached[at] = position[at] + (scale < Infinity ? scale * direction[at] : 0);
  return normalise(reached);
}

/** Every direction is as likely as any other. */
export function randomDirection(rng: Rng, dimensions: number): number[] {
  const direction = new Array<number>(dimensions);
  for (let at = 0; at < dimensions; at++) direction[at] = normal(rng);
  return normalise(direction);
}
