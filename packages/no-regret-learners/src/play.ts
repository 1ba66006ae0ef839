import { checkInteger, checkKeys, InputError } from "@counterplay/checks";
import type { Game, Profile } from "@counterplay/finite-game";
import type { Rng } from "@counterplay/rng";
import type { LearnerFactory } from "./learner.js";
import { Seat } from "./seat.js";
import { Trajectory, type TrajectoryPoint } from "./trajectory.js";

export interface PlayOptions {
  /** One factory for all players, or one for each. */
  readonly learners: LearnerFactory | readonly LearnerFactory[];
  /** Each learner draws from a child of this stream, so give each trial a stream of its own. */
  readonly rng: Rng;
  /** T. */
  readonly rounds: number;
  /** Whether to measure regret, which costs a player's deviations whenever another has moved. */
  readonly regret?: boolean;
}

export interface PlayResult {
  /** How many rounds have been played. Before the first, the averages are 0. */
  readonly rounds: number;
  readonly averageWelfare: number;
  readonly averagePayoffs: number[];
  /** Mean welfare in each finished block of rounds: at most 200 points. */
  readonly trajectory: TrajectoryPoint[];
  /** For each player, how often she played each action. */
  readonly actionCounts: number[][];
  /** For each player, how much more her best fixed action would have paid over all rounds. It may be negative. */
  readonly regret?: number[];
}

/** Repeated play that advances on request, so that a page can animate or cancel it. */
export interface Play {
  /** How many rounds have been played. */
  readonly round: number;
  /** The latest round's actions. The next round overwrites them. */
  readonly profile: Profile;
  /** Plays `count` more rounds (1 by default), or as many as are left. Returns whether any are left after that. */
  step(count?: number): boolean;
  /** A summary of the rounds so far. */
  result(): PlayResult;
}

/** Lets learners play `game` against each other to the end. */
export function play(game: Game, options: PlayOptions): PlayResult {
  const run = startPlay(game, options);
  run.step(options.rounds);
  return run.result();
}

/** Seats the learners, and plays no round yet. */
export function startPlay(game: Game, options: PlayOptions): Play {
  checkKeys("Repeated play", options, ["learners", "rng", "rounds", "regret"]);
  const { learners, rng, rounds, regret = false } = options;
  checkInteger("rounds", rounds, { min: 1 });
  const players = game.actionCounts.length;
  const seats = factoryForEach(game, learners).map((factory, player) => {
    const learner = factory({ actions: game.actionCounts[player], rng: rng.child("player", player), rounds, players });
    if (typeof learner?.act !== "function" || typeof learner.update !== "function") {
      throw new InputError(`Player ${player}'s factory must return a learner. Pass exp3(), for example, not exp3.`);
    }
    return new Seat(game, player, learner, regret);
  });
  const profile = new Int32Array(seats.length);
  const payoffs = new Float64Array(seats.length);
  const trajectory = new Trajectory(rounds);
  return {
    profile,
    get round(): number {
      return trajectory.round;
    },
    step(count = 1): boolean {
      if (count !== Infinity) checkInteger("count", count, { min: 0 });
      for (let left = Math.min(count, rounds - trajectory.round); left > 0; left--) {
        actAll(seats, profile);
        trajectory.record(game.evaluate(profile, payoffs));
        learnAll(seats, profile, payoffs);
      }
      return trajectory.round < rounds;
    },
    result: () => summarise(seats, trajectory, regret),
  };
}

// The two loops are functions of their own so that V8 has room to inline a whole learner into each.
function actAll(seats: readonly Seat[], profile: Int32Array): void {
  for (let player = 0; player < seats.length; player++) profile[player] = seats[player].act();
}

function learnAll(seats: readonly Seat[], profile: Int32Array, payoffs: Float64Array): void {
  for (let player = 0; player < seats.length; player++) seats[player].learn(profile, payoffs);
}

function factoryForEach({ actionCounts }: Game, learners: PlayOptions["learners"]): readonly LearnerFactory[] {
  const factories = Array.isArray(learners) ? learners : actionCounts.map(() => learners);
  if (factories.length !== actionCounts.length || factories.some((factory) => typeof factory !== "function")) {
    throw new InputError(
      `learners must be a factory such as exp3(), or a list of ${actionCounts.length}, one a player.`,
    );
  }
  return factories;
}

function summarise(seats: readonly Seat[], trajectory: Trajectory, regret: boolean): PlayResult {
  const divisor = Math.max(trajectory.round, 1);
  return {
    rounds: trajectory.round,
    averageWelfare: trajectory.totalWelfare() / divisor,
    averagePayoffs: seats.map((seat) => seat.totalPayoff / divisor),
    trajectory: [...trajectory.points],
    actionCounts: seats.map((seat) => Array.from(seat.actionCounts)),
    ...(regret && { regret: seats.map((seat) => seat.regret()) }),
  };
}
