import { checkKeys, InputError } from "@counterplay/checks";
import { checkCosts } from "./congestion.js";
import {
  allProfiles,
  checkStates,
  combinations,
  countSignals,
  MAX_PROFILES,
  MAX_SIGNALS,
  MAX_STATES,
  profileIndex,
  type SignalState,
  type SmallGame,
  smallGame,
} from "./game.js";
import { checkList, checkNumbers, checkProbabilities } from "./plain-data.js";

type BySignal = readonly (readonly (readonly number[])[])[];

/** A Bayesian game as plain data. A user's utility is her payoff plus her preference minus her slot's cost. */
export interface BayesianGameData {
  readonly slots: number;
  /** Independent private signals: `signals[user][signal]` is a probability. Give this or `states`. */
  readonly signals?: readonly (readonly number[])[];
  /** Any prior, with public signals if wanted. */
  readonly states?: readonly SignalState[];
  /** `costs[slot][load − 1]`. */
  readonly costs?: readonly (readonly number[])[];
  /** `preferences[user][signal][slot]`. */
  readonly preferences?: BySignal;
  /** `payoffs[user][signal][profile]`, with the last user's slot changing fastest. */
  readonly payoffs?: BySignal;
}

export function bayesianGame(data: BayesianGameData): SmallGame {
  checkKeys("A Bayesian game", data, ["slots", "signals", "states", "costs", "preferences", "payoffs"]);
  if ((data.signals === undefined) === (data.states === undefined)) {
    throw new InputError("A Bayesian game needs either signals (independent ones) or states (any prior), not both.");
  }
  if ([data.costs, data.preferences, data.payoffs].every((part) => part === undefined)) {
    throw new InputError("A Bayesian game needs costs, preferences or payoffs.");
  }
  const { slots } = data;
  const states = checkStates(data.states === undefined ? independentStates(data.signals) : data.states);
  const signalCounts = countSignals(states);
  const users = signalCounts.length;
  const profiles = allProfiles(users, slots).length;
  const bySignal = (name: string, table: BySignal | undefined, width: number): BySignal | undefined =>
    table === undefined
      ? undefined
      : checkList(name, table, users).map((rows, user) =>
          checkList(`${name}[${user}]`, rows, signalCounts[user]).map((row, signal) =>
            checkNumbers(`${name}[${user}][${signal}]`, row, width),
          ),
        );
  const preferences = bySignal("preferences", data.preferences, slots);
  const payoffs = bySignal("payoffs", data.payoffs, profiles);
  const costs = data.costs === undefined ? undefined : checkCosts("costs", data.costs, users, slots);
  return smallGame({
    slots,
    states,
    utility(user, signal, profile): number {
      const slot = profile[user];
      const cost = costs?.[slot][profile.filter((other) => other === slot).length - 1] ?? 0;
      const payoff = payoffs?.[user][signal][profileIndex(profile, slots)] ?? 0;
      return payoff + (preferences?.[user][signal][slot] ?? 0) - cost;
    },
  });
}

function independentStates(signals: BayesianGameData["signals"]): SignalState[] {
  const chances = checkList("signals", signals, 1, Math.log2(MAX_PROFILES)).map((row, user) =>
    checkProbabilities(`signals[${user}]`, checkList(`signals[${user}]`, row, 1, MAX_SIGNALS)),
  );
  if (chances.reduce((count, row) => count * row.length, 1) > MAX_STATES) {
    throw new InputError(`The signals combine in more than ${MAX_STATES} ways. Use fewer users or signals.`);
  }
  return combinations(chances.map((row) => row.length)).map((drawn) => ({
    signals: drawn,
    probability: drawn.reduce((product, signal, user) => product * chances[user][signal], 1),
  }));
}
