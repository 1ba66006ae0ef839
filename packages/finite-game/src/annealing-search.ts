import { checkInteger, checkKeys, checkNumber } from "@counterplay/checks";
import { integer, type Rng } from "@counterplay/rng";
import type { Game } from "./game.js";
import { randomProfile, type ScoredProfile } from "./profiles.js";

export interface AnnealingOptions {
  /** T. The default is 5,000. */
  readonly steps?: number;
  /** In units of welfare; step t runs at τ = temperature / √t. The default is 0.1. */
  readonly temperature?: number;
}

/** The best profile that simulated annealing visits (Algorithm 1 of Yao et al., 2023). */
export function annealingSearch(game: Game, rng: Rng, options: AnnealingOptions = {}): ScoredProfile {
  const { steps = 5000, temperature = 0.1 } = checkKeys("annealingSearch", options, ["steps", "temperature"]);
  checkInteger("steps", steps, { min: 0 });
  checkNumber("temperature", temperature, { above: 0 });
  const { actionCounts } = game;
  const payoffs = new Float64Array(actionCounts.length);
  const profile = randomProfile(game, rng);
  let welfare = game.evaluate(profile, payoffs);
  let best = { welfare, profile: [...profile] };
  for (let step = 1; step <= steps; step++) {
    const player = integer(rng, profile.length);
    const previous = profile[player];
    profile[player] = (previous + 1 + integer(rng, actionCounts[player] - 1)) % actionCounts[player];
    const proposed = game.evaluate(profile, payoffs);
    if (rng.uniform() < Math.exp(((proposed - welfare) * Math.sqrt(step)) / temperature)) welfare = proposed;
    else profile[player] = previous;
    if (welfare > best.welfare) best = { welfare, profile: [...profile] };
  }
  return best;
}
