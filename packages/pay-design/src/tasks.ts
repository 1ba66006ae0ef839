import { type Placement, playContent } from "@counterplay/content-game";
import { drawTrial, type Policy, policyName, resolveContentLearners } from "@counterplay/creator-studies";
import { defineTask } from "@counterplay/runner";
import { heldOutJudge, openSwitch, type Study, type TrialJob } from "./market.js";
import { findStart, sharesOf } from "./pay-moved.js";
import { reweight, type Tuning } from "./reweighting.js";

/** Null is no change: creators go on under today's pay. */
export type Change = Policy | Tuning | null;

/** What comes of a change in one trial. */
export interface Result {
  /** Among the users whom creators see. */
  readonly welfare: number;
  /** For re-weighting. */
  readonly payMoved?: number;
  /** Each held-out user's expected utility, if they were asked for. */
  readonly heldOut?: Float64Array;
  readonly placement: Placement;
  readonly shares: readonly number[];
}

export const startTask = defineTask("design/start", findStart, import.meta.url);

export const changeTask = defineTask(
  "design/change",
  (job: TrialJob & { changes: readonly Change[]; isJudged: boolean }, progress): Result[] => {
    const market = openSwitch(job);
    const judge = job.isJudged ? heldOutJudge(job) : undefined;
    return job.changes.map((change, index) => {
      progress(index / job.changes.length);
      const { settled, payMoved } =
        change && "alpha" in change
          ? reweight(market, job, change)
          : { settled: market.settle(change ? market.under(change) : market.game), payMoved: undefined };
      const { welfare, positions, left, payoffs, typical } = settled;
      return {
        welfare,
        payMoved,
        heldOut: judge?.(typical),
        placement: { positions, left },
        shares: sharesOf(payoffs),
      };
    });
  },
  import.meta.url,
);

/** The held-out users today, and after some rounds of trial and error without the policy and with it. */
export const learningTask = defineTask(
  "design/learning",
  (job: TrialJob & { policy: Policy }): Record<"today" | "before" | "after", Float64Array> & { onTheDay: number[] } => {
    const { settings, catalogue } = job.study;
    const market = openSwitch(job);
    const judge = heldOutJudge(job);
    const changed = market.under(job.policy);
    const [before, after] = [market.game, changed].map((game) => {
      const learners = resolveContentLearners(settings.learner, settings, catalogue)(game.creators);
      return judge([
        playContent(game, { learners, rng: market.trial.rng.child("play"), rounds: settings.rounds, from: job.today }),
      ]);
    });
    return { today: judge([job.today]), before, after, onTheDay: sharesOf(changed.evaluate(job.today).payoffs) };
  },
  import.meta.url,
);

/** The welfare of settled creators with catalogues, without the policy and with it. */
export const catalogueTask = defineTask(
  "design/catalogues",
  ({ study, trial: number, policy }: { study: Study; trial: number; policy: Policy }): number[] => {
    const { model, settings, catalogue } = study;
    const { k, beta, noise, seed, current } = settings;
    const trial = drawTrial({ model, terms: settings }, seed, number, catalogue);
    return [current, policyName(policy)].map(
      (incentive) => trial.settle(trial.game({ k, beta, noise, incentive })).welfare,
    );
  },
  import.meta.url,
);
