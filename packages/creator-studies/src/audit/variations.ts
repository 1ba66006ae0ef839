import { isInputError } from "@counterplay/checks";
import type { Model } from "@counterplay/creator-markets";
import { marketTerms, threeQuartersUp } from "@counterplay/creator-markets";
import { predictionRange } from "@counterplay/datasets";
import type { Progress } from "@counterplay/runner";
import { cross } from "d3-array";
import { judgePay } from "./advice.js";
import type { Pool } from "./compare.js";
import { onceForEachPay } from "./once-each.js";
import { auditTrial, type TrialInput } from "./outcomes.js";
import { roundOnScale } from "./relevance.js";
import { scoreSettled } from "./settling.js";
import type { AuditSettings, Scale, SettledScore, Variation } from "./types.js";
import { settledLoss } from "./welfare-lost.js";

const MOST_TRIALS = 5;
/** The threshold moves by this share of the scale, which is half a star of five. */
const THRESHOLD_STEP = 1 / 8;

/** The audit's settings with one assumption changed: the threshold down and up, then half and twice the creators. */
export function variedSettings(model: Model, settings: AuditSettings, scaleIsKnown: boolean): AuditSettings[] {
  const { creators, threshold } = settings;
  const { kind, creators: own } = model.platform;
  const scale = scaleIsKnown || kind === "implicit" ? settings.scale : predictionRange(model.embeddings);
  // Where grades are the default, a threshold is no assumption of the audit's.
  const yesOrNo = kind === "implicit" || own ? [] : [threeQuartersUp(scale)];
  const thresholds = threshold === null ? yesOrNo : nearbyThresholds(threshold, scale);
  const crowds = [Math.ceil(creators / 2), 2 * creators].filter((count) => count !== creators);
  return [...thresholds.map((value) => ({ threshold: value })), ...crowds.map((count) => ({ creators: count }))]
    .map((change) => ({ ...settings, ...change, trials: Math.min(settings.trials, MOST_TRIALS) }))
    .filter((varied) => canBePlayed(model, varied));
}

function nearbyThresholds(threshold: number, scale: Scale): number[] {
  const step = THRESHOLD_STEP * (scale.max - scale.min);
  return [threshold - step, threshold + step]
    .map((value) => roundOnScale(value, scale))
    .filter((value) => value > scale.min && value <= scale.max);
}

function canBePlayed({ platform }: Model, settings: AuditSettings): boolean {
  try {
    return (
      marketTerms(platform, { ...settings, minRatings: settings.minRatings ?? undefined }).creators ===
      settings.creators
    );
  } catch (error) {
    if (isInputError(error)) return false;
    throw error;
  }
}

/** A trial with settled creators alone. Its optimum is where marginal pay settles: a local one, with no bound. */
export function settleTrial(input: TrialInput, progress: Progress): SettledScore[] {
  const { beta, noise, incentives, k: lengths } = input.settings;
  const trial = auditTrial(input);
  const scores = lengths.flatMap((k, index) => {
    const onPass = (): void => progress(index / lengths.length);
    const settle = onceForEachPay(k, (incentive) => trial.settle(trial.game({ k, beta, noise, incentive }), onPass));
    const { welfare, distribution } = settle("marginal");
    const optimum = { welfare, profile: Array.from(distribution[0].profile) };
    return incentives.map((incentive) => scoreSettled(trial, settle(incentive), optimum).score);
  });
  progress(1);
  return scores;
}

export function summariseVariation(
  settings: AuditSettings,
  trials: readonly SettledScore[][],
  content: Pool,
): Variation {
  const { creators, threshold, incentives } = settings;
  const results = cross(settings.k, incentives).map(([k, incentive], setting) => ({
    k,
    incentive,
    trials: trials.map((scores) => scores[setting]),
  }));
  const present = results.filter(({ incentive }) => incentive === incentives[0]);
  const { advice, obstacle } = judgePay(results, content);
  return {
    creators,
    threshold,
    trials: trials.length,
    lost: settledLoss(present.flatMap((result) => result.trials)),
    advice,
    obstacle,
  };
}
