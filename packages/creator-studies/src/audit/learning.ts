import type { Trial } from "@counterplay/creator-markets";
import type { Game, Profile } from "@counterplay/finite-game";
import type { PlayResult } from "@counterplay/no-regret-learners";
import { integer } from "@counterplay/rng";
import type { Progress } from "@counterplay/runner";
import type { TopKGame } from "@counterplay/topk-game";
import { sum } from "d3-array";
import { payoffsFor } from "./settling.js";
import type { AuditSettings } from "./types.js";

/** A round of many creators is already an average, so fewer will do. */
const SAMPLED_CHOICES = 5000;
const [FEWEST_SAMPLES, MOST_SAMPLES] = [10, 100];

export interface SampledPlay extends PlayResult {
  /** One random round from each stretch of play, with the stretch's share of all rounds. */
  readonly samples: readonly { readonly profile: Profile; readonly share: number }[];
}

export function playSampling(trial: Trial, game: Game, settings: AuditSettings, progress: Progress): SampledPlay {
  const { rounds } = settings;
  const run = trial.play(game, settings);
  const sampler = trial.rng.child("play").child("sample");
  const wanted = Math.max(FEWEST_SAMPLES, Math.min(MOST_SAMPLES, SAMPLED_CHOICES / settings.creators));
  const stretch = Math.ceil(rounds / wanted);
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
