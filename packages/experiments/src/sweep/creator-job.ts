import {
  type ContentSource,
  type ContentTrial,
  drawContentTrial,
  drawTrial,
  type GameDescription,
  genreMetrics,
  type MarketSource,
  relativeGap,
  type Trial,
} from "@counterplay/creator-studies/games";
import { type Profile, welfareRatio } from "@counterplay/finite-game";
import { max, sum } from "d3-array";
import type { Plugin } from "../plugins.js";
import { isContent, needsPlay, termsOf } from "./cell.js";
import { contentMetrics } from "./content-job.js";
import { MARKET_KEYS } from "./grid.js";
import type { ModelInput } from "./inputs.js";
import type { Job, Metrics } from "./job.js";
import { keepLast } from "./memo.js";
import type { CreatorParameters } from "./spec.js";

const ROUNDS_BETWEEN_TICKS = 256;

type Cell = Required<CreatorParameters>;

const lastTrial = keepLast<Trial>();
const lastContentTrial = keepLast<ContentTrial>();

/** Every cell draws from the same streams within a trial, so that cells can be compared trial by trial. */
export async function runCreatorJob(job: Job, input: unknown, tick: () => void, catalogue?: Plugin): Promise<Metrics> {
  const { parameters, measures, seed } = job;
  const cell = parameters as Cell;
  const key = JSON.stringify([job.input, seed, job.trial, MARKET_KEYS.map((name) => parameters[name])]);
  const source = sourceOf(cell, input);
  if (isContent(cell, "game" in source ? source : {})) {
    const draw = (): ContentTrial => drawContentTrial(source as ContentSource, seed, job.trial, catalogue);
    return contentMetrics(lastContentTrial(key, draw, catalogue), cell, measures, tick);
  }
  const trial = lastTrial(key, () => drawTrial(source, seed, job.trial, catalogue), catalogue);
  const game = trial.game(cell);
  const users = "totalWeight" in game ? game.totalWeight : 1;
  const countLeft = (profile: Profile): number =>
    game.actionCounts.filter((count, creator) => profile[creator] === count - 1).length;

  const metrics: Record<string, number | null> = {};
  let genres: Metrics = {};
  if (needsPlay(measures)) {
    const run = trial.play(game, { ...cell, regret: measures.includes("regret") });
    while (run.step(ROUNDS_BETWEEN_TICKS)) tick();
    const played = run.result();
    metrics.welfarePerUser = played.averageWelfare / users;
    if (cell.leaveBelow !== undefined) metrics.left = countLeft(run.profile);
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
  if (measures.includes("settled")) {
    const settled = trial.settle(game, tick);
    metrics.settledPerUser = settled.welfare / users;
    metrics.gap = relativeGap(settled);
    if (cell.leaveBelow !== undefined)
      metrics.left = sum(settled.distribution, ({ profile, probability }) => probability * countLeft(profile));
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
  const { population, creators, clusters, users, delta, costs } = cell;
  if (cell.game !== undefined)
    return { game: { ...(input as GameDescription), ...(creators && { creators }), ...(costs && { costs }) } };
  if (population === "clusters" || population === "trend") return { population, creators, clusters, users, delta };
  const { model } = input as ModelInput;
  return { model, terms: termsOf(model.platform, cell) };
}
