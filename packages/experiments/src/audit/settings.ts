import { checkChoice, checkInteger, checkNumber, InputError, quote } from "@counterplay/checks";
import { checkMarketSize, checkRules, noiseNames } from "@counterplay/topk-game";
import { resolveIncentive } from "../plugins/incentives.js";
import { resolveLearners } from "../plugins/learners.js";
import { everyItem } from "./catalogues.js";
import { defaultMinRatings, knownItems, ratingCounts } from "./known-items.js";
import type { Audit, AuditOptions, AuditSettings, AuditSource, Scale } from "./types.js";

const MOST_LIST_LENGTHS = 20;
const LONGEST_LIST = 10_000;
const MOST_TRIALS = 1_000;
const MOST_ROUNDS = 10_000_000;
const MOST_BETA = 1e6;
export const FOLDS_IN_ONE_SPLIT = 5;
const EMBEDDING_SCALE = { min: 1, max: 5 };

type CheckedOptions = Omit<AuditSettings, "threshold" | "scale" | "minRatings">;

/** Checks what can be checked without the data, so that a caller can refuse bad options before reading a large file. */
export function checkAuditOptions(options: AuditOptions): CheckedOptions {
  const { threshold, scale, folds, learner = "exp3", learningRate, exploration, inertia } = options;
  if (threshold !== undefined) {
    checkNumber("threshold", threshold);
    if (options.graded) throw new InputError("threshold and graded are two ways to define relevance. Choose one.");
  }
  if (scale) checkNumber("The scale's top", scale.max, { above: checkNumber("The scale's bottom", scale.min) });
  const k = distinct("k", options.k ?? [1, 3, 5], (value) => checkInteger("k", value, { min: 1, max: LONGEST_LIST }));
  if (k.length > MOST_LIST_LENGTHS) {
    throw new InputError(`k lists ${k.length} lengths. Compare at most ${MOST_LIST_LENGTHS} at a time.`);
  }
  if (options.minRatings !== undefined) checkInteger("The minimum of ratings", options.minRatings, { min: 1 });
  resolveLearners(learner, options);
  return {
    creators: checkInteger("creators", options.creators ?? 10, { min: 1 }),
    catalogueSize: checkInteger("The catalogue size", options.catalogueSize ?? 500, { min: 1 }),
    k: k.sort((first, second) => first - second),
    beta: checkNumber("beta", options.beta ?? 0.1, { min: 0, max: MOST_BETA }),
    noise: checkChoice("noise", options.noise ?? "gumbel", noiseNames),
    incentives: distinct("incentives", options.incentives ?? defaultIncentives(options), checkIncentiveName),
    rounds: checkInteger("rounds", options.rounds ?? 1000, { min: 1, max: MOST_ROUNDS }),
    trials: checkInteger("trials", options.trials ?? 10, { min: 1, max: MOST_TRIALS }),
    dimensions: checkInteger("dimensions", options.dimensions ?? 32, { min: 1, max: 256 }),
    folds: folds === undefined ? null : checkInteger("folds", folds, { min: 2, max: 100 }),
    learner,
    learningRate,
    exploration,
    inertia,
    sensitivity: options.sensitivity ?? true,
    seed: checkInteger("seed", options.seed ?? 0),
  };
}

/** With 0/1 relevance, marginal pay is backward rewarding. */
function defaultIncentives({ graded }: AuditOptions): string[] {
  return ["engagement", "exposure", "backward", ...(graded ? ["marginal"] : [])];
}

function checkIncentiveName(name: unknown): string {
  checkRules({ k: 1, beta: 0, incentive: resolveIncentive(String(name)) });
  return String(name);
}

function distinct<Value>(name: string, values: readonly unknown[], check: (value: unknown) => Value): Value[] {
  if (Array.isArray(values) && values.length > 0) return [...new Set(values.map(check))];
  throw new InputError(`${name} must list at least one value, not ${quote(values)}.`);
}

export function describeSource(source: AuditSource): Omit<Audit["data"], "knownItems"> {
  if ("ratings" in source) {
    const { name, synthetic, userIds, itemIds, values, notes } = source.ratings;
    return { name, synthetic, users: userIds.length, items: itemIds.length, ratings: values.length, notes };
  }
  const { embeddings, name = "embeddings" } = source;
  const [users, items] = [embeddings.users.rows, embeddings.items.rows];
  return { name, synthetic: false, users, items, ratings: null, notes: [] };
}

/** Fills in the defaults, picks the items that creators can make, and refuses all that can be refused before training. */
export function auditSettings(
  source: AuditSource,
  options: AuditOptions,
): { settings: AuditSettings; known: Int32Array } {
  const checked = checkAuditOptions(options);
  const { users, name } = describeSource(source);
  const { graded = false, scale = "ratings" in source ? source.ratings.scale : EMBEDDING_SCALE } = options;
  const threshold = graded ? null : (options.threshold ?? threeQuartersUp(scale));
  if ("ratings" in source) {
    const needed = checked.folds ?? FOLDS_IN_ONE_SPLIT;
    if (source.ratings.values.length < needed) {
      throw new InputError(`Scoring the model takes at least ${needed} ratings. Give more.`, { file: name });
    }
    checkRatingScale(source.ratings.values, scale, threshold, name);
  } else if ((options.folds ?? options.dimensions ?? options.minRatings) !== undefined) {
    throw new InputError(
      "folds, dimensions and a minimum of ratings are for training, which embeddings skip. Leave them out.",
    );
  }
  const { minRatings, known } = openItems(source, options.minRatings);
  const catalogueSize = Math.max(1, Math.min(checked.catalogueSize, known.length));
  const dimensions = "ratings" in source ? checked.dimensions : source.embeddings.users.columns;
  const settings = { ...checked, catalogueSize, dimensions, threshold, scale, minRatings };
  checkSize(users, known.length, settings);
  resolveLearners(checked.learner, checked)(checked.creators);
  return { settings, known };
}

function openItems(source: AuditSource, given?: number): { minRatings: number | null; known: Int32Array } {
  if (!("ratings" in source)) return { minRatings: null, known: everyItem(source.embeddings) };
  const counts = ratingCounts(source.ratings);
  const minRatings = given ?? defaultMinRatings(counts);
  return { minRatings, known: knownItems(counts, minRatings) };
}

export function checkSize(users: number, items: number, { creators, catalogueSize, threshold }: AuditSettings): void {
  checkMarketSize({ items: Math.min(items, creators * catalogueSize), users, creators, graded: threshold === null });
}

export function threeQuartersUp({ min, max }: Scale): number {
  // Rounded, so that a scale of 32-bit tenths does not give a threshold of 0.7750000003725290.
  return Number((min + 0.75 * (max - min)).toPrecision(7));
}

function checkRatingScale(values: Float32Array, scale: Scale, threshold: number | null, file: string): void {
  if (values.every((value) => value === values[0])) {
    throw new InputError(`Every rating is ${values[0]}, so tastes cannot be learnt. Give both low and high ratings.`, {
      file,
    });
  }
  if (threshold !== null && (threshold <= scale.min || threshold > scale.max)) {
    throw new InputError(
      `threshold must be above ${scale.min} and at most ${scale.max}, the ends of the rating scale, not ${threshold}. ` +
        `Try ${threeQuartersUp(scale)}.`,
    );
  }
}
