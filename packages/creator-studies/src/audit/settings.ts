import { checkInteger, checkKeys, checkNumber, InputError, mention, phrase, quote } from "@counterplay/checks";
import {
  checkIncentiveName,
  describePlatform,
  type MarketTerms,
  marketTerms,
  nameLearners,
  type Platform,
  resolveLearners,
} from "@counterplay/creator-markets";
import { checkParameter, parameters } from "@counterplay/creator-markets/parameters";
import { nameExtensions } from "@counterplay/runner";
import type { AuditOptions, AuditSettings, AuditSource } from "./types.js";

const MOST_LIST_LENGTHS = 20;
const AUDIT_OPTIONS = [
  "creators",
  "catalogueSize",
  "minRatings",
  "sampledUsers",
  "implicit",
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
  "newContent",
  "seed",
  "catalogue",
] as const;
export const FOLDS_IN_ONE_SPLIT = 5;

type CheckedOptions = Omit<AuditSettings, keyof MarketTerms | "scale"> & Pick<AuditOptions, "catalogue">;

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
  for (const name of ["creators", "catalogueSize", "minRatings", "sampledUsers"] as const) {
    if (options[name] !== undefined) checkParameter(name, options[name]);
  }
  const k = distinct("k", options.k ?? [1, 3, 5]).map((value) => checkParameter("k", value));
  if (k.length > MOST_LIST_LENGTHS) {
    throw new InputError(`k lists ${k.length} lengths. Compare at most ${MOST_LIST_LENGTHS} at a time.`);
  }
  const pays = distinct("incentives", options.incentives ?? defaultIncentives(options));
  const { names: incentives, catalogue: known } = nameExtensions("incentives", pays, options.catalogue);
  const { learner, catalogue } = nameLearners(options.learner ?? parameters.learner.default, known);
  for (const name of incentives) checkIncentiveName(name, catalogue);
  resolveLearners(learner, options, catalogue);
  return {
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
    newContent: options.newContent ?? true,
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

/** Fills in the defaults, and refuses all that can be refused before training. */
export function auditSettings(
  source: AuditSource,
  options: AuditOptions,
): { settings: AuditSettings; platform: Platform } & Pick<AuditOptions, "catalogue"> {
  checkAuditOptions(options);
  const platform = describePlatform(source, options);
  checkTraining(source, platform, options);
  const terms = marketTerms(platform, { ...options, threshold: options.graded ? null : options.threshold });
  const usual = platform.creators && {
    rounds: parameters.rounds.ownCreatorsDefault,
    trials: parameters.trials.ownCreatorsDefault,
  };
  const { catalogue, ...checked } = checkAuditOptions({
    ...options,
    graded: terms.threshold === null,
    rounds: options.rounds ?? usual?.rounds,
    trials: options.trials ?? usual?.trials,
  });
  resolveLearners(checked.learner, checked, catalogue)(terms.creators);
  const dimensions = "ratings" in source ? checked.dimensions : source.embeddings.users.columns;
  return { settings: { ...terms, ...checked, dimensions, scale: platform.scale }, platform, catalogue };
}

function checkTraining(source: AuditSource, { kind }: Platform, options: AuditOptions): void {
  const refuse = (names: readonly (keyof AuditOptions)[], reason: string): void => {
    const idle = names.find((option) => options[option] !== undefined);
    if (idle) throw new InputError(phrase`${mention(idle)} is for ${reason}. Leave it out.`);
  };
  if (!("ratings" in source)) refuse(["folds", "dimensions"], "training, which embeddings skip");
  if (kind === "implicit") refuse(["folds", "scale"], "ratings, and this is implicit feedback");
  const needed = options.folds ?? FOLDS_IN_ONE_SPLIT;
  if ("ratings" in source && kind === "ratings" && source.ratings.values.length < needed) {
    const problem = `There are too few ratings to learn from: scoring the model takes at least ${needed}. Give more.`;
    throw new InputError(problem, { file: source.ratings.name });
  }
}
