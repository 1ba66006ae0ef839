import type { Embeddings, Matrix } from "@counterplay/datasets";
import { type Rng, sampleDistinct } from "@counterplay/rng";
import { groups, maxIndex, range, sort } from "d3-array";

const MOST_GROUPS = 8;
const FEWEST_USERS_EACH = 25;
const PASSES = 12;
/** Users are compared by their scores for this many items, since a model's own columns may have any scale. */
const PROBED_ITEMS = 96;
const ITEMS_IN_A_NAME = 3;

/** Groups of users who like the same things, by spherical k-means, each with the items that mark it out. */
export function tasteGroups(
  { users, items }: Embeddings,
  open: Int32Array,
  rng: Rng,
): [likes: number[], members: number[]][] {
  const count = Math.min(MOST_GROUPS, Math.floor(users.rows / FEWEST_USERS_EACH));
  if (count < 2) return [];
  const rows = range(users.rows).map((user) => rowOf(users, user));
  const everyone = meanOf(rows);
  const probes = sampleDistinct(rng, open.length, Math.min(open.length, PROBED_ITEMS)).map((at) =>
    rowOf(items, open[at]),
  );
  const tastes = rows.map((row) => unit(centred(probes.map((item) => dot(row, item) - dot(everyone, item)))));
  // Without personal tastes, all that is left is rounding.
  if (tastes.every((taste) => dot(taste, taste) === 0)) return [];

  let centres = sampleDistinct(rng, users.rows, count).map((user) => tastes[user]);
  let found: number[][] = [];
  for (let pass = 0; pass < PASSES; pass++) {
    found = groups(tastes.keys(), (user) => maxIndex(centres, (centre) => dot(centre, tastes[user]))).map(
      ([, members]) => members,
    );
    centres = found.map((members) => unit(meanOf(members.map((user) => tastes[user]))));
  }
  return found.map((members) => {
    // Twice their score less everyone's: what they like, and like more than others do.
    const leaning = meanOf(members.map((user) => rows[user])).map((value, column) => 2 * value - everyone[column]);
    return [sort(open, (item) => -dot(leaning, rowOf(items, item))).slice(0, ITEMS_IN_A_NAME), members];
  });
}

function rowOf({ columns, values }: Matrix, row: number): number[] {
  return Array.from(values.subarray(row * columns, (row + 1) * columns));
}

function dot(first: readonly number[], second: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < first.length; at++) total += first[at] * second[at];
  return total;
}

function meanOf(vectors: readonly number[][]): number[] {
  const total = vectors[0].map(() => 0);
  for (const vector of vectors) for (let at = 0; at < total.length; at++) total[at] += vector[at] / vectors.length;
  return total;
}

/** Takes out how generous a user is. */
function centred(scores: readonly number[]): number[] {
  const level = scores.reduce((total, score) => total + score) / scores.length;
  return scores.map((score) => score - level);
}

function unit(vector: readonly number[]): number[] {
  const length = Math.sqrt(dot(vector, vector));
  return vector.map((value) => (length > 1e-5 ? value / length : 0));
}
