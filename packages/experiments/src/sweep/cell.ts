import { optionsTakenBy, threeQuartersUp } from "@counterplay/creator-studies/games";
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
      rounds: source.ratings ? parameters.rounds.default : parameters.rounds.gameDefault,
    }),
  };
  const cell: Record<string, unknown> = {};
  for (const key in defaults) {
    const value = given[key] ?? defaults[key];
    if (value !== undefined) cell[key] = value;
  }
  if (source.itemsWith) {
    cell.catalogueSize = Math.min(cell.catalogueSize as number, source.itemsWith(Number(given.minRatings ?? 0)));
  }
  return cell;
}

function usual(...names: ParameterName[]): CellParameters {
  return Object.fromEntries(names.map((name) => [name, (parameters[name] as Parameter).default]));
}

const RULES = usual("k", "beta", "noise", "incentive");

function populationDefaults(given: CreatorParameters, { ratings, game }: Source): CellParameters {
  if (game && "payoffs" in game) return { game: undefined };
  if (game) {
    const { creators, k, beta, noise = RULES.noise, incentive = RULES.incentive } = game;
    return { game: undefined, ...(typeof creators === "number" && { creators }), k, beta, noise, incentive };
  }
  const { population, creators = parameters.creators.default } = given;
  if (!ratings) {
    return {
      population,
      creators,
      clusters: creators,
      ...usual("users"),
      ...(population === "trend" && usual("delta")),
      ...RULES,
    };
  }
  const model = usual("dimensions", "creators", "catalogueSize", "minRatings");
  return {
    population,
    ratings: undefined,
    dataset: undefined,
    ...model,
    threshold: threeQuartersUp(ratings.scale),
    ...RULES,
  };
}
