import { checkInteger, checkKeys, InputError } from "@counterplay/checks";
import {
  checkLevers,
  checkLiveSize,
  LEVER_KEYS,
  type LeverOptions,
  MOST_CREATORS,
  readWeights,
} from "@counterplay/ranked-lists";
import { integer, type Rng, sampleDistinct } from "@counterplay/rng";
import { type Audience, type Board, createBoard, type Outcome, type Placement } from "./board.js";
import { rowsOf, unit, type Vectors } from "./vectors.js";

const MOST_DIMENSIONS = 4096;
const MOST_TASTES = 200_000_000;
const MOST_USERS = 5_000_000;

export interface ContentOptions extends LeverOptions {
  /** Users × dimensions. Only each row's direction counts. */
  readonly tastes: Vectors;
  /** How many people each row stands for. The default is 1 each. */
  readonly userWeights?: ArrayLike<number>;
  readonly creators: number;
}

/** Creators × dimensions, where only each row's direction counts. Or the same with the creators who have left. */
export type Positions = Vectors | { readonly positions: Vectors; readonly left?: readonly number[] };

/** Creators who can make anything. An item's relevance to a user is their cosine, or 0 if that is negative. */
export interface ContentGame {
  readonly creators: number;
  readonly users: number;
  readonly dimensions: number;
  /** The sum of the users' weights. */
  readonly totalWeight: number;
  readonly rules: LeverOptions;
  /** The same users and creators, with some rules changed. */
  under(changes: Partial<LeverOptions>): ContentGame;
  /** A user's tastes, as a unit vector. */
  taste(user: number): number[];
  /** Each creator at the tastes of a random user. */
  randomPositions(rng: Rng): number[][];
  /** Each creator's pay, the users' total expected utility, and each user's. */
  evaluate(positions: Positions): Outcome & { readonly satisfactions: Float64Array };
  /** Puts the creators there, to be moved one at a time. */
  start(positions: Positions): Board;
}

export function contentGame(options: ContentOptions): ContentGame {
  checkKeys("contentGame", options, ["tastes", "userWeights", "creators", ...LEVER_KEYS], ["version", "file"]);
  const { tastes, userWeights, creators, k, beta, noise, incentive, payWeights, leaveBelow } = options;
  checkInteger("creators", creators, { min: 1, max: MOST_CREATORS });
  return gameOn(readAudience(tastes, userWeights, creators), creators, {
    k,
    beta,
    noise,
    incentive,
    payWeights,
    leaveBelow,
  });
}

function readAudience(given: Vectors, userWeights: ArrayLike<number> | undefined, creators: number): Audience {
  const [users, dimensions] = "rows" in given ? [given.rows, given.columns] : [given.length, given[0]?.length];
  if (!(users > 0 && dimensions > 0)) throw new InputError("tastes is empty. Give a row of numbers for each user.");
  checkInteger("The number of dimensions in tastes", dimensions, { max: MOST_DIMENSIONS });
  checkInteger("The number of users in tastes", users, {
    max: Math.min(MOST_USERS, Math.floor(MOST_TASTES / dimensions)),
  });
  checkLiveSize(creators, users);
  const tastes = new Float32Array(users * dimensions);
  rowsOf(given).forEach((row, user) => void tastes.set(unit(`tastes[${user}]`, row, dimensions), user * dimensions));
  return { dimensions, tastes, weights: readWeights("userWeights", userWeights, users) };
}

function gameOn(audience: Audience, creators: number, rules: LeverOptions): ContentGame {
  const { dimensions, tastes, weights } = audience;
  const users = weights.length;
  const levers = checkLevers(rules, users);
  const taste = (user: number): number[] =>
    unit(`The tastes of user ${user}`, tastes.subarray(user * dimensions, (user + 1) * dimensions), dimensions);
  const start = (positions: Positions): Board =>
    createBoard(audience, levers, readPlacement(positions, creators, dimensions));
  return {
    creators,
    users,
    dimensions,
    totalWeight: weights.reduce((sum, weight) => sum + weight),
    rules,
    under: (changes) => gameOn(audience, creators, { ...rules, ...changes }),
    taste,
    randomPositions(rng) {
      const drawn = sampleDistinct(rng, users, Math.min(users, creators));
      return Array.from({ length: creators }, (_, creator) => taste(drawn[creator] ?? integer(rng, users)));
    },
    evaluate(positions) {
      const board = start(positions);
      return { ...board.outcome(), satisfactions: board.satisfactions() };
    },
    start,
  };
}

function readPlacement(given: Positions, creators: number, dimensions: number): Placement {
  const { positions, left = [] } = "positions" in given ? given : { positions: given };
  const rows = rowsOf(positions);
  if (rows.length !== creators) {
    throw new InputError(`positions has ${rows.length} rows, but there are ${creators} creators. Give one for each.`);
  }
  return {
    positions: rows.map((row, creator) => unit(`positions[${creator}]`, row, dimensions)),
    left: left.map((creator) => checkInteger("A creator in left", creator, { min: 0, max: creators - 1 })),
  };
}
