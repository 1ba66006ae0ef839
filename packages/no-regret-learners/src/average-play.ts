import { bestFixedAction, type Distribution, type Game, type Profile } from "@counterplay/finite-game";
import type { Rng } from "@counterplay/rng";
import { hedge } from "./hedge.js";
import { startPlay } from "./play.js";
import { tallyPlay } from "./tally.js";

const MOST_WIDENINGS = 8;

/**
 * The joint play of Hedge learners, with its gap over all actions. Trying every action in every round would be slow,
 * so they play among a few, and are given any other that they turn out to regret most.
 */
export function averagePlay(
  game: Game,
  firstActions: readonly (readonly number[])[],
  rng: Rng,
  rounds: number,
  onPass?: () => void,
): { distribution: Distribution; gap: number } {
  const open = firstActions.map((actions) => [...actions]);
  for (let widenings = 0; ; widenings++) {
    const distribution = playAmong(game, open, rng, rounds);
    const regrets = game.actionCounts.map((count, player) =>
      count > 1 ? bestFixedAction(game, distribution, player) : { action: 0, gain: 0 },
    );
    const gap = Math.max(0, ...regrets.map(({ gain }) => gain));
    const missing = [...regrets.entries()].filter(
      ([player, { action, gain }]) => gain > gap / 2 && !open[player].includes(action),
    );
    if (missing.length === 0 || widenings === MOST_WIDENINGS) return { distribution, gap };
    for (const [player, { action }] of missing) open[player].push(action);
    onPass?.();
  }
}

function playAmong(game: Game, open: readonly number[][], rng: Rng, rounds: number): Distribution {
  const movers = [...open.keys()].filter((player) => open[player].length > 1);
  const paid = new Float64Array(open.length);
  const known = new Map<string, number[]>();

  function wholeProfile(choices: Profile): number[] {
    const profile = open.map(([first]) => first);
    for (const [mover, player] of movers.entries()) profile[player] = open[player][choices[mover]];
    return profile;
  }

  function payoffsAt(choices: Profile): number[] {
    const key = Array.from(choices).join();
    let payoffs = known.get(key);
    if (!payoffs) {
      game.evaluate(wholeProfile(choices), paid);
      payoffs = movers.map((player) => paid[player]);
      known.set(key, payoffs);
    }
    return payoffs;
  }

  const narrowed: Game = {
    actionCounts: movers.map((player) => open[player].length),
    payoffRange: game.payoffRange,
    evaluate(choices, payoffs) {
      payoffs.set(payoffsAt(choices));
      return 0;
    },
  };
  const tally = tallyPlay(startPlay(narrowed, { learners: hedge(), rng, rounds }));
  tally.step(rounds);
  return tally.distribution().map(({ profile, probability }) => ({ profile: wholeProfile(profile), probability }));
}
