import { checkInteger, checkKeys } from "@counterplay/checks";
import { integer, type Rng } from "@counterplay/rng";
import { Climber } from "./climber.js";
import type { Game } from "./game.js";
import { better, randomProfile, type ScoredProfile } from "./profiles.js";

export interface BestResponseSearchOptions {
  /** T. The default is twice the number of players, and at least 30. */
  readonly steps?: number;
  /** How many independent runs to take the best of. The default is 5. */
  readonly runs?: number;
}

/** From random profiles, random players take the action that is best for welfare (Algorithm 2 of Yao et al., 2023). */
export function bestResponseSearch(game: Game, rng: Rng, options: BestResponseSearchOptions = {}): ScoredProfile {
  checkKeys("bestResponseSearch", options, ["steps", "runs"]);
  const players = game.actionCounts.length;
  const steps = checkInteger("steps", options.steps ?? Math.max(30, 2 * players), { min: 0 });
  const runs = checkInteger("runs", options.runs ?? 5, { min: 1 });
  return Array.from({ length: runs }, () => {
    const climber = new Climber(game, randomProfile(game, rng));
    for (let step = 0; step < steps; step++) climber.respond(integer(rng, players));
    return climber.result();
  }).reduce(better);
}
