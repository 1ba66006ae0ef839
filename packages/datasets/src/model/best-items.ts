import { roundUp } from "@counterplay/kernel-tools";
import { loadKernels } from "../kernels.generated.js";
import type { Matrix } from "../matrix.js";
import type { Embeddings } from "./embeddings.js";

interface Search {
  readonly users: ArrayLike<number>;
  /** The length of each user's list. */
  readonly count: number;
  /** Items that each of `users` may not be given. */
  readonly barred?: readonly (readonly number[])[];
}

/** So many numbers of the items stay in the processor's cache while every user meets them. */
const BLOCK_VALUES = 65_536;

/**
 * Each user's `count` best items and their scores, best first; a place left empty has item -1. A score is at most the
 * product of two lengths, so the longest items are tried first, and most of the others never are.
 */
export function bestItems(embeddings: Embeddings, search: Search): { items: Int32Array; scores: Float32Array } {
  const { users, count, barred } = search;
  const size = embeddings.items.rows;
  const columns = roundUp(embeddings.items.columns, 4);
  const { kernels, arrays } = loadKernels({
    rows: [Float32Array, (size + 3) * columns],
    list: [Int32Array, size + 3],
    lengths: [Float32Array, size],
    own: [Float32Array, columns],
    four: [Float32Array, 4],
  });
  const { rows, list, lengths, own, four } = arrays;
  const unsorted = new Float32Array(size).map((_, at) => lengthOf(embeddings.items, at));
  const order = everyRow(embeddings.items).sort((a, b) => unsorted[b] - unsorted[a]);
  for (let at = 0; at < list.length; at++) list[at] = rows.byteOffset + 4 * columns * at;
  for (let at = 0; at < order.length; at++) {
    rows.set(rowOf(embeddings.items, order[at]), at * columns);
    lengths[at] = unsorted[order[at]];
  }

  const items = new Int32Array(users.length * count).fill(-1);
  const scores = new Float32Array(users.length * count).fill(-Infinity);
  const userLengths = Float64Array.from(users, (user) => lengthOf(embeddings.users, user));
  const barredFor = new Int32Array(size).fill(-1);
  const block = roundUp(BLOCK_VALUES / columns, 4);
  const [ownAt, listAt, lengthsAt, fourAt] = [own, list, lengths, four].map((array) => array.byteOffset);
  for (let start = 0; start < order.length; start += block) {
    const end = Math.min(order.length, start + block);
    for (let user = 0; user < users.length; user++) {
      const last = (user + 1) * count - 1;
      if (lengths[start] * userLengths[user] <= scores[last]) continue;
      own.set(rowOf(embeddings.users, users[user]));
      for (const item of barred?.[user] ?? []) barredFor[item] = user;
      for (let at = start; at < end; ) {
        at = kernels.nextAbove(
          ownAt,
          4 * columns,
          listAt,
          lengthsAt,
          at,
          end,
          scores[last],
          scores[last] / userLengths[user],
          fourAt,
        );
        for (let lane = 0; lane < 4 && at < end; lane++, at++) {
          const item = order[at];
          if (four[lane] <= scores[last] || barredFor[item] === user) continue;
          let place = last;
          for (; place > user * count && scores[place - 1] < four[lane]; place--) {
            scores[place] = scores[place - 1];
            items[place] = items[place - 1];
          }
          scores[place] = four[lane];
          items[place] = item;
        }
      }
    }
  }
  return { items, scores };
}

export function everyRow({ rows }: Matrix): Int32Array {
  return new Int32Array(rows).map((_, row) => row);
}

function rowOf({ columns, values }: Matrix, row: number): Matrix["values"] {
  return values.subarray(row * columns, (row + 1) * columns);
}

function lengthOf({ columns, values }: Matrix, row: number): number {
  let sum = 0;
  for (let at = row * columns; at < (row + 1) * columns; at++) sum += values[at] * values[at];
  return Math.sqrt(sum);
}
