import type { Game, Profile } from "@counterplay/finite-game";
import { type PlayResult, startPlay } from "@counterplay/no-regret-learners";
import { integer, type Rng } from "@counterplay/rng";
import type { TopKGame } from "@counterplay/topk-game";
import { sum } from "d3-array";
import { resolveLearners } from "../plugins/learners.js";
import type { Progress } from "../tasks/index.js";
import { payoffsFor } from "./settling.js";
import type { AuditSettings } from "./types.js";

const SAMPLED_ROUNDS = 100;

export interface SampledPlay extends PlayResult {
  /** One random round from each stretch of play, with the stretch's share of all rounds. */
  readonly samples: readonly { readonly profile: Profile; readonly share: number }[];
}

export function playSampling(game: Game, settings: AuditSettings, rng: Rng, progress: Progress): SampledPlay {
  const { rounds, learner, creators } = settings;
  const run = startPlay(game, { learners: resolveLearners(learner, settings)(creators), rng, rounds });
  const sampler = rng.child("sample");
  const stretch = Math.ceil(rounds / SAMPLED_ROUNDS);
  const samples = [];
  while (run.round < rounds) {
    const length = Math.min(stretch, rounds - run.round);
    const sampled = 1 + integer(sampler, length);
    run.step(sampled);
    samples.push({ profile: Int32Array.from(run.profile), share: length / rounds });
    run.step(length - sampled);
    progress(run.round / rounds);
  }
  return { ...run.result(), samples };
}

/** The mean of some figure over a play's rounds, from its samples. */
export function meanOverPlay({ samples }: SampledPlay, figure: (profile: Profile) => number): number {
  return sum(samples, ({ profile, share }) => share * figure(profile));
}

/**
 * Gives a game as learners feel it if it pays out what engagement pay did in `reference`, for the same choices of items.
 * Larger rewards make some learners move faster, so without this the size of an incentive would pass for its merit.
 */
export function budgetOf(engagement: TopKGame, reference: SampledPlay): (game: TopKGame) => Game {
  const payoffs = payoffsFor(engagement);
  const payout = (game: Game): number =>
    meanOverPlay(reference, (profile) => {
      game.evaluate(profile, payoffs);
      return sum(payoffs, Math.abs);
    });
  // Engagement pays nothing where nothing is relevant.
  const budget = payout(engagement) || engagement.totalWeight;
  return (game) => ({ ...game, payoffUnit: game.totalWeight * (payout(game) / budget) });
}
