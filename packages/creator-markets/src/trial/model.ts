import { InputError, inFile } from "@counterplay/checks";
import {
  type Embeddings,
  factorise,
  factoriseImplicit,
  heldOutRanking,
  type RatingTable,
  type RelevanceRule,
  relativeToBest,
} from "@counterplay/datasets";
import { createRng, type Rng, sampleDistinct } from "@counterplay/rng";
import { defineTask, type Progress, type Runner, shareProgress } from "@counterplay/runner";
import type { MarketTerms, Platform, PlatformSource } from "./platform.js";
import { tasteColumns } from "./taste-columns.js";

/** Up to this many pairs of a user and an item, every user's best score is found once, and not in each trial. */
const MOST_PAIRS_AT_ONCE = 1e9;

/** A platform with its relevance model. */
export interface Model {
  readonly platform: Platform;
  readonly embeddings: Embeddings;
  /** True while each user's scores are still to be divided by her best. */
  readonly isRaw: boolean;
  /** The columns that are not biases or popularity. */
  readonly tasteColumns: readonly number[];
  /** For a model that was learnt from implicit feedback. */
  readonly ranking?: { readonly ndcg: number; readonly popularityNdcg: number; readonly personalised: boolean };
}

interface Fit {
  readonly platform: Platform;
  readonly data: RatingTable | Embeddings;
  readonly dimensions: number;
  readonly seed: number;
}

export const fitTask = defineTask("fit", fit, import.meta.url);

/** Trains on all the feedback, unless the source is a model already. */
export function learnModel(
  source: PlatformSource,
  platform: Platform,
  { dimensions, seed }: Pick<Fit, "dimensions" | "seed">,
  run: Runner,
  onProgress?: Progress,
): Promise<Model> {
  const data = "ratings" in source ? ratingTable(source.ratings, platform) : source.embeddings;
  const file = "ratings" in source ? source.ratings.name : undefined;
  return inFile(file, () => run(fitTask, { platform, data, dimensions, seed }, onProgress));
}

export function ratingTable(
  ratings: Extract<PlatformSource, { ratings: unknown }>["ratings"],
  { kind }: Platform,
): RatingTable {
  const { users, items, values, scale, name } = ratings;
  if (kind === "ratings" && values.every((value) => value === values[0])) {
    const problem = `Every rating is ${values[0]}, so tastes cannot be learnt. Give both low and high ratings.`;
    throw new InputError(problem, { file: name });
  }
  // As implicit feedback, a rating says only that the user took the item.
  return { users, items, scale, values: kind === (ratings.kind ?? "ratings") ? values : values.map(() => 1) };
}

function fit({ platform, data, dimensions, seed }: Fit, onProgress: Progress): Model {
  const rng = createRng(seed);
  if (platform.kind === "ratings") {
    const embeddings = "values" in data ? factorise(data, rng.child("fit"), { dimensions, onProgress }) : data;
    return { platform, embeddings, isRaw: false, tasteColumns: tasteColumns(embeddings) };
  }
  const isRaw = platform.users * platform.items > MOST_PAIRS_AT_ONCE;
  const finish = (embeddings: Embeddings): Model => ({
    platform,
    embeddings: isRaw ? embeddings : relativeToBest(embeddings),
    isRaw,
    tasteColumns: tasteColumns(embeddings),
  });
  if (!("values" in data)) return finish(data);
  const progressOf = shareProgress(2, onProgress);
  const { settings, ...ranking } = heldOutRanking(data, rng.child("score"), { dimensions, onProgress: progressOf(0) });
  const embeddings = factoriseImplicit(data, rng.child("fit"), { dimensions, settings, onProgress: progressOf(1) });
  return { ...finish(embeddings), ranking };
}

/** So many of the users at random, or all if there are no more, with embeddings that are ready to give relevance. */
export function sampleUsers(
  { embeddings, isRaw }: Model,
  count: number,
  rng: Rng,
): { embeddings: Embeddings; users: Int32Array } {
  const { rows, columns, values } = embeddings.users;
  const users = Int32Array.from(count < rows ? sampleDistinct(rng, rows, count) : new Array(rows).keys()).sort();
  const kept = count < rows ? new Float32Array(count * columns) : values;
  if (count < rows)
    users.forEach((user, row) => void kept.set(values.subarray(user * columns, (user + 1) * columns), row * columns));
  const sampled = { items: embeddings.items, users: { rows: users.length, columns, values: kept } };
  return { embeddings: isRaw ? relativeToBest(sampled) : sampled, users };
}

export function relevanceRule({ scale }: Platform, { threshold }: Pick<MarketTerms, "threshold">): RelevanceRule {
  return threshold === null ? { scale } : { threshold };
}
