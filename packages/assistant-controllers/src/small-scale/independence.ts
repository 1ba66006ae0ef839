import { sum } from "@counterplay/forecasters/vectors";
import type { SmallGame } from "./game.js";

export interface Independence {
  /** Whether private signals are independent given the public one, which Theorem 1 needs. */
  readonly holds: boolean;
  /** The largest total variation, over public signals, between P(W | V) and the product of its marginals. */
  readonly gap: number;
  /** The finding, in a sentence for people. */
  readonly message: string;
}

export function signalIndependence(game: SmallGame): Independence {
  const gaps = game.situations.map(({ states, signalChances }) =>
    sum(
      states.map(({ signals, probability }) => {
        const product = signals.reduce((chance, signal, user) => chance * signalChances[user][signal], 1);
        return Math.max(0, probability - product);
      }),
    ),
  );
  const gap = Math.max(...gaps);
  const holds = gap < 1e-9;
  const message = holds
    ? "Private signals are independent given the public one, so every forecast that comes true is an equilibrium."
    : `Private signals are correlated under public signal ${gaps.indexOf(gap)}, so a forecast that comes true ` +
      "need not be an equilibrium, and the forecast of a strict equilibrium need not come true.";
  return { holds, gap, message };
}
