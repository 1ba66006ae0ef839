import { checkKeys, checkNumber, InputError } from "@counterplay/checks";
import { loadKernels } from "../kernels.generated.js";
import type { Matrix } from "../matrix.js";
import { checkEmbeddings, checkItem, type Embeddings } from "./embeddings.js";

/** Relevance is 1 from a threshold up and 0 below it, or the prediction's place on a scale, clipped to [0, 1]. */
export type RelevanceRule =
  { readonly threshold: number } | { readonly scale: { readonly min: number; readonly max: number } };

export interface PredictedRelevance {
  readonly items: number;
  readonly users: number;
  /** One item's relevance (σ) to every user. A later call may overwrite it. */
  row(item: number): Uint8Array | Float32Array;
}

const TILE_USERS = 16;
const BATCH_ITEMS = 16;
const MOST_USER_VALUES = 250_000_000;

/**
 * Relevance from embeddings, computed as it is asked for. Rows are fastest when read in the order of `wanted`, which
 * by default is every item in turn; any order gives the same rows.
 */
export function predictedRelevance(
  embeddings: Embeddings,
  rule: RelevanceRule,
  wanted?: ArrayLike<number>,
): PredictedRelevance {
  checkKeys("predictedRelevance", rule, ["threshold", "scale"]);
  const { users, items } = embeddings;
  const { columns } = users;
  const tiles = Math.ceil(users.rows / TILE_USERS);
  const stride = tiles * TILE_USERS;
  if (stride * (columns + BATCH_ITEMS) > MOST_USER_VALUES) {
    throw new InputError(`${users.rows} users with ${columns} columns each are too many. Keep a sample of the users.`);
  }
  checkEmbeddings(embeddings);
  const { low, span } = ramp(rule);
  const { kernels, arrays } = loadKernels({
    tiled: [Float32Array, stride * columns],
    paired: [Float32Array, BATCH_ITEMS * columns],
    out: [span === 0 ? Uint8Array : Float32Array, BATCH_ITEMS * stride],
  });
  const { tiled, paired, out } = arrays;
  for (let user = 0; user < users.rows; user++) interleave(users, user, tiled, user, TILE_USERS);

  const order = wanted && Array.from(wanted, (item) => checkItem(item, items));
  const positions = new Map(order?.map((item, position) => [item, position]));
  let batch: number[] = [];

  function batchFrom(item: number): number[] {
    const position = positions.get(item);
    if (order) return position === undefined ? [item] : order.slice(position, position + BATCH_ITEMS);
    const length = item - 1 === batch.at(-1) ? Math.min(BATCH_ITEMS, items.rows - item) : 1;
    return Array.from({ length }, (_, ahead) => item + ahead);
  }

  function row(item: number): Uint8Array | Float32Array {
    if (!batch.includes(item)) {
      batch = batchFrom(checkItem(item, items));
      for (const [slot, member] of batch.entries()) interleave(items, member, paired, slot, 2);
      const pairs = Math.ceil(batch.length / 2);
      const rowBytes = stride * out.BYTES_PER_ELEMENT;
      kernels.predictTiles(
        tiled.byteOffset,
        tiles,
        paired.byteOffset,
        pairs,
        columns,
        out.byteOffset,
        rowBytes,
        low,
        span,
      );
    }
    const start = batch.indexOf(item) * stride;
    return out.subarray(start, start + users.rows);
  }

  return { items: items.rows, users: users.rows, row };
}

/** Relevance rises from 0 to 1 over `span`, starting at `low`. A threshold is a ramp with no span. */
function ramp(rule: RelevanceRule): { low: number; span: number } {
  if ("threshold" in rule) return { low: checkNumber("threshold", rule.threshold), span: 0 };
  const low = checkNumber("scale.min", rule.scale.min);
  return { low, span: checkNumber("scale.max", rule.scale.max, { above: low }) - low };
}

/** Copies a row to its slot among groups of `group` rows, each group stored column by column. */
function interleave({ columns, values }: Matrix, row: number, target: Float32Array, slot: number, group: number): void {
  const lane = slot % group;
  const start = (slot - lane) * columns + lane;
  for (let column = 0; column < columns; column++) target[start + column * group] = values[row * columns + column];
}
