import { checkInteger, checkKeys, checkNumber, InputError, mention, phrase, quote } from "@counterplay/checks";
import { nameExtensions } from "@counterplay/runner";
import { checkMarketSize, checkRules } from "@counterplay/topk-game";
import { resolveIncentive } from "../names/incentives.js";
import { nameLearners, resolveLearners } from "../names/learners.js";
import { checkParameter, parameters } from "../parameters.js";
import { checkThreshold, everyItem, threeQuartersUp } from "../trial/catalogues.js";
import { defaultMinRatings, knownItems, ratingCounts } from "../trial/known-items.js";
import type { Audit, AuditOptions, AuditSettings, AuditSource, Scale } from "./types.js";

const MOST_LIST_LENGTHS = 20;
const AUDIT_OPTIONS = [
  "creators",
  "catalogueSize",
  "minRatings",
  "k",
  "beta",
  "noise",
  "incentives",
  "rounds",
  "trials",
  "threshold",
  "graded",
  "scale",
  "dimensions",
  "folds",
  "learner",
  "learningRate",
  "exploration",
  "inertia",
  "sensitivity",
  "seed",
  "catalogue",
] as const;
export const FOLDS_IN_ONE_SPLIT = 5;
const EMBEDDING_SCALE = { min: 1, max: 5 };

type CheckedOptions = Omit<AuditSettings, "threshold" | "scale" | "minRatings"> & Pick<AuditOptions, "catalogue">;

/** Checks what can be checked without the data, so that a caller can refuse bad options before reading a large file. */
export function checkAuditOptions(options: AuditOptions): CheckedOptions {
  const { threshold, scale, folds, learningRate, exploration, inertia } = checkKeys("audit", options, AUDIT_OPTIONS);
  if (threshold !== undefined) {
    checkNumber("threshold", threshold);
    if (options.graded)
      throw new InputError(
        phrase`${mention("threshold")} and ${mention("graded")} are two ways to define relevance. Choose one.`,
      );
  }
  if (scale) checkNumber("The scale's top", scale.max, { above: checkNumber("The scale's bottom", scale.min) });
  if (options.minRatings !== undefined) checkParameter("minRatings", options.minRatings);
  const k = distinct("k", options.k ?? [1, 3, 5]).map((value) => checkParameter("k", value));
  if (k.length > MOST_LIST_LENGTHS) {
    throw new InputError(`k lists ${k.length} lengths. Compare at most ${MOST_LIST_LENGTHS} at a time.`);
  }
  const pays = distinct("incentives", options.incentives ?? defaultIncentives(options));
  const { names: incentives, catalogue: known } = nameExtensions("incentives", pays, options.catalogue);
  const { learner, catalogue } = nameLearners(options.learner ?? parameters.learner.default, known);
  for (const name of incentives) checkRules({ k: 1, beta: 0, incentive: resolveIncentive(name, catalogue) });
  resolveLearners(learner, options, catalogue);
  return {
    creators: checkParameter("creators", options.creators),
    catalogueSize: checkParameter("catalogueSize", options.catalogueSize),
    k: k.sort((first, second) => first - second),
    beta: checkParameter("beta", options.beta),
    noise: checkParameter("noise", options.noise),
    incentives,
    rounds: checkParameter("rounds", options.rounds),
    trials: checkParameter("trials", options.trials),
    dimensions: checkParameter("dimensions", options.dimensions),
    folds: folds === undefined ? null : checkParameter("folds", folds),
    learner,
    learningRate,
    exploration,
    inertia,
    sensitivity: options.sensitivity ?? true,
    seed: checkInteger("seed", options.seed ?? 0),
    catalogue,
  };
}

/** With 0/1 relevance, marginal pay is backward rewarding. */
function defaultIncentives({ graded }: AuditOptions): string[] {
  return ["engagement", "exposure", "backward", ...(graded ? ["marginal"] : [])];
}

function distinct<Value>(name: string, values: readonly Value[]): Value[] {
  if (Array.isArray(values) && values.length > 0) return [...new Set(values)];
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
): { settings: AuditSettings; known: Int32Array } & Pick<AuditOptions, "catalogue"> {
  const { catalogue, ...checked } = checkAuditOptions(options);
  const { users, name } = describeSource(source);
  const { graded = false, scale = "ratings" in source ? source.ratings.scale : EMBEDDING_SCALE } = options;
  const threshold = graded ? null : (options.threshold ?? threeQuartersUp(scale));
  if ("ratings" in source) {
    const needed = checked.folds ?? FOLDS_IN_ONE_SPLIT;
    if (source.ratings.values.length < needed) {
      throw new InputError(`Scoring the model takes at least ${needed} ratings. Give more.`, { file: name });
    }
    checkRatingScale(source.ratings.values, scale, threshold, name);
  } else {
    const idle = (["folds", "dimensions", "minRatings"] as const).find((option) => options[option] !== undefined);
    if (idle) throw new InputError(phrase`${mention(idle)} is for training, which embeddings skip. Leave it out.`);
  }
  const { minRatings, known } = openItems(source, options.minRatings);
  const catalogueSize = Math.max(1, Math.min(checked.catalogueSize, known.length));
  const dimensions = "ratings" in source ? checked.dimensions : source.embeddings.users.columns;
  const settings = { ...checked, catalogueSize, dimensions, threshold, scale, minRatings };
  checkSize(users, known.length, settings);
  resolveLearners(checked.learner, checked, catalogue)(checked.creators);
  return { settings, known, catalogue };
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

function checkRatingScale(values: Float32Array, scale: Scale, threshold: number | null, file: string): void {
  if (values.every((value) => value === values[0])) {
    throw new InputError(`Every rating is ${values[0]}, so tastes cannot be learnt. Give both low and high ratings.`, {
      file,
    });
  }
  if (threshold !== null) checkThreshold(threshold, scale);
}
