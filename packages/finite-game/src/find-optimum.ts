import { checkInteger, checkKeys, checkNumber } from "@counterplay/checks";
import type { Rng } from "@counterplay/rng";
import { annealingSearch } from "./annealing-search.js";
import { audienceOptimum, tractableAudiences } from "./audiences.js";
import { ROUNDING } from "./climber.js";
import { exhaustiveSearch } from "./exhaustive-search.js";
import type { Game } from "./game.js";
import { iteratedSearch } from "./iterated-search.js";
import { multisetCount, multisetOptimum } from "./multisets.js";
import { profileCount, type ScoredProfile, splitOffWidest } from "./profiles.js";

/** About how many actions a game's own `deviationWelfare` covers in the time of one evaluation. */
const ACTIONS_PER_EVALUATION = 10;

/** The best profile found, and how much better the true optimum could be. */
export interface Optimum extends ScoredProfile {
  /** A proven limit on welfare, or null if the game offers none. */
  readonly upperBound: number | null;
  /** Whether `welfare` is proven to be the highest. */
  readonly exact: boolean;
}

export interface OptimumOptions {
  /** Try every profile if that takes at most about this many evaluations. The default is about a second's work. */
  readonly exhaustiveLimit?: number;
  /** Otherwise start no new climb after this many best responses. The default is 200, or 8 a player, or fewer if slow. */
  readonly responses?: number;
}

/**
 * The highest welfare: exact for small games and those with separate audiences, and otherwise a local optimum with the
 * game's upper bound.
 */
export function findOptimum(game: Game, rng: Rng, options: OptimumOptions = {}): Optimum {
  checkKeys("findOptimum", options, ["exhaustiveLimit", "responses"]);
  const { exhaustiveLimit = "welfareTable" in game ? Infinity : affordableEvaluations(game) } = options;
  const { responses = affordableResponses(game) } = options;
  if (exhaustiveLimit !== Infinity) checkNumber("exhaustiveLimit", exhaustiveLimit, { min: 0 });
  checkInteger("responses", responses, { min: 0 });
  const symmetry = game.symmetry?.();
  if (symmetry) {
    const audiences = tractableAudiences(symmetry);
    if (audiences) return proven(audienceOptimum(game, symmetry, audiences));
    const multisets = multisetCount(game.actionCounts.length, game.actionCounts[0]);
    if (multisets <= exhaustiveLimit) return proven(multisetOptimum(game, symmetry));
  }
  if (exhaustiveCost(game) <= exhaustiveLimit) return proven(exhaustiveSearch(game));

  const best = iteratedSearch(game, rng, annealingSearch(game, rng, { steps: responses }), responses);
  const upperBound = game.welfareUpperBound?.(best.profile) ?? null;
  if (upperBound !== null && upperBound - best.welfare <= ROUNDING * Math.abs(best.welfare)) return proven(best);
  return { ...best, upperBound, exact: false };
}

function affordableEvaluations({ evaluationCost = 0 }: Game): number {
  return Math.min(200_000, 1e6 / evaluationCost);
}

function affordableResponses({ actionCounts, evaluationCost = 0 }: Game): number {
  return Math.ceil(Math.min(Math.max(200, 8 * actionCounts.length), 2e4 / evaluationCost));
}

function proven(best: ScoredProfile): Optimum {
  return { ...best, upperBound: best.welfare, exact: true };
}

function exhaustiveCost(game: Game): number {
  if (!game.deviationWelfare) return profileCount(game);
  const actions = game.actionCounts[splitOffWidest(game).widest];
  return profileCount(game) * (1 / actions + 1 / ACTIONS_PER_EVALUATION);
}
