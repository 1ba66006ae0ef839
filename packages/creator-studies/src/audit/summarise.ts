import { welfareRatio } from "@counterplay/finite-game";
import { average, pairedInterval, rangeOf } from "@counterplay/statistics";
import { noiseFloor } from "@counterplay/topk-game";
import { cross, sum } from "d3-array";
import { summariseIncomes } from "./incomes.js";
import type { Outcome } from "./outcomes.js";
import { genreShares, type ItemLabels, itemName, mostMade } from "./shares.js";
import { bestMoves } from "./today.js";
import type { AuditResult, AuditSettings, Interval, SettledResult, TrialScore } from "./types.js";
import type { GroupOutcomes } from "./user-groups.js";
import { settledLoss } from "./welfare-lost.js";

/** Turns each trial's outcomes into a result for each setting. */
export function summarise(
  trials: readonly Outcome[][],
  groups: GroupOutcomes,
  settings: AuditSettings,
  labels?: ItemLabels,
): Omit<AuditResult, "newContent">[] {
  const { creators, beta, noise } = settings;
  const names = groups.labels.map((label) =>
    typeof label === "number"
      ? (labels?.segments?.names[label] as string)
      : label.map((item) => itemName(item, labels)).join("; "),
  );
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
      today: summariseToday(outcomes, labels),
      settled: {
        ...summariseSettled(outcomes),
        fifths: groups.bySetting[setting].fifths,
        segments: groups.bySetting[setting].segments.map((group, index) => ({ name: names[index], ...group })),
      },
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

/** The upper bounds of all trials together. */
function totalBound(outcomes: readonly Outcome[]): number {
  return sum(outcomes, ({ score, settled }) => Math.max(score.upperBound, settled.optimum));
}

function summariseToday(outcomes: readonly Outcome[], labels?: ItemLabels): AuditResult["today"] {
  const todays = outcomes.flatMap(({ today }) => today ?? []);
  const creators = labels?.creators;
  if (!creators) return null;
  const welfare = sum(todays, (today) => today.welfare);
  const lostOf = (best: number): number => (best > welfare ? 1 - welfare / best : 0);
  return {
    welfarePerUser: welfare / todays.length,
    lost: { low: lostOf(sum(outcomes, ({ settled }) => settled.optimum)), high: lostOf(totalBound(outcomes)) },
    moves: bestMoves(
      todays.map(({ moves }) => moves),
      (item) => itemName(item, labels),
      (item) => creators.names[creators.of[item]],
    ),
  };
}

function summariseSettled(outcomes: readonly Outcome[]): Omit<SettledResult, "fifths" | "segments"> {
  const trials = outcomes.map(({ settled }) => settled);
  const low = settledLoss(trials);
  const byTrial = trials.map((trial) => settledLoss([trial]) ?? 0);
  const chance = trials.length > 1 ? pairedInterval(byTrial) : null;
  return {
    welfarePerUser: average(trials.map(({ welfare }) => welfare)),
    lost: low === null ? null : { low, high: settledLoss(trials, totalBound(outcomes)) as number },
    margin: chance && chance.high - chance.mean,
    gap: Math.max(...trials.map(({ gap }) => gap)),
    cycling: trials.filter(({ pure }) => !pure).length,
    bestRelevance: average(trials.map(({ bestRelevance }) => bestRelevance)),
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
