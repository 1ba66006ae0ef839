import { checkInteger, checkKeys } from "@counterplay/checks";
import { checkProfile, type Distribution, type Game, type Profile, randomProfile } from "@counterplay/finite-game";
import { type Rng, shuffle } from "@counterplay/rng";
import { averagePlay } from "./average-play.js";
import { followBestResponses } from "./best-response-path.js";

export interface SettleOptions {
  /** The profile to start from. The default is a random one for each start. */
  readonly from?: Profile;
  /** How many times to start, in a random order of the players, before giving up on a pure equilibrium. The default is 3. */
  readonly starts?: number;
  /** The most turns that each player gets from one start. The default is 50. */
  readonly passes?: number;
  /** The rounds of no-regret play, where best responses do not come to rest. The default is 2,000. */
  readonly rounds?: number;
  /** Called after each pass of the players. It may throw to cancel. */
  readonly onPass?: () => void;
}

/** Where players end up once nobody has a better action. */
export interface Settled {
  /** True at a pure Nash equilibrium. False means that none was reached, not that none exists. */
  readonly pure: boolean;
  /** One profile if `pure`, and otherwise no-regret play, which is near a coarse correlated equilibrium. */
  readonly distribution: Distribution;
  readonly welfare: number;
  readonly payoffs: number[];
  /** The most that any player would gain by keeping to one other action, of all that she has, in payoff units. */
  readonly gap: number;
}

/**
 * Lets players take best responses in turn, until each has seen all her actions and kept her own.
 * Multiplying the payoffs by a positive number changes nothing but `payoffs` and `gap`.
 */
export function settle(game: Game, rng: Rng, options: SettleOptions = {}): Settled {
  const { from } = checkKeys("settle", options, ["from", "starts", "passes", "rounds", "onPass"]);
  const movers = [...game.actionCounts.keys()].filter((player) => game.actionCounts[player] > 1);
  const starts = checkInteger("starts", options.starts ?? 3, { min: 1 });
  const passes = checkInteger("passes", options.passes ?? 50, { min: 1 });
  const rounds = checkInteger("rounds", options.rounds ?? 2000, { min: 1 });
  let lateActions: number[][] = [];
  for (let start = 0; start < starts; start++) {
    const stream = rng.child("start", start);
    const order = shuffle(stream, [...movers]);
    const first = from ? checkProfile(game, from) : randomProfile(game, stream);
    const path = followBestResponses(game, first, order, passes, options.onPass);
    if (path.rests) return outcome(game, true, [{ profile: path.profile, probability: 1 }], path.gap);
    lateActions = path.lateActions;
  }
  const { distribution, gap } = averagePlay(game, lateActions, rng.child("average"), rounds, options.onPass);
  return outcome(game, false, distribution, gap);
}

function outcome(game: Game, pure: boolean, distribution: Distribution, gap: number): Settled {
  const paid = new Float64Array(game.actionCounts.length);
  const payoffs = Array.from(paid);
  let welfare = 0;
  for (const { profile, probability } of distribution) {
    welfare += probability * game.evaluate(profile, paid);
    for (const player of payoffs.keys()) payoffs[player] += probability * paid[player];
  }
  return { pure, distribution, welfare, payoffs, gap };
}
