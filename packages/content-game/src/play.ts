import { checkInteger, checkKeys, checkNumber, InputError } from "@counterplay/checks";
import type { Rng } from "@counterplay/rng";
import type { Board, Placement } from "./board.js";
import type { ContentGame, Positions } from "./game.js";
import type { ContentLearner, ContentLearnerFactory, Turn } from "./learner.js";
import { unit } from "./vectors.js";

const USUAL_WIDTH = 0.02;

export interface ContentPlayOptions {
  /** One factory for all creators, or one for each. */
  readonly learners: ContentLearnerFactory | readonly ContentLearnerFactory[];
  readonly rng: Rng;
  readonly rounds: number;
  /** The default is the tastes of random users. */
  readonly from?: Positions;
}

/** Rounds in which each creator has a turn. They advance on request, so that a page can animate or cancel them. */
export interface ContentPlay {
  readonly board: Board;
  /** How many rounds have been played. */
  readonly round: number;
  /** How many creators moved, left or came back in the latest. */
  readonly moves: number;
  /** Plays one more round. Returns whether any are left after that. */
  step(): boolean;
}

export interface ContentPlayResult extends Placement {
  /** Over the rounds, each counted as it ends. */
  readonly averageWelfare: number;
  readonly averagePayoffs: number[];
  /** Over the later half of them, which is the figure to use where play cycles. */
  readonly lateWelfare: number;
  readonly finalWelfare: number;
}

/** Seats the learners, and plays no round yet. */
export function startContentPlay(game: ContentGame, options: ContentPlayOptions): ContentPlay {
  const { learners, rng, rounds, from } = checkKeys("Repeated play", options, ["learners", "rng", "rounds", "from"]);
  checkInteger("rounds", rounds, { min: 1 });
  const { creators, dimensions } = game;
  const factories = Array.isArray(learners) ? learners : new Array(creators).fill(learners);
  if (factories.length !== creators || factories.some((factory) => typeof factory !== "function")) {
    throw new InputError(`learners must be a factory such as gradient(), or a list of ${creators}, one a creator.`);
  }
  const seated = factories.map((factory, creator): ContentLearner => {
    const learner = factory({ dimensions, creators, rounds, rng: rng.child("creator", creator) });
    if (typeof learner?.step === "function") return learner;
    throw new InputError(
      `Creator ${creator}'s factory must return a learner. Pass gradient(), for example, not gradient.`,
    );
  });
  const board = game.start(from ?? game.randomPositions(rng.child("start")));
  const play = {
    board,
    round: 0,
    moves: 0,
    step(): boolean {
      if (play.round === rounds) return false;
      play.moves = 0;
      for (let creator = 0; creator < creators; creator++) {
        if (takeTurn(game, board, creator, seated[creator], play.round)) play.moves++;
      }
      return ++play.round < rounds;
    },
  };
  return play;
}

/** Lets learners play to the end. `onRound` may throw to cancel. */
export function playContent(
  game: ContentGame,
  options: ContentPlayOptions,
  onRound?: (play: ContentPlay) => void,
): ContentPlayResult {
  const play = startContentPlay(game, options);
  const averagePayoffs = new Array<number>(game.creators).fill(0);
  const lateRounds = Math.ceil(options.rounds / 2);
  let [averageWelfare, lateWelfare] = [0, 0];
  while (play.round < options.rounds) {
    play.step();
    const { welfare, payoffs } = play.board.outcome();
    averageWelfare += welfare / options.rounds;
    if (options.rounds - play.round < lateRounds) lateWelfare += welfare / lateRounds;
    for (let creator = 0; creator < payoffs.length; creator++)
      averagePayoffs[creator] += payoffs[creator] / options.rounds;
    onRound?.(play);
  }
  return {
    ...play.board.placement(),
    averageWelfare,
    averagePayoffs,
    lateWelfare,
    finalWelfare: play.board.outcome().welfare,
  };
}

export function turnOf({ dimensions }: ContentGame, board: Board, creator: number, round: number): Turn {
  return {
    round,
    position: [...board.position(creator)],
    pay: board.pay(creator),
    payAt: (position) => board.payAt(creator, unit("A position to try", position, dimensions)),
    slope: (width = USUAL_WIDTH) => board.slope(creator, checkNumber("width", width, { min: 1e-5, max: 1 })),
  };
}

/** Returns whether anything changed. A creator who has left goes on looking for a position that pays enough. */
function takeTurn(game: ContentGame, board: Board, creator: number, learner: ContentLearner, round: number): boolean {
  const { leaveBelow } = game.rules;
  const chosen = learner.step(turnOf(game, board, creator, round));
  const position = chosen
    ? unit(`Creator ${creator}'s next position`, chosen, game.dimensions)
    : board.position(creator);
  const stays =
    leaveBelow === undefined || (chosen ? board.payAt(creator, position) : board.pay(creator)) >= leaveBelow;
  if (!chosen && stays === board.isPresent(creator)) return false;
  board.move(creator, position, stays);
  return true;
}
