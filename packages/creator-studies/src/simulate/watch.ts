import type { GameDescription } from "@counterplay/creator-markets";
import { drawTrial } from "@counterplay/creator-markets";
import { checkSettings, type SimulateOptions } from "./simulate.js";

const FRAMES = 100;

/** Play as it stands at the end of a stretch of rounds. */
export interface PlayFrame {
  readonly round: number;
  /** Each creator's action in that round. */
  readonly profile: readonly number[];
  /** The mean over this stretch. */
  readonly welfare: number;
  /** The mean over all rounds so far. */
  readonly averageWelfare: number;
}

/** The first trial of `simulate`, as at most a hundred frames. Each is played when it is asked for. */
export function* watchPlay(
  description: GameDescription,
  options: Omit<SimulateOptions, "trials" | "optimum" | "regret"> = {},
): Generator<PlayFrame> {
  const { settings, catalogue } = checkSettings(options);
  const trial = drawTrial({ game: description }, settings.seed, 0, catalogue);
  const play = trial.play(trial.game(), settings);
  const stretch = Math.ceil(settings.rounds / FRAMES);
  let total = 0;
  while (play.round < settings.rounds) {
    const start = play.round;
    play.step(stretch);
    const { rounds: round, averageWelfare } = play.result();
    const welfare = (averageWelfare * round - total) / (round - start);
    total = averageWelfare * round;
    yield { round, profile: Array.from(play.profile), welfare, averageWelfare };
  }
}
