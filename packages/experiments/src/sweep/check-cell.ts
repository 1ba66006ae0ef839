import { InputError } from "@counterplay/checks";
import { parameters as limits } from "@counterplay/creator-markets/parameters";
import type { GameDescription } from "@counterplay/creator-studies/games";
import { checkIncentiveName, resolveContentLearners, resolveLearners } from "@counterplay/creator-studies/games";
import { buildScenario, checkControllers } from "@counterplay/forecast-studies";
import { createRng } from "@counterplay/rng";
import type { Plugin } from "../plugins.js";
import { loopOf } from "./assistant-job.js";
import { isContent } from "./cell.js";
import type { CellParameters } from "./job.js";
import { checkGame, type Source } from "./sources.js";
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
    if (cell.incentive) once([cell.incentive], () => checkIncentiveName(cell.incentive, catalogue));
    const makesContent = isContent(cell, source);
    if (cell.learner)
      once([makesContent, cell.learner, cell.learningRate, cell.exploration, cell.inertia, creators], () =>
        (makesContent ? resolveContentLearners : resolveLearners)(cell.learner as string, cell, catalogue)(creators),
      );
    const needsItems = measures.find((measure) => ["regret", "genres", "poa"].includes(measure));
    if (makesContent && needsItems) {
      throw new InputError(`${needsItems} needs a list of items, and new content has none. Leave that measure out.`);
    }
    const { payWeights, costs } = cell;
    if (source.game && (payWeights || costs)) {
      once([cell.game, payWeights, costs], () =>
        checkGame({ ...source.game, ...(payWeights && { payWeights }), ...(costs && { costs }) } as GameDescription),
      );
    }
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
