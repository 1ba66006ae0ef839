import { checkInteger, checkKeys, checkNumber } from "@counterplay/checks";
import { deviationPayoffs } from "./deviations.js";
import type { Game } from "./game.js";
import { advance, checkVisitable, firstMaximum, profileCount, splitOffWidest } from "./profiles.js";

const REPORT_EVERY = 64;

export interface PureNashOptions {
  /** Gains up to this share of the payoff range do not count. The default is 1e-9. */
  readonly tolerance?: number;
  /** Stop after finding this many. The default is to find all. */
  readonly limit?: number;
}

/** The profiles from which no player gains by changing her action alone. */
export function pureNashEquilibria(game: Game, options: PureNashOptions = {}): number[][] {
  const { tolerance = 1e-9, limit = Infinity } = checkKeys("pureNashEquilibria", options, ["tolerance", "limit"]);
  checkNumber("tolerance", tolerance, { min: 0 });
  if (limit !== Infinity) checkInteger("limit", limit, { min: 1 });
  checkVisitable(game, "Use fewer players or actions.");
  const found: number[][] = [];
  for (const profile of pureNashProfiles(game, tolerance)) if (found.push(profile) === limit) break;
  return found;
}

/** The same one at a time, with no check of the game's size. `onProgress` may throw to stop. */
export function* pureNashProfiles(
  game: Game,
  tolerance: number,
  onProgress?: (share: number) => void,
): Generator<number[]> {
  const slack = tolerance * (game.payoffRange.max - game.payoffRange.min);
  const { widest, others } = splitOffWidest(game);
  const buffers = game.actionCounts.map((count) => new Float64Array(count));
  const profile = others.map(() => 0);
  const lines = profileCount({ actionCounts: others });
  let line = 0;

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
    if (line++ % REPORT_EVERY === 0) onProgress?.(line / lines);
    const least = enough(widest);
    for (let action = 0; action < buffers[widest].length; action++) {
      profile[widest] = action;
      if (buffers[widest][action] >= least && profile.every(isContent)) yield [...profile];
    }
  } while (advance(profile, others));
}
