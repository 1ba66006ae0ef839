import { roundUp } from "@counterplay/kernel-tools";
import type { Rng } from "@counterplay/rng";
import { loadKernels } from "../../kernels.generated.js";
import type { Embeddings } from "../embeddings.js";
import { fillLists, listStarts } from "../lists.js";
import { countPairs, type Pairs } from "./pairs.js";
import { activity, countLevels, levelRise, WEIGHTS } from "./weights.js";

export interface TasteSettings {
  /** How strongly every score is drawn to 0, where a usual pair draws its own to 1 with a weight of 1. */
  readonly unseenWeight: number;
  /** On the squared length of a typical row. */
  readonly penalty: number;
  /** How much the size of a count matters: at 0, not at all. */
  readonly countPower: number;
}

export interface Training {
  /** 1 for each pair that training must not see. */
  readonly hidden: Uint8Array;
  readonly passes?: number;
  readonly onProgress?: (share: number) => void;
}

const PASSES = 6;
const STEPS = 3;
/** As in the rating model, longer steps cut the corners of alternating ones. */
const OVERSHOOT = 1.6;
const START_WIDTH = 0.1;
/** Rows of zeros after each side's own pad the other side's lists, and the kernels' last group of four. */
const SPARE_ROWS = 4;

/** Alternating least squares; MODELS.md gives the method. The rows are padded with zeros to whole vectors. */
export function learnTastes(pairs: Pairs, settings: TasteSettings, rng: Rng, training: Training): Embeddings {
  const { hidden, passes = PASSES, onProgress } = training;
  const { shape } = pairs;
  const columns = roundUp(shape.dimensions, 4);
  const width = 4 * columns;
  const userStarts = listStarts(pairs.users, shape.users, hidden);
  const itemStarts = listStarts(pairs.items, shape.items, hidden);
  const allRows = shape.users + shape.items + 2 * SPARE_ROWS;
  const allSlots = userStarts[shape.users] + itemStarts[shape.items];
  const { kernels, arrays } = loadKernels({
    WEIGHTS: [Float32Array, WEIGHTS.length],
    GRAM: [Float32Array, columns * columns],
    SCRATCH: [Float32Array, 3 * columns],
    rows: [Float32Array, allRows * columns],
    weights: [Float32Array, allRows],
    penalties: [Float32Array, allRows],
    starts: [Int32Array, allRows],
    partners: [Int32Array, allSlots],
    levels: [Uint8ClampedArray, allSlots],
  });
  arrays.WEIGHTS.set(WEIGHTS);
  const [users, items] = [
    { owners: pairs.users, starts: userStarts, row: 0, slot: 0 },
    { owners: pairs.items, starts: itemStarts, row: shape.users + SPARE_ROWS, slot: userStarts[shape.users] },
  ].map(({ owners, starts, row, slot }) => {
    const count = starts.length - 1;
    const sizes = countPairs(owners, count, hidden);
    const busy = activity(sizes);
    arrays.starts.set(starts, row);
    for (let at = 0; at < count; at++) {
      arrays.penalties[row + at] = settings.penalty * busy[at];
      // Every user counts alike in a ranking's score, so the busiest must not decide the items' rows.
      arrays.weights[row + at] = row === 0 ? 1 / busy[at] : 1;
    }
    return {
      owners,
      count,
      sizes,
      rows: arrays.rows.subarray(row * columns, (row + count) * columns),
      weights: arrays.weights.subarray(row, row + count),
      penalties: arrays.penalties.subarray(row),
      starts: arrays.starts.subarray(row, row + count + 1),
      partners: arrays.partners.subarray(slot, slot + starts[count]),
      levels: arrays.levels.subarray(slot),
    };
  });
  const turns = [
    [users, items],
    [items, users],
  ];

  // Listing a side's pairs takes about as long as fitting it.
  let done = 0;
  const report = (): void => onProgress?.(++done / (2 * (passes + 1)));

  const levels = countLevels(pairs, hidden, users.sizes, settings.countPower);
  for (const [own, other] of turns) {
    const first = other.rows.byteOffset;
    const rises = other.weights.map(levelRise);
    own.partners.fill(first + other.count * width);
    fillLists(own.starts, own.owners, hidden, (slot, at) => {
      own.partners[slot] = first + other.owners[at] * width;
      own.levels[slot] = levels[at] + rises[other.owners[at]];
    });
    report();
  }
  for (let item = 0; item < items.count; item++) {
    if (items.sizes[item] === 0) continue;
    for (let column = 0; column < shape.dimensions; column++) {
      items.rows[item * columns + column] = (rng.uniform() - 0.5) * START_WIDTH;
    }
  }

  for (let pass = 1; pass <= passes; pass++) {
    for (const [own, other] of turns) {
      kernels.sumSquares(other.rows.byteOffset, other.count, width, other.weights.byteOffset, settings.unseenWeight);
      kernels.solveRows(
        own.rows.byteOffset,
        own.count,
        width,
        own.starts.byteOffset,
        own.partners.byteOffset,
        own.levels.byteOffset,
        own.penalties.byteOffset,
        STEPS,
        pass > 1 && pass < passes ? OVERSHOOT : 1,
      );
      report();
    }
  }
  return {
    users: { rows: users.count, columns, values: users.rows },
    items: { rows: items.count, columns, values: items.rows },
  };
}
