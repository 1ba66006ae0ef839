import { squaredDistance } from "@counterplay/forecasters/vectors";
import { categorical } from "@counterplay/rng";
import { knowing } from "../scenarios/knowing.js";
import { type BayesianGameData, bayesianGame } from "./bayesian-game.js";
import { candidateSet, isSearchable } from "./candidate-set.js";
import { type CandidateScenario, type Candidates, perSignal } from "./candidates.js";
import { bestSlot, cheapest } from "./choice.js";
import { type ProfileDistribution, profileIndex, type SmallGame } from "./game.js";
import { type Independence, signalIndependence } from "./independence.js";
import { jointEncoding, marginalEncoding } from "./profile-encoding.js";
import { playOut, respondTo, slotUtilities } from "./responses.js";
import { oneHot } from "./shares.js";
import { strategyCandidates } from "./strategy-candidates.js";

export interface BayesianScenario extends CandidateScenario {
  readonly game: SmallGame;
  /** Whether Theorem 1 applies. */
  readonly independence: Independence;
  candidates(signal: number): Candidates;
  /** What users believe when these numbers are shown. */
  beliefOf(shown: readonly number[] | null): ProfileDistribution;
}

/** Each user gains a bonus in the slot that her signal names, and loses 1 for each other user in hers. */
const THREE_USERS: BayesianGameData = {
  slots: 2,
  signals: [1 / 3, 1 / 4, 3 / 5].map((chance) => [1 - chance, chance]),
  preferences: [0.5, 0.75, 1.25].map((bonus) => [
    [bonus, 0],
    [0, bonus],
  ]),
  costs: [
    [0, 1, 2],
    [0, 1, 2],
  ],
};

/** A Bayesian game played daily with fresh signals. By default, three users each learn which of two slots suits them. */
export function bayesianScenario(source: BayesianGameData | SmallGame = THREE_USERS): BayesianScenario {
  const game = isGame(source) ? source : bayesianGame(source);
  const { situations, profiles } = game;
  const independence = signalIndependence(game);
  const encoding = independence.holds ? marginalEncoding(game) : jointEncoding(game);
  const truest = perSignal((signal) => encoding.pack(truestForecast(game, signal)));
  const hasOracle = situations.every((situation) => isSearchable(game, situation));
  const days = situations.flatMap(({ states, probability }, publicSignal) =>
    states.map((state) => ({ publicSignal, signals: state.signals, chance: probability * state.probability })),
  );
  const chances = days.map((day) => day.chance);
  return {
    series: { slots: encoding.names.length, signals: situations.length, floor: 0, ceiling: 1 },
    historyDays: 0,
    slotNames: encoding.names,
    game,
    independence,
    candidates: perSignal((signal) => strategyCandidates(game, signal, encoding)),
    beliefOf: encoding.unpack,
    start(rng) {
      let today = days[0];
      return {
        nextDay(): number {
          today = days[categorical(rng, chances)];
          return today.publicSignal;
        },
        respond(shown) {
          const belief = encoding.unpack(shown);
          const { payoffs } = situations[today.publicSignal];
          const profile = today.signals.map((signal, user) =>
            bestSlot(slotUtilities(game, payoffs[user][signal], user, belief)),
          );
          return encoding.pack(oneHot(profileIndex(profile, game.slots), profiles.length));
        },
        expected(shown) {
          const situation = situations[today.publicSignal];
          return encoding.pack(playOut(game, situation.states, respondTo(game, situation, encoding.unpack(shown))));
        },
        ...(hasOracle && { oracle: () => knowing(() => truest(today.publicSignal)) }),
      };
    },
  };
}

function isGame(source: BayesianGameData | SmallGame): source is SmallGame {
  return Array.isArray((source as SmallGame | null)?.situations);
}

/** Of the forecasts that come true, the one whose outcome varies least. If none does, the candidate that misses least. */
function truestForecast(game: SmallGame, publicSignal: number): ProfileDistribution {
  const situation = game.situations[publicSignal];
  const scored = candidateSet(game, publicSignal).map(({ forecast }) => {
    const outcome = playOut(game, situation.states, respondTo(game, situation, forecast));
    return { forecast, miss: squaredDistance(forecast, outcome) };
  });
  const least = cheapest(scored, ({ miss }) => miss).miss;
  const truest = scored.filter(({ miss }) => miss <= least + 1e-18);
  return cheapest(truest, ({ forecast }) => forecast.reduce((spread, chance) => spread - chance ** 2, 1)).forecast;
}
