import { range, squaredDistance, sum } from "@counterplay/forecasters/vectors";
import { checkList, checkNumbers, checkProbabilities } from "../small-scale/plain-data.js";
import { unpackShares } from "../small-scale/shares.js";
import { fixedPoint } from "./fixed-point.js";
import { type LargeGame, type ShareDistribution, sharesOf, type TypeRange } from "./game.js";

export interface LargeSolution {
  /** The shares in each of the game's states. */
  readonly forecast: ShareDistribution;
  readonly mean: readonly number[];
  /** How the types respond to it. */
  readonly choices: readonly TypeRange[];
  /** The root mean square, over states, of the distance between forecast and outcome. It bounds Eq. 6 from above. */
  readonly residual: number;
  /** Whether the residual is below 10⁻⁸. */
  readonly converged: boolean;
}

/** The distribution of the shares when this forecast is shown (Eq. 7). */
export function outcomeDistribution(game: LargeGame, forecast: ShareDistribution): ShareDistribution {
  const chances = checkProbabilities(
    "The forecast's probabilities",
    checkList("forecast", forecast, 1, 1_000_000).map(({ probability }) => probability),
  );
  const checked = forecast.map(({ shares }, index) => ({
    probability: chances[index],
    shares: checkNumbers(`forecast[${index}].shares`, shares, game.slots),
  }));
  return outcomeOf(game, game.moments(checked));
}

/** Searches for a forecast that comes true as a distribution (Theorems 2 and 3), from these shares or from even ones. */
export function solveLargeGame(game: LargeGame, start?: readonly number[]): LargeSolution {
  const shares = start
    ? checkProbabilities("start", checkNumbers("start", start, game.slots))
    : unpackShares([], game.slots);
  const moments = fixedPoint((guess) => game.moments(outcomeOf(game, guess)), game.moments(certain(shares)));
  const forecast = outcomeOf(game, moments);
  const shown = game.moments(forecast);
  const outcome = outcomeOf(game, shown);
  const residual = Math.sqrt(
    sum(forecast.map((state, index) => state.probability * squaredDistance(state.shares, outcome[index].shares))),
  );
  return { forecast, mean: meanShares(forecast), choices: game.choices(shown), residual, converged: residual < 1e-8 };
}

/** Shares that are right on average when users take them as certain (Eq. 10), or the closest found. */
export function pointFixedPoint(game: LargeGame): readonly number[] {
  return fixedPoint((shares) => meanResponse(game, shares), unpackShares([], game.slots));
}

export function meanResponse(game: LargeGame, shares: readonly number[]): number[] {
  return meanShares(outcomeOf(game, game.moments(certain(shares))));
}

export function certain(shares: readonly number[]): ShareDistribution {
  return [{ probability: 1, shares }];
}

function outcomeOf(game: LargeGame, moments: readonly number[]): ShareDistribution {
  const choices = game.choices(moments);
  return game.populations.map((state) => ({
    probability: state.probability,
    shares: sharesOf(game.slots, choices, state),
  }));
}

function meanShares(distribution: ShareDistribution): number[] {
  return range(distribution[0].shares.length).map((slot) =>
    distribution.reduce((total, { probability, shares }) => total + probability * shares[slot], 0),
  );
}
