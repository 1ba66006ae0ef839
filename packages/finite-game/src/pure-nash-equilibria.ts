import { checkInteger, checkKeys, checkNumber } from "@counterplay/checks";
import { deviationPayoffs } from "./deviations.js";
import type { Game } from "./game.js";
import { advance, checkVisitable, firstMaximum, splitOffWidest } from "./profiles.js";

export interface PureNashOptions {
  /** Gains up to this share of the payoff range do not count. The default is 1e-9. */
  readonly tolerance?: number;
  /** Stop after finding this many. The default is to find all. */
  readonly limit?: number;
}

/** The profiles from which no player gains by changing her action alone. */
export function pureNashEquilibria(game: Game, options: PureNashOptions = {}): number[][] {
  const { tolerance = 1e-9, limit = Infinity } = checkKeys("pureNashEquilibria", options, ["tolerance", "limit"]);
  const slack = checkNumber("tolerance", tolerance, { min: 0 }) * (game.payoffRange.max - game.payoffRange.min);
  if (limit !== Infinity) checkInteger("limit", limit, { min: 1 });
  checkVisitable(game, "Use fewer players or actions.");
  const { widest, others } = splitOffWidest(game);
  const buffers = game.actionCounts.map((count) => new Float64Array(count));
  const profile = others.map(() => 0);
  const found: number[][] = [];

  /** Fills the player's buffer and returns the least payoff that would content her. */
  function enough(player: number): number {
    const payoffs = deviationPayoffs(game, profile, player, buffers[player]);
    return payoffs[firstMaximum(payoffs)] - slack;
  }

  function isContent(action: number, player: number): boolean {
    return player === widest || enough(player) <= buffers[player][action];
  }

  // Only the widest player's best responses are candidates, and one call finds them all.
  do {
    const least = enough(widest);
    for (let action = 0; action < buffers[widest].length && found.length < limit; action++) {
      profile[widest] = action;
      if (buffers[widest][action] >= least && profile.every(isContent)) found.push([...profile]);
    }
  } while (found.length < limit && advance(profile, others));
  return found;
}
