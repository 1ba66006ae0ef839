import { deviationPayoffs, type Game, type Profile } from "@counterplay/finite-game";
import { type MixedPayoffs, startsOf } from "./mixed-payoffs.js";
import type { NashEquilibrium } from "./types.js";

/** The largest gap of an equilibrium, as a share of the payoffs' range. */
const TOLERANCE = 1e-9;

/** The profile as an equilibrium, if the game says that it is one. */
export function checkedProfile(game: Game, profile: Profile): NashEquilibrium | undefined {
  const { actionCounts, payoffRange } = game;
  let gap = 0;
  for (let player = 0; player < actionCounts.length; player++) {
    const deviations = deviationPayoffs(game, profile, player);
    for (const payoff of deviations) gap = Math.max(gap, payoff - deviations[profile[player]]);
    if (!(gap <= TOLERANCE * (payoffRange.max - payoffRange.min))) return undefined;
  }
  const payoffs = new Float64Array(actionCounts.length);
  const welfare = game.evaluate(profile, payoffs);
  const mixes = actionCounts.map((count, player) =>
    new Array<number>(count).fill(0).fill(1, profile[player], profile[player] + 1),
  );
  return { mixes, payoffs: [...payoffs], welfare, gap };
}

/** The same for all players' probabilities in one list, which need not quite sum to 1. */
export function checkedMixes(game: MixedPayoffs, given: ArrayLike<number>): NashEquilibrium | undefined {
  const starts = startsOf(game.sizes);
  const all = Array.from(given);
  const mixes = game.sizes.map((_, player) => {
    const weights = all.slice(starts[player], starts[player + 1]);
    const total = weights.reduce((sum, weight) => sum + weight);
    return weights.map((weight) => weight / total);
  });
  const probabilities = Float64Array.from(mixes.flat());
  const values = new Float64Array(all.length);
  game.values(probabilities, values);
  const payoffs: number[] = [];
  let gap = 0;
  for (const [player, mix] of mixes.entries()) {
    const own = values.subarray(starts[player], starts[player + 1]);
    const payoff = own.reduce((sum, value, action) => sum + value * mix[action], 0);
    const gain = own.reduce((most, value) => Math.max(most, value - payoff), 0);
    if (!(gain <= TOLERANCE * game.ranges[player] || (game.ranges[player] === 0 && !Number.isNaN(gain))))
      return undefined;
    gap = Math.max(gap, gain);
    payoffs.push(game.floors[player] + payoff);
  }
  return { mixes, payoffs, welfare: game.welfare(probabilities), gap };
}
