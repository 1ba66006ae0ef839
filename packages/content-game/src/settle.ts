import { checkInteger, checkKeys } from "@counterplay/checks";
import type { Rng } from "@counterplay/rng";
import type { Outcome, Placement } from "./board.js";
import type { ContentGame, Positions } from "./game.js";
import type { ContentLearnerFactory } from "./learner.js";
import { gradient } from "./learners.js";
import { startContentPlay } from "./play.js";
import { bestSmallStep } from "./small-steps.js";

/** Three small steps. Creators end in much the same places as with one, in half the rounds. */
const LONGEST_STEP = 0.3;
/** Creators are at rest if none finds a step that adds this share to her pay. */
const CONTENT_WITH = 1e-3;
/** Where play cycles, every so many rounds stand for it. */
const SAMPLED_EVERY = 3;

export interface SettleContentOptions {
  /** The default is the tastes of random users. */
  readonly from?: Positions;
  /** The most rounds to play. The default is 24. */
  readonly rounds?: number;
  /** It may throw to cancel. */
  readonly onRound?: () => void;
}

/** Where creators end up. If they do not rest, pay and welfare are the means of `typical`. */
export interface SettledContent extends Outcome, Placement {
  readonly rests: boolean;
  /** Where they rest, or else placements from the later half of the rounds, the last one included. */
  readonly typical: readonly Placement[];
}

/** Lets creators follow the slope of their pay until none finds a small step that pays, or the rounds run out. */
export function settleContent(game: ContentGame, rng: Rng, options: SettleContentOptions = {}): SettledContent {
  const { from, onRound } = checkKeys("settleContent", options, ["from", "rounds", "onRound"]);
  const rounds = checkInteger("rounds", options.rounds ?? 24, { min: 1 });
  let isChecking = false;
  const learners: ContentLearnerFactory = (setting) => {
    const climber = gradient({ learningRate: LONGEST_STEP })(setting);
    return {
      step(turn) {
        if (!isChecking) return climber.step(turn);
        const { position, gain } = bestSmallStep(turn);
        return gain > CONTENT_WITH * Math.abs(turn.pay) ? position : undefined;
      },
    };
  };
  const play = startContentPlay(game, { learners, rng, rounds, from });
  const { board } = play;
  const samples: (Outcome & { placement: Placement })[] = [];
  while (play.round < rounds) {
    play.step();
    onRound?.();
    if (isChecking && play.moves === 0) {
      return { ...board.outcome(), ...board.placement(), rests: true, typical: [board.placement()] };
    }
    isChecking = play.moves === 0;
    const toGo = rounds - play.round;
    if (2 * toGo < rounds && toGo % SAMPLED_EVERY === 0)
      samples.push({ ...board.outcome(), placement: board.placement() });
  }
  const mean = (figure: (outcome: Outcome) => number): number =>
    samples.reduce((sum, sample) => sum + figure(sample), 0) / samples.length;
  return {
    welfare: mean(({ welfare }) => welfare),
    payoffs: samples[0].payoffs.map((_, creator) => mean(({ payoffs }) => payoffs[creator])),
    ...board.placement(),
    rests: false,
    typical: samples.map(({ placement }) => placement),
  };
}
