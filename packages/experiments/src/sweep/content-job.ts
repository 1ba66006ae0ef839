import { smallStepGap } from "@counterplay/content-game";
import type { ContentTrial } from "@counterplay/creator-studies/games";
import { welfareRatio } from "@counterplay/finite-game";
import { mean } from "d3-array";
import { needsPlay } from "./cell.js";
import type { Metrics } from "./job.js";
import type { CreatorParameters, Measure } from "./spec.js";

/** The metrics of a job in which creators make new content. Its optimum is the best found, with no bound. */
export function contentMetrics(
  trial: ContentTrial,
  cell: Required<CreatorParameters>,
  measures: readonly Measure[],
  tick: () => void,
): Metrics {
  const game = trial.game(cell);
  const users = game.totalWeight;
  const mayLeave = cell.leaveBelow !== undefined;
  const metrics: Record<string, number | null> = {};
  if (needsPlay(measures)) {
    const { averageWelfare, left } = trial.play(game, cell, tick);
    metrics.welfarePerUser = averageWelfare / users;
    if (mayLeave) metrics.left = left.length;
    if (measures.includes("pota")) {
      const { welfare } = trial.optimum(cell);
      metrics.optimumPerUser = welfare / users;
      metrics.pota = welfareRatio({ welfare, upperBound: null }, averageWelfare)?.low ?? null;
    }
  }
  if (measures.includes("settled")) {
    const settled = trial.settle(game, tick);
    metrics.settledPerUser = settled.welfare / users;
    metrics.gap = smallStepGap(game, settled);
    if (mayLeave) metrics.left = mean(settled.typical, ({ left }) => left.length) as number;
  }
  return metrics;
}
