import { findContentOptimum, smallStepGap } from "@counterplay/content-game";
import type { Model } from "@counterplay/creator-markets";
import { drawContentTrial, usersWithTastes } from "@counterplay/creator-markets";
import { createRng } from "@counterplay/rng";
import type { Progress } from "@counterplay/runner";
import { average } from "@counterplay/statistics";
import { max, sum } from "d3-array";
import { onceForEachPay } from "./once-each.js";
import type { TrialInput } from "./outcomes.js";
import type { AuditSettings, ContentResult, ContentScore } from "./types.js";

/** A round costs a pass over the users for each creator, and the loss changes little past this many. */
export const MOST_CONTENT_CREATORS = 30;
const FEWEST_TRIALS = 3;

/** False where the model has no space of tastes to move in. */
export function hasTasteSpace(
  model: Model,
  { sampledUsers, seed }: Pick<AuditSettings, "sampledUsers" | "seed">,
): boolean {
  return (
    model.tasteColumns.length > 1 && 2 * usersWithTastes(model, sampledUsers, createRng(seed)).length > sampledUsers
  );
}

/** Trials of new content differ less than those of catalogues, so fewer will do. */
export function contentSettings(settings: AuditSettings): AuditSettings {
  const { creators, trials } = settings;
  return {
    ...settings,
    creators: Math.min(creators, MOST_CONTENT_CREATORS),
    trials: Math.min(trials, Math.max(FEWEST_TRIALS, Math.ceil(0.4 * trials))),
  };
}

/** Settles every list length under every incentive, in that order, from one start. */
export function settleNewContent(
  { model, settings, trial: number, catalogue }: TrialInput,
  progress: Progress,
): ContentScore[] {
  const { beta, noise, incentives, k: lengths } = settings;
  const trial = drawContentTrial({ model, terms: settings }, settings.seed, number, catalogue);
  const scores = lengths.flatMap((k, index) => {
    const settle = onceForEachPay(k, (incentive): ContentScore => {
      const game = trial.game({ k, beta, noise, incentive });
      const end = trial.settle(game, () => progress(index / lengths.length));
      // From where they stand, so that a poor start, which no pay would mend, does not pass for a loss.
      const best = Math.max(end.welfare, findContentOptimum(game, trial.rng, { from: end, climbs: 1 }).welfare);
      const users = game.totalWeight;
      return { welfare: end.welfare / users, optimum: best / users, rests: end.rests, gap: smallStepGap(game, end) };
    });
    return incentives.map(settle);
  });
  progress(1);
  return scores;
}

export function summariseContent(creators: number, trials: readonly ContentScore[]): ContentResult {
  const welfarePerUser = average(trials.map(({ welfare }) => welfare));
  const best = average(trials.map(({ optimum }) => optimum));
  return {
    creators,
    welfarePerUser,
    lost: best > welfarePerUser ? 1 - welfarePerUser / best : 0,
    gap: max(trials, ({ gap }) => gap) as number,
    cycling: sum(trials, ({ rests }) => Number(!rests)),
    trials,
  };
}
