import { type ContentGame, type Placement, settleContent } from "@counterplay/content-game";
import { payUnder, type Today, todayAt } from "@counterplay/creator-markets";
import {
  type ContentTrial,
  type CreatorCatalogue,
  drawContentTrial,
  type Model,
  type Policy,
} from "@counterplay/creator-studies";
import type { DesignSettings } from "./types.js";

/** What every job of a design needs. */
export interface Study {
  readonly model: Model;
  readonly settings: DesignSettings;
  readonly catalogue?: CreatorCatalogue;
  /** The users whom creators see, and the others. */
  readonly seen: readonly number[];
  readonly heldOut: readonly number[];
}

export interface TrialJob {
  readonly study: Study;
  readonly trial: number;
  /** Where creators have settled under today's pay. */
  readonly today: Placement;
}

/** One trial's creators, among the users they see or else the others. */
export function drawMarket(
  study: Study,
  number: number,
  users = study.seen,
): { trial: ContentTrial; game: ContentGame } {
  const { model, settings, catalogue } = study;
  const { k, beta, noise, current, seed, contentCreators: creators } = settings;
  const trial = drawContentTrial({ model, terms: { ...settings, creators }, users }, seed, number, catalogue);
  return { trial, game: trial.game({ k, beta, noise, incentive: current }) };
}

/** A market on the day of the switch. */
export interface Switch {
  readonly trial: ContentTrial;
  /** Under today's pay. */
  readonly game: ContentGame;
  readonly today: Today;
  under(policy: Policy): ContentGame;
  /** Where creators go from today. */
  settle(game: ContentGame): ReturnType<typeof settleContent>;
}

export function openSwitch({ study, trial: number, today: placement }: TrialJob): Switch {
  const { trial, game } = drawMarket(study, number);
  const today = todayAt(game, placement);
  return {
    trial,
    game,
    today,
    under: (policy) => game.under(payUnder(policy, today, study.catalogue)),
    settle: (played) => settleContent(played, trial.rng, { from: placement }),
  };
}

/** Gives each held-out user's expected utility, averaged over some placements. */
export function heldOutJudge({ study, trial }: TrialJob): (placements: readonly Placement[]) => Float64Array {
  const game = drawMarket(study, trial, study.heldOut).game.under({ incentive: "engagement" });
  return (placements) => {
    const all = placements.map((placement) => game.evaluate(placement).satisfactions);
    return all[0].map((_, user) => all.reduce((sum, each) => sum + each[user], 0) / all.length);
  };
}
