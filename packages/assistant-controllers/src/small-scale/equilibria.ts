import { sum } from "@counterplay/forecasters/vectors";
import { type AttainableForecast, allStrategies, candidateSet, forecastKey, situationOf } from "./candidate-set.js";
import { tolerance } from "./choice.js";
import type { Policy, Situation, SmallGame, Strategies, StrategyProfile } from "./game.js";
import { checkStrategyProfile, playOut, policyOf, respondTo, slotUtilities, strategyProfileOf } from "./responses.js";

export interface BayesianEquilibrium extends AttainableForecast {
  /** The least that any user, with any signal, loses by changing slot. The equilibrium is strict if it is above 0. */
  readonly margin: number;
}

/** The pure Bayesian Nash equilibria (Eq. 3) under one public signal. One for each signal makes one of the game. */
export function bayesianEquilibria(game: SmallGame, publicSignal = 0): BayesianEquilibrium[] {
  const situation = situationOf(game, publicSignal);
  const marginOf = margins(game, situation);
  return allStrategies(game, situation).flatMap((strategies) => {
    const margin = marginOf(strategies, 0);
    return margin < 0 ? [] : [{ strategies, margin, forecast: playOut(game, situation.states, strategies) }];
  });
}

/** The least that any user loses by changing slot: below 0 off equilibrium, and above 0 in a strict one. */
export function equilibriumMargin(game: SmallGame, profile: StrategyProfile): number {
  checkStrategyProfile(game, profile);
  return Math.min(...game.situations.map((situation, signal) => margins(game, situation)(profile[signal], -Infinity)));
}

/** Every forecast that comes true under one public signal, with the users' response to it. */
export function selfFulfillingForecasts(game: SmallGame, publicSignal = 0): AttainableForecast[] {
  const situation = situationOf(game, publicSignal);
  return candidateSet(game, publicSignal).flatMap(({ forecast }) => {
    const strategies = respondTo(game, situation, forecast);
    const comesTrue = forecastKey(playOut(game, situation.states, strategies)) === forecastKey(forecast);
    return comesTrue ? [{ strategies, forecast }] : [];
  });
}

/** Eq. 6, with total variation as the distance between a forecast and what it brings about. */
export function probabilisticLoss(game: SmallGame, policy: Policy): number {
  const outcomes = policyOf(game, strategyProfileOf(game, policy));
  return sum(
    game.situations.map(({ probability }, signal) => {
      const gaps = outcomes[signal].map((chance, index) => Math.abs(chance - policy[signal][index]));
      return (probability * sum(gaps)) / 2;
    }),
  );
}

/** Appendix E.2: 0 if the response to a policy is a Bayesian Nash equilibrium, and otherwise 1. */
export function equilibriumLoss(game: SmallGame, policy: Policy): 0 | 1 {
  return equilibriumMargin(game, strategyProfileOf(game, policy)) < 0 ? 1 : 0;
}

/** The margin of any strategies, which gives up once it is below `giveUpBelow`. */
function margins(game: SmallGame, situation: Situation): (strategies: Strategies, giveUpBelow: number) => number {
  const informed = situation.signalChances.flatMap((chances, user) =>
    chances.flatMap((chance, signal) => {
      const states = situation.states
        .filter(({ signals }) => signals[user] === signal)
        .map(({ signals, probability }) => ({ signals, probability: probability / chance }));
      return chance > 0 ? [{ user, signal, states }] : [];
    }),
  );
  return (strategies, giveUpBelow) => {
    let least = Infinity;
    for (const { user, signal, states } of informed) {
      const utilities = slotUtilities(game, situation.payoffs[user][signal], user, playOut(game, states, strategies));
      const own = strategies[user][signal];
      const margin = utilities[own] - Math.max(...utilities.toSpliced(own, 1));
      least = Math.min(least, Math.abs(margin) <= tolerance(utilities) ? 0 : margin);
      if (least < giveUpBelow) break;
    }
    return least;
  };
}
