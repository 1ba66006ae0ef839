import { relativeGap, type Trial } from "@counterplay/creator-markets";
import type { Distribution, Game, Profile, ScoredProfile } from "@counterplay/finite-game";
import type { Settled } from "@counterplay/no-regret-learners";
import type { TopKGame } from "@counterplay/topk-game";
import { range, sum } from "d3-array";
import type { SettledScore } from "./types.js";

/** Where play does not come to rest, this many of its profiles stand for it in the findings on users and items. */
const TYPICAL_PROFILES = 16;

export interface SettledOutcome {
  readonly score: SettledScore;
  /** Equally likely profiles. There is one at a pure equilibrium. */
  readonly profiles: readonly Profile[];
  readonly payoffs: readonly number[];
}

/** Sets settled creators beside the best choice of items that is known. */
export function scoreSettled(trial: Trial<TopKGame>, settled: Settled, optimum: ScoredProfile): SettledOutcome {
  const { pure, distribution, welfare, payoffs } = settled;
  const users = trial.game({ k: 1 }).totalWeight;
  const relevanceAt = bestRelevance(trial);
  const score = {
    welfare: welfare / users,
    bestRelevance: sum(distribution, ({ profile, probability }) => probability * relevanceAt(profile)),
    optimum: Math.max(optimum.welfare, welfare) / users,
    optimumRelevance: relevanceAt(optimum.profile),
    gap: relativeGap(settled),
    pure,
  };
  return { score, profiles: typicalProfiles(distribution), payoffs };
}

/** The mean relevance of a user's best item, which is on her list whatever its length. */
export function bestRelevance(trial: Trial<TopKGame>): (profile: Profile) => number {
  const noiseless = trial.game({ k: 1, beta: 0 });
  const payoffs = payoffsFor(noiseless);
  return (profile) => noiseless.evaluate(profile, payoffs) / noiseless.totalWeight;
}

export function payoffsFor({ actionCounts }: Game): Float64Array {
  return new Float64Array(actionCounts.length);
}

/** Evenly spaced quantiles of the distribution. */
function typicalProfiles(distribution: Distribution): Profile[] {
  const count = distribution.length === 1 ? 1 : TYPICAL_PROFILES;
  let next = 0;
  let covered = 0;
  return range(count).map((quantile) => {
    while (covered < (quantile + 0.5) / count) covered += distribution[next++].probability;
    return distribution[next - 1].profile;
  });
}
