import { InputError, mention, phrase } from "@counterplay/checks";
import { type ContentOptimum, type ContentPlayResult, smallStepGap, type Vectors } from "@counterplay/content-game";
import type { ContentGameDescription, CreatorCatalogue, GameDescription } from "@counterplay/creator-markets";
import {
  buildGame,
  drawContentTrial,
  drawTrial,
  type PlaySettings as TrialSettings,
} from "@counterplay/creator-markets";
import { checkProfile, type Optimum } from "@counterplay/finite-game";
import { defineTask, type Progress } from "@counterplay/runner";
import type { TopKGame } from "@counterplay/topk-game";

const MOST_ROUNDS_BETWEEN_REPORTS = 256;

/** What fixes every trial of a simulation. */
export interface PlaySettings extends TrialSettings {
  readonly regret: boolean;
  readonly seed: number;
}

export interface TrialOutcome {
  readonly averageWelfare: number;
  readonly averagePayoffs: readonly number[];
  readonly regret?: readonly number[];
  /** Null for a table of payoffs. */
  readonly totalWeight: number | null;
  /** Null unless it is a creator game of items. */
  readonly terms: Pick<TopKGame, "k" | "beta" | "totalWeight" | "poaBound"> | null;
  readonly ending?: Ending;
}

/** Where creators who make new content stand after the last round. */
export interface Ending extends Omit<ContentPlayResult, "averageWelfare" | "averagePayoffs"> {
  /** The most that one of them is found to gain by a small step, as a share of the mean pay. */
  readonly gap: number;
}

/** For new content, the best positions found, with no bound. */
export type AnyOptimum = Optimum | (ContentOptimum & Omit<Optimum, "profile">);

export interface Evaluation {
  readonly utilities: readonly number[];
  readonly welfare: number;
}

interface GameJob {
  readonly game: GameDescription;
  readonly catalogue?: CreatorCatalogue;
}

type PlayJob = GameJob & { settings: PlaySettings; trial: number };

export const playTask = defineTask(
  "play",
  (job: PlayJob, progress): TrialOutcome => {
    if ("tastes" in job.game) return playNewContent(job, job.game, progress);
    const { rounds, seed } = job.settings;
    const trial = drawTrial(job, seed, job.trial, job.catalogue);
    const game = trial.game();
    const play = trial.play(game, job.settings);
    const stride = Math.min(Math.ceil(rounds / 100), MOST_ROUNDS_BETWEEN_REPORTS);
    while (play.step(stride)) progress(play.round / rounds);
    const { averageWelfare, averagePayoffs, regret } = play.result();
    const terms =
      "k" in game ? { k: game.k, beta: game.beta, totalWeight: game.totalWeight, poaBound: game.poaBound } : null;
    return { averageWelfare, averagePayoffs, regret, terms, totalWeight: terms?.totalWeight ?? null };
  },
  import.meta.url,
);

function playNewContent(
  { settings, trial: number, catalogue }: PlayJob,
  description: ContentGameDescription,
  progress: Progress,
): TrialOutcome {
  const trial = drawContentTrial({ game: description }, settings.seed, number, catalogue);
  const game = trial.game();
  const { averageWelfare, averagePayoffs, ...ending } = trial.play(game, settings, (round) =>
    progress(round / settings.rounds),
  );
  const { totalWeight } = game;
  return {
    averageWelfare,
    averagePayoffs,
    terms: null,
    totalWeight,
    ending: { ...ending, gap: smallStepGap(game, ending) },
  };
}

/** Finds a game's best welfare. */
export const optimumTask = defineTask(
  "optimum",
  ({ game, seed }: GameJob & { seed: number }): AnyOptimum =>
    "tastes" in game
      ? { ...drawContentTrial({ game }, seed, 0).optimum(), upperBound: null, exact: false }
      : drawTrial({ game }, seed, 0).optimum(),
  import.meta.url,
);

/** Gives each player's pay, and the welfare, at one profile or, for new content, at some positions. */
export const evaluateTask = defineTask(
  "evaluate",
  ({
    game: description,
    catalogue,
    profile,
    positions,
  }: GameJob & { profile?: readonly number[]; positions?: Vectors }): Evaluation => {
    if ("tastes" in description) {
      if (!positions || profile)
        throw new InputError(phrase`A game with tastes takes ${mention("positions")}, and no ${mention("profile")}.`);
      const { payoffs, welfare } = drawContentTrial({ game: description }, 0, 0, catalogue).game().evaluate(positions);
      return { utilities: payoffs, welfare };
    }
    if (!profile || positions)
      throw new InputError(phrase`A game without tastes takes ${mention("profile")}, and no ${mention("positions")}.`);
    const game = buildGame(description, catalogue);
    const payoffs = new Float64Array(game.actionCounts.length);
    const welfare = game.evaluate(checkProfile(game, profile), payoffs);
    return { utilities: [...payoffs], welfare };
  },
  import.meta.url,
);
