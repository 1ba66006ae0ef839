import { type Parameter, type ParameterName, parameters } from "@counterplay/creator-markets/parameters";
import { type MarketTerms, marketTerms, optionsTakenBy, type Platform } from "@counterplay/creator-studies/games";
import type { Plugin } from "../plugins.js";
import type { CellParameters } from "./job.js";
import { FILE_KEYS, type Source } from "./sources.js";
import type { CreatorParameters, Measure } from "./spec.js";

export function needsPlay(measures: readonly Measure[]): boolean {
  return measures.some((measure) => measure !== "poa" && measure !== "settled");
}

export function isContent(cell: CreatorParameters, { game }: Pick<Source, "game">): boolean {
  return game ? "tastes" in game : cell.newContent === true;
}

/** Fills in a cell's defaults, and drops the keys that do not apply to it. */
export function resolveCell(
  given: CellParameters,
  source: Source,
  measures: readonly Measure[],
  catalogue?: Plugin,
): CellParameters {
  if ("scenario" in given) return { scenario: given.scenario, controller: "auto", days: 200, ...given };
  const { learner: learners, rounds } = parameters;
  const makesContent = isContent(given, source);
  const learner = String(given.learner ?? (makesContent ? learners.contentDefault : learners.default));
  const defaults: CellParameters = {
    ...populationDefaults(given, source),
    ...(measures.includes("poa") && usual("concept")),
    ...(needsPlay(measures) && {
      learner,
      ...usual(...optionsTakenBy(learner, catalogue, makesContent ? "contentLearners" : "learners")),
      rounds: makesContent ? rounds.contentDefault : source.platform ? rounds.default : rounds.gameDefault,
    }),
  };
  const cell: Record<string, unknown> = {};
  for (const key in defaults) {
    const value = given[key] ?? defaults[key];
    if (value !== undefined) cell[key] = value;
  }
  if (source.platform) {
    const { creators, catalogueSize, threshold } = termsOf(source.platform, given);
    Object.assign(cell, { creators }, !makesContent && { catalogueSize, threshold: threshold ?? "graded" });
  }
  return cell;
}

const knownTerms = new WeakMap<Platform, Map<string, MarketTerms>>();

/** Unlike the audit, a sweep draws on all items by default. Working the terms out costs a pass over the items. */
export function termsOf(platform: Platform, cell: CreatorParameters): MarketTerms {
  const { creators, catalogueSize, minRatings = platform.counts && 0, threshold, sampledUsers } = cell;
  const given = {
    creators,
    catalogueSize,
    minRatings,
    sampledUsers,
    threshold: threshold === "graded" ? null : threshold,
  };
  const known = knownTerms.get(platform) ?? new Map<string, MarketTerms>();
  const terms = known.get(JSON.stringify(given)) ?? marketTerms(platform, given);
  knownTerms.set(platform, known.set(JSON.stringify(given), terms));
  return terms;
}

function usual(...names: ParameterName[]): CellParameters {
  return Object.fromEntries(names.map((name) => [name, (parameters[name] as Parameter).default]));
}

const RULES = usual("k", "beta", "noise", "incentive", "leaveBelow");

function populationDefaults(given: CreatorParameters, { platform, game }: Source): CellParameters {
  if (game && "payoffs" in game) return { game: undefined };
  if (game) {
    const { creators, k, beta, noise = RULES.noise, incentive = RULES.incentive, leaveBelow } = game;
    // A value for each user stays in the game.
    const [length, scale] = [k, beta].map((value) => (typeof value === "number" ? value : undefined));
    return {
      game: undefined,
      ...(typeof creators === "number" && { creators }),
      ...{ k: length, beta: scale, noise, incentive, leaveBelow, payWeights: undefined },
      ...("relevance" in game && { costs: undefined }),
    };
  }
  const { population, creators = parameters.creators.default } = given;
  if (!platform) {
    return {
      population,
      creators,
      clusters: creators,
      ...usual("users"),
      ...(population === "trend" && usual("delta")),
      ...RULES,
    };
  }
  const feedback = platform.counts && !population ? ["ratings", "dataset", ...FILE_KEYS] : [];
  const origin = ["population", ...feedback, ...(platform.counts ? [] : ["userVectors", "itemVectors"]), "implicit"];
  return {
    ...Object.fromEntries(origin.map((key) => [key, undefined])),
    ...(platform.counts && usual("dimensions", "minRatings")),
    ...usual("creators"),
    ...(!given.newContent && usual("catalogueSize")),
    sampledUsers: undefined,
    ...(!given.newContent && { threshold: "graded" }),
    newContent: undefined,
    ...RULES,
  };
}
