import { welfareRatio } from "@counterplay/finite-game";
import { average, rangeOf } from "@counterplay/statistics";
import { noiseFloor } from "@counterplay/topk-game";
import { cross, sum } from "d3-array";
import { summariseIncomes } from "./incomes.js";
import type { Outcome } from "./outcomes.js";
import { genreShares, type ItemLabels, mostMade } from "./shares.js";
import type { AuditResult, AuditSettings, Fifth, Interval, SettledResult, TrialScore } from "./types.js";
import { settledLoss } from "./welfare-lost.js";

/** Turns each trial's outcomes into a result for each setting. */
export function summarise(
  trials: readonly Outcome[][],
  fifths: readonly Fifth[][],
  settings: AuditSettings,
  labels?: ItemLabels,
): AuditResult[] {
  const { creators, beta, noise } = settings;
  return cross(settings.k, settings.incentives).map(([k, incentive], setting) => {
    const outcomes = trials.map((trial) => trial[setting]);
    const scores = outcomes.map(({ score }) => score);
    const column = (name: keyof TrialScore): number[] => scores.map((score) => score[name]);
    const ratios = ratiosOf(scores);
    const lows = ratios?.map(({ low }) => low) ?? [];
    return {
      creators,
      k,
      beta,
      incentive,
      settled: summariseSettled(outcomes, fifths[setting]),
      welfarePerUser: average(column("welfare")),
      optimumPerUser: { low: average(column("optimum")), high: average(column("upperBound")) },
      pota: ratios && { low: average(lows), high: average(ratios.map(({ high }) => high)) },
      spread: { welfarePerUser: rangeOf(column("welfare")), pota: ratios && rangeOf(lows) },
      bestRelevance: average(column("bestRelevance")),
      noiseFloor: noiseFloor({ k, beta, noise }),
      bound: outcomes[0].bound,
      trials: scores,
      ...genreShares(outcomes, labels),
      mostMade: mostMade(outcomes, labels),
      trajectory: meanTrajectory(outcomes),
    };
  });
}

function summariseSettled(outcomes: readonly Outcome[], fifths: readonly Fifth[]): SettledResult {
  const trials = outcomes.map(({ settled }) => settled);
  const low = settledLoss(trials);
  const bound = sum(outcomes, ({ score, settled }) => Math.max(score.upperBound, settled.optimum));
  return {
    welfarePerUser: average(trials.map(({ welfare }) => welfare)),
    lost: low === null ? null : { low, high: settledLoss(trials, bound) as number },
    gap: Math.max(...trials.map(({ gap }) => gap)),
    cycling: trials.filter(({ pure }) => !pure).length,
    bestRelevance: average(trials.map(({ bestRelevance }) => bestRelevance)),
    fifths,
    incomes: summariseIncomes(outcomes.map(({ payoffs }) => payoffs)),
    trials,
  };
}

/** Each trial's PotA, or null if one of them has none. A market's games always have an upper bound. */
function ratiosOf(scores: readonly TrialScore[]): Interval[] | null {
  const ratios = scores.map(({ optimum, upperBound, welfare }) =>
    welfareRatio({ welfare: optimum, upperBound }, welfare),
  );
  return ratios.includes(null) ? null : (ratios as Interval[]);
}

function meanTrajectory(outcomes: readonly Outcome[]): AuditResult["trajectory"] {
  return outcomes[0].trajectory.map(({ round }, point) => {
    const welfare = outcomes.map(({ trajectory }) => trajectory[point].welfare);
    return { round, welfare: average(welfare), ...rangeOf(welfare) };
  });
}
