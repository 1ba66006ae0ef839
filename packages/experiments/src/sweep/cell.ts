import { type MarketTerms, marketTerms, optionsTakenBy, type Platform } from "@counterplay/creator-studies/games";
import { type Parameter, type ParameterName, parameters } from "@counterplay/creator-studies/parameters";
import type { Plugin } from "../plugins.js";
import type { CellParameters } from "./job.js";
import type { Source } from "./sources.js";
import type { CreatorParameters, Measure } from "./spec.js";

export function needsPlay(measures: readonly Measure[]): boolean {
  return measures.some((measure) => measure !== "poa");
}

/** Fills in a cell's defaults, and drops the keys that do not apply to it. */
export function resolveCell(
  given: CellParameters,
  source: Source,
  measures: readonly Measure[],
  catalogue?: Plugin,
): CellParameters {
  if ("scenario" in given) return { scenario: given.scenario, controller: "auto", days: 200, ...given };
  const learner = String(given.learner ?? parameters.learner.default);
  const defaults: CellParameters = {
    ...populationDefaults(given, source),
    ...(measures.includes("poa") && usual("concept")),
    ...(needsPlay(measures) && {
      ...usual("learner", ...optionsTakenBy(learner, catalogue)),
      rounds: source.platform ? parameters.rounds.default : parameters.rounds.gameDefault,
    }),
  };
  const cell: Record<string, unknown> = {};
  for (const key in defaults) {
    const value = given[key] ?? defaults[key];
    if (value !== undefined) cell[key] = value;
  }
  if (source.platform) {
    const { creators, catalogueSize, threshold } = termsOf(source.platform, given);
    Object.assign(cell, { creators, catalogueSize, threshold: threshold ?? "graded" });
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

const RULES = usual("k", "beta", "noise", "incentive");

function populationDefaults(given: CreatorParameters, { platform, game }: Source): CellParameters {
  if (game && "payoffs" in game) return { game: undefined };
  if (game) {
    const { creators, k, beta, noise = RULES.noise, incentive = RULES.incentive } = game;
    return { game: undefined, ...(typeof creators === "number" && { creators }), k, beta, noise, incentive };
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
  const feedback = platform.counts && !population ? ["ratings", "dataset", "itemFile", "creatorColumn"] : [];
  const origin = ["population", ...feedback, ...(platform.counts ? [] : ["userVectors", "itemVectors"]), "implicit"];
  return {
    ...Object.fromEntries(origin.map((key) => [key, undefined])),
    ...(platform.counts && usual("dimensions", "minRatings")),
    ...usual("creators", "catalogueSize"),
    sampledUsers: undefined,
    threshold: "graded",
    ...RULES,
  };
}
