import { checkProfile, type Optimum } from "@counterplay/finite-game";
import { defineTask } from "@counterplay/runner";
import type { TopKGame } from "@counterplay/topk-game";
import { buildGame, type GameDescription } from "../game-file/description.js";
import type { CreatorCatalogue } from "../names/catalogue.js";
import { drawTrial, type PlaySettings as TrialSettings } from "../trial/trial.js";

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
  /** Null unless it is a creator game. */
  readonly terms: Pick<TopKGame, "k" | "beta" | "totalWeight" | "poaBound"> | null;
}

export interface Evaluation {
  readonly utilities: readonly number[];
  readonly welfare: number;
}

interface GameJob {
  readonly game: GameDescription;
  readonly catalogue?: CreatorCatalogue;
}

export const playTask = defineTask(
  "play",
  (job: GameJob & { settings: PlaySettings; trial: number }, progress): TrialOutcome => {
    const { rounds, seed } = job.settings;
    const trial = drawTrial(job, seed, job.trial, job.catalogue);
    const game = trial.game();
    const play = trial.play(game, job.settings);
    const stride = Math.min(Math.ceil(rounds / 100), MOST_ROUNDS_BETWEEN_REPORTS);
    while (play.step(stride)) progress(play.round / rounds);
    const { averageWelfare, averagePayoffs, regret } = play.result();
    const terms =
      "k" in game ? { k: game.k, beta: game.beta, totalWeight: game.totalWeight, poaBound: game.poaBound } : null;
    return { averageWelfare, averagePayoffs, regret, terms };
  },
  import.meta.url,
);

/** Finds a game's best welfare. */
export const optimumTask = defineTask(
  "optimum",
  ({ game, seed }: GameJob & { seed: number }): Optimum => drawTrial({ game }, seed, 0).optimum(),
  import.meta.url,
);

/** Gives each player's pay, and the welfare, at one profile. */
export const evaluateTask = defineTask(
  "evaluate",
  (job: GameJob & { profile: readonly number[] }): Evaluation => {
    const game = buildGame(job.game, job.catalogue);
    const payoffs = new Float64Array(game.actionCounts.length);
    const welfare = game.evaluate(checkProfile(game, job.profile), payoffs);
    return { utilities: [...payoffs], welfare };
  },
  import.meta.url,
);
