import {
  drawTrial,
  type GameDescription,
  genreMetrics,
  type MarketSource,
  type Trial,
} from "@counterplay/creator-studies/games";
import { welfareRatio } from "@counterplay/finite-game";
import { max } from "d3-array";
import type { Plugin } from "../plugins.js";
import { needsPlay, termsOf } from "./cell.js";
import { MARKET_KEYS } from "./grid.js";
import type { ModelInput } from "./inputs.js";
import type { Job, Metrics } from "./job.js";
import { keepLast } from "./memo.js";
import type { CreatorParameters } from "./spec.js";

const ROUNDS_BETWEEN_TICKS = 256;

type Cell = Required<CreatorParameters>;

const lastTrial = keepLast<Trial>();

/** Every cell draws from the same streams within a trial, so that cells can be compared trial by trial. */
export async function runCreatorJob(job: Job, input: unknown, tick: () => void, catalogue?: Plugin): Promise<Metrics> {
  const { parameters, measures, seed } = job;
  const cell = parameters as Cell;
  const key = JSON.stringify([job.input, seed, job.trial, MARKET_KEYS.map((name) => parameters[name])]);
  const trial = lastTrial(key, () => drawTrial(sourceOf(cell, input), seed, job.trial, catalogue), catalogue);
  const game = trial.game(cell);
  const users = "totalWeight" in game ? game.totalWeight : 1;

  const metrics: Record<string, number | null> = {};
  let genres: Metrics = {};
  if (needsPlay(measures)) {
    const run = trial.play(game, { ...cell, regret: measures.includes("regret") });
    while (run.step(ROUNDS_BETWEEN_TICKS)) tick();
    const played = run.result();
    metrics.welfarePerUser = played.averageWelfare / users;
    if (measures.includes("pota")) {
      const best = trial.optimum(cell);
      const ratio = welfareRatio(best, played.averageWelfare);
      metrics.optimumPerUser = best.welfare / users;
      metrics.upperBoundPerUser = best.upperBound === null ? null : best.upperBound / users;
      metrics.pota = ratio?.low ?? null;
      metrics.potaHigh = ratio?.high ?? null;
    }
    if (played.regret) metrics.regretPerRound = (max(played.regret) as number) / cell.rounds / users;
    if (measures.includes("genres")) {
      const { profile } = trial.optimum(cell);
      genres = genreMetrics((input as ModelInput).genres ?? [], trial.catalogues, played.actionCounts, profile);
    }
  }
  if (measures.includes("poa")) {
    const { priceOfAnarchy } = await import("@counterplay/equilibria-lp");
    const { poa, worst } = await priceOfAnarchy(game, { concept: cell.concept, onProgress: tick });
    metrics.worstPerUser = worst.welfare / users;
    metrics.poa = poa;
  }
  return { ...metrics, bound: "poaBound" in game ? game.poaBound : null, ...genres };
}

function sourceOf(cell: Cell, input: unknown): MarketSource {
  const { population, creators, clusters, users, delta } = cell;
  if (cell.game !== undefined) return { game: { ...(input as GameDescription), ...(creators && { creators }) } };
  if (population === "clusters" || population === "trend") return { population, creators, clusters, users, delta };
  const { model } = input as ModelInput;
  return { model, terms: termsOf(model.platform, cell) };
}
