import { InputError } from "@counterplay/checks";
import type { GameDescription } from "@counterplay/creator-studies/games";
import { resolveIncentive, resolveLearners } from "@counterplay/creator-studies/games";
import { parameters as limits } from "@counterplay/creator-studies/parameters";
import { buildScenario, checkControllers } from "@counterplay/forecast-studies";
import { createRng } from "@counterplay/rng";
import { checkRules } from "@counterplay/topk-game";
import type { Plugin } from "../plugins.js";
import { loopOf } from "./assistant-job.js";
import type { CellParameters } from "./job.js";
import type { Source } from "./sources.js";
import type { CreatorParameters, Measure } from "./spec.js";

const MOST_REMEMBERED = 10_000;

/** Makes a function that refuses a cell whose jobs could not start. It checks each part once, however many share it. */
export function cellChecker(
  catalogue?: Plugin,
): (parameters: CellParameters, source: Source, measures: readonly Measure[]) => void {
  const passed = new Set<string>();
  function once(key: unknown[], check: () => unknown): void {
    const text = JSON.stringify(key);
    if (passed.has(text)) return;
    check();
    if (passed.size < MOST_REMEMBERED) passed.add(text);
  }

  return (parameters, source, measures) => {
    if ("scenario" in parameters)
      return once([{ ...parameters, days: 0 }], () => checkLoop(parameters, source, catalogue));
    const cell: CreatorParameters = parameters;
    const creators = cell.creators ?? playersIn(source.game as GameDescription);
    if (cell.k)
      once([cell.incentive], () =>
        checkRules({ k: 1, beta: 0, incentive: resolveIncentive(cell.incentive, catalogue) }),
      );
    if (cell.learner)
      once([cell.learner, cell.learningRate, cell.exploration, cell.inertia, creators], () =>
        resolveLearners(cell.learner as string, cell, catalogue)(creators),
      );
    if ((cell.clusters ?? 0) > limits.clusters.max) {
      throw new InputError(`there is a cluster for each creator, and ${limits.clusters.max} at most. Set clusters.`);
    }
    const ratings = source.data && "ratings" in source.data ? source.data.ratings : undefined;
    if (measures.includes("genres") && !ratings?.genres?.some((names) => names.length > 0)) {
      throw new InputError("genres needs ratings that come with genres, as MovieLens does. Leave that measure out.");
    }
  };
}

function playersIn(game: GameDescription): number {
  return "payoffs" in game ? game.actionCounts.length : (game.creators as readonly unknown[]).length;
}

function checkLoop(parameters: CellParameters, source: Source, catalogue?: Plugin): void {
  const { description, settings } = loopOf(parameters, source.scenario, catalogue);
  const { scenario } = buildScenario(description);
  checkControllers(settings.controllers, settings, scenario.start(createRng(), 1).oracle !== undefined);
}
