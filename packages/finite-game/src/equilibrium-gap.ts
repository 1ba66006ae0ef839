import { checkChoice, checkNumber, InputError } from "@counterplay/checks";
import { deviationPayoffs } from "./deviations.js";
import type { Game, Profile } from "./game.js";
import { checkProfile, firstMaximum } from "./profiles.js";

/** Coarse correlated equilibrium, or correlated equilibrium. */
export type Concept = "cce" | "ce";

/** Profiles that are left out have probability 0. */
export type Distribution = readonly { readonly profile: Profile; readonly probability: number }[];

/** Loose enough for a linear program's solution. */
const SUM_TOLERANCE = 1e-6;

/**
 * The most that any player expects to gain by deviating, in payoff units; 0 at an equilibrium. Under "cce" she plays
 * one fixed action. Under "ce" she sees her recommended action, and may swap each for another.
 */
export function equilibriumGap(game: Game, distribution: Distribution, concept: Concept): number {
  checkChoice("concept", concept, ["cce", "ce"]);
  checkDistribution(game, distribution);
  const bestGain = (player: number): number =>
    gainsBySignal(game, distribution, concept, player).reduce((sum, gains) => sum + gains[firstMaximum(gains)], 0);
  return game.actionCounts.reduce((gap, _, player) => Math.max(gap, bestGain(player)), 0);
}

/** The action that `player` would do best to play throughout, and her gain by it. Arguments are not checked. */
export function bestFixedAction(
  game: Game,
  distribution: Distribution,
  player: number,
): { action: number; gain: number } {
  const [gains] = gainsBySignal(game, distribution, "cce", player);
  const action = firstMaximum(gains);
  return { action, gain: gains[action] };
}

function gainsBySignal(game: Game, distribution: Distribution, concept: Concept, player: number): Float64Array[] {
  const payoffs = new Float64Array(game.actionCounts[player]);
  const bySignal = new Map<number, Float64Array>();
  for (const { profile, probability } of distribution) {
    const signal = concept === "ce" ? profile[player] : 0;
    const gains = bySignal.get(signal) ?? new Float64Array(payoffs.length);
    bySignal.set(signal, gains);
    deviationPayoffs(game, profile, player, payoffs);
    const paid = payoffs[profile[player]];
    for (let action = 0; action < gains.length; action++) gains[action] += probability * (payoffs[action] - paid);
  }
  return [...bySignal.values()];
}

function checkDistribution(game: Game, distribution: Distribution): void {
  let total = 0;
  for (const [index, { profile, probability }] of distribution.entries()) {
    checkProfile(game, profile);
    total += checkNumber(`distribution[${index}].probability`, probability, { min: 0 });
  }
  if (Math.abs(total - 1) > SUM_TOLERANCE) throw new InputError(`The probabilities must sum to 1, not ${total}.`);
}
