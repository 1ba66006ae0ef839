import { roundUp } from "@counterplay/kernel-tools";
import { type Rng, sampleDistinct } from "@counterplay/rng";
import { loadKernels } from "../kernels.generated.js";
import { type Embeddings, withTastes } from "./embeddings.js";
import { isClearlyPositive } from "./evidence.js";
import { listStarts } from "./lists.js";
import type { ModelShape, RatingTable } from "./rating-table.js";
import { Side } from "./side.js";

interface TrainOptions {
  /** 1 for each rating that training must not see. */
  readonly heldOut?: Uint8Array;
  readonly onProgress?: (share: number) => void;
}

const SWEEPS = 26;
const BIAS_ONLY_SWEEPS = 15;
/** The priors and noise stay loose this long, so that no column is dropped before it has found its signal. */
const LOOSE_SWEEPS = 5;
const LOOSE_NOISE = 0.1;
/** Alternating steps zigzag, and longer ones cut the corners. Any factor below 2 still improves the fit. */
const OVERSHOOT = 1.6;
const LEAST_NOISE = 1e-4;
/** Until this sweep some ratings are hidden, to check that the tastes predict anything. */
const PROBE_SWEEP = 18;
const PROBE_SHARE = 0.1;
const MOST_PROBES = 20_000;

/** Variational Bayes on standardised ratings; MODELS.md gives the method. */
export function train(ratings: RatingTable, shape: ModelShape, rng: Rng, options: TrainOptions): Embeddings {
  const { heldOut = new Uint8Array(ratings.values.length), onProgress } = options;
  const { dimensions } = shape;
  const columns = roundUp(dimensions + 2, 4);
  const userStarts = listStarts(ratings.users, shape.users, heldOut);
  const itemStarts = listStarts(ratings.items, shape.items, heldOut);
  const { kernels, arrays } = loadKernels({
    users: [Float32Array, Side.size(userStarts, columns)],
    items: [Float32Array, Side.size(itemStarts, columns)],
  });
  const users = new Side(kernels, arrays.users, userStarts, { columns, dimensions, bias: dimensions });
  const items = new Side(kernels, arrays.items, itemStarts, { columns, dimensions, bias: dimensions + 1 });
  const { count, mean, deviation } = summarise(ratings.values, heldOut);
  const standard = (at: number): number => (ratings.values[at] - mean) / (deviation || 1);
  const showAllBut = (hidden: Uint8Array): void => {
    users.list(ratings.users, ratings.items, items, hidden, standard);
    items.list(ratings.items, ratings.users, users, hidden, standard);
  };
  const probes = dimensions === 0 ? [] : drawProbes(rng.child("probes"), heldOut);
  const hidden = heldOut.slice();
  for (const at of probes) hidden[at] = 1;
  showAllBut(hidden);
  items.randomise(rng.child("start"));

  const sweeps = dimensions === 0 ? BIAS_ONLY_SWEEPS : SWEEPS;
  let noise = LOOSE_NOISE;
  for (let sweep = 1; sweep <= sweeps; sweep++) {
    const overshoot = sweep > 1 && sweep < sweeps - 1 ? OVERSHOOT : 1;
    users.refit(noise, overshoot);
    const error = items.refit(noise, overshoot);
    if (sweep > LOOSE_SWEEPS || dimensions === 0) {
      noise = Math.max(LEAST_NOISE, error / (sweep > PROBE_SWEEP ? count : count - probes.length));
      users.learnPrior();
      items.learnPrior();
    }
    if (sweep === PROBE_SWEEP) {
      const gains = probes.map((at) => {
        const { biases, tastes } = users.meet(ratings.users[at], items, ratings.items[at]);
        return (standard(at) - biases) ** 2 - (standard(at) - biases - tastes) ** 2;
      });
      // Tastes that only memorise noise or outliers, as with raw play counts, are worse than none.
      if (!isClearlyPositive(gains)) {
        const biases = train(ratings, { ...shape, dimensions: 0 }, rng, { heldOut });
        onProgress?.(1);
        return { users: withTastes(biases.users, dimensions), items: withTastes(biases.items, dimensions) };
      }
      showAllBut(heldOut);
    }
    onProgress?.(sweep / sweeps);
  }
  return { users: users.embed(deviation, mean), items: items.embed(deviation, 0) };
}

function drawProbes(rng: Rng, heldOut: Uint8Array): number[] {
  const size = Math.min(MOST_PROBES, Math.floor(PROBE_SHARE * heldOut.length));
  return sampleDistinct(rng, heldOut.length, size).filter((at) => !heldOut[at]);
}

function summarise(values: Float32Array, heldOut: Uint8Array): { count: number; mean: number; deviation: number } {
  let count = 0;
  let sum = 0;
  for (let at = 0; at < values.length; at++) {
    if (heldOut[at]) continue;
    count++;
    sum += values[at];
  }
  const mean = sum / count;
  let squares = 0;
  for (let at = 0; at < values.length; at++) if (!heldOut[at]) squares += (values[at] - mean) ** 2;
  return { count, mean, deviation: Math.sqrt(squares / count) };
}
