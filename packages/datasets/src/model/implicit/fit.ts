import { roundUp } from "@counterplay/kernel-tools";
import type { Rng } from "@counterplay/rng";
import { loadKernels } from "../../kernels.generated.js";
import type { Matrix } from "../../matrix.js";
import type { Embeddings } from "../embeddings.js";
import { fillLists, listStarts } from "../lists.js";
import type { Pairs } from "./pairs.js";

export interface ImplicitSettings {
  readonly tastes: boolean;
  readonly unseenWeight: number;
  readonly penalty: number;
  readonly countPower: number;
  readonly popularity: number;
}

const LEVELS = 256;
const LEVELS_PER_DOUBLING = 8;

/** Alternating least squares on the pairs that are not hidden. The lists are built once, for any number of fits. */
export function implicitFitter(pairs: Pairs, hidden: Uint8Array) {
  const { shape } = pairs;
  const columns = roundUp(shape.dimensions, 4);
  const userStarts = listStarts(pairs.users, shape.users, hidden);
  const itemStarts = listStarts(pairs.items, shape.items, hidden);
  const starts = [userStarts, itemStarts];
  const { kernels, arrays } = loadKernels({
    WEIGHTS: [Float32Array, LEVELS],
    GRAM: [Float32Array, columns * columns],
    SCRATCH: [Float32Array, 3 * columns],
    rows: [Float32Array, (shape.users + shape.items + 8) * columns],
    penalties: [Float32Array, shape.users + shape.items + 8],
    starts: [Int32Array, shape.users + shape.items + 8],
    partners: [Int32Array, userStarts[shape.users] + itemStarts[shape.items]],
    levels: [Uint8Array, userStarts[shape.users] + itemStarts[shape.items]],
  });
  const [users, items] = starts.map((own, side) => {
    const count = own.length - 1;
    const firstRow = side * (shape.users + 4);
    const firstSlot = side * userStarts[shape.users];
    arrays.starts.set(own, firstRow);
    return {
      count,
      sizes: new Int32Array(count),
      rows: arrays.rows.subarray(firstRow * columns, (firstRow + count) * columns),
      penalties: arrays.penalties.subarray(firstRow, firstRow + count),
      starts: arrays.starts.subarray(firstRow, firstRow + count + 1),
      partners: arrays.partners.subarray(firstSlot, firstSlot + own[count]),
      levels: arrays.levels.subarray(firstSlot, firstSlot + own[count]),
    };
  });
  const levels = countLevels(pairs, hidden);
  for (const [side, other, owners, partners] of [
    [users, items, pairs.users, pairs.items],
    [items, users, pairs.items, pairs.users],
  ] as const) {
    const first = other.rows.byteOffset;
    side.partners.fill(first + other.rows.byteLength);
    fillLists(side.starts, owners, hidden, (slot, at) => {
      side.partners[slot] = first + 4 * columns * partners[at];
      side.levels[slot] = levels[at];
      side.sizes[owners[at]]++;
    });
  }

  return (settings: ImplicitSettings, rng: Rng, onProgress?: (share: number) => void): Embeddings => {
    const { unseenWeight, penalty, countPower } = settings;
    for (let level = 0; level < LEVELS; level++) {
      arrays.WEIGHTS[level] = Math.log2(1 + 2 ** ((level - LEVELS / 2) / LEVELS_PER_DOUBLING)) ** countPower;
    }
    for (const [side, nu] of [
      [users, 0],
      [items, 0],
    ] as const) {
      const mean = side.sizes.reduce((a, b) => a + b, 0) / side.count;
      for (let row = 0; row < side.count; row++)
        side.penalties[row] = penalty * ((side.sizes[row] + mean) / (2 * mean)) ** nu;
    }
    arrays.rows.fill(0);
    const passes = settings.tastes ? 8 : 0;
    const start = rng.child("start");
    for (let at = 0; passes && at < items.rows.length; at++) {
      if (at % columns < shape.dimensions) items.rows[at] = (start.uniform() - 0.5) * 0.1;
    }
    for (let pass = 1; pass <= passes && columns > 0; pass++) {
      for (const [side, other] of [
        [users, items],
        [items, users],
      ]) {
        kernels.sumSquares(other.rows.byteOffset, other.count, 4 * columns, unseenWeight);
        kernels.solveRows(
          side.rows.byteOffset,
          side.count,
          4 * columns,
          side.starts.byteOffset,
          side.partners.byteOffset,
          side.levels.byteOffset,
          side.penalties.byteOffset,
          2,
        );
      }
      onProgress?.(pass / passes);
    }
    const most = items.sizes.reduce((a, b) => Math.max(a, b), 1);
    const embed = ({ rows, count }: typeof users, last: (row: number) => number): Matrix => {
      const width = shape.dimensions + 1;
      const values = new Float32Array(count * width);
      for (let row = 0; row < count; row++) {
        for (let column = 0; column < shape.dimensions; column++)
          values[row * width + column] = rows[row * columns + column];
        values[row * width + shape.dimensions] = last(row);
      }
      return { rows: count, columns: width, values };
    };
    return { users: embed(users, () => settings.popularity), items: embed(items, (item) => items.sizes[item] / most) };
  };
}

/** Each count's ratio to the geometric mean of its user's visible counts, on a logarithmic scale. */
function countLevels({ users, values, shape }: Pairs, hidden: Uint8Array): Uint8ClampedArray {
  const sums = new Float64Array(shape.users);
  const sizes = new Int32Array(shape.users);
  for (let at = 0; at < values.length; at++) {
    if (hidden[at]) continue;
    sums[users[at]] += Math.log2(values[at]);
    sizes[users[at]]++;
  }
  const levels = new Uint8ClampedArray(values.length);
  for (let at = 0; at < values.length; at++) {
    levels[at] = LEVELS / 2 + LEVELS_PER_DOUBLING * (Math.log2(values[at]) - sums[users[at]] / sizes[users[at]]);
  }
  return levels;
}
