import { checkInteger, checkKeys, checkNumber, InputError } from "@counterplay/checks";
import { range, sum } from "@counterplay/forecasters/vectors";
import { checkList, checkProbabilities } from "./plain-data.js";

export const MAX_PROFILES = 4096;
export const MAX_STATES = 4096;
export const MAX_SIGNALS = 64;
const MAX_PAYOFFS = 2 ** 21;

/** One slot for each user (B). */
export type ActionProfile = readonly number[];
/** A probability for each action profile, in the order of `game.profiles`. */
export type ProfileDistribution = readonly number[];
/** A forecast for each public signal (π). */
export type Policy = readonly ProfileDistribution[];
/** `strategies[user][privateSignal]` is a slot: how all users act under one public signal. */
export type Strategies = readonly (readonly number[])[];
/** Strategies for each public signal (s). */
export type StrategyProfile = readonly Strategies[];

export interface SignalState {
  readonly probability: number;
  /** Each user's private signal (W), counted from 0. */
  readonly signals: readonly number[];
  /** V, counted from 0, which is the default. */
  readonly publicSignal?: number;
}

export interface SmallGameOptions {
  readonly slots: number;
  /** The common prior P(V, W). */
  readonly states: readonly SignalState[];
  readonly utility: (user: number, signal: number, profile: ActionProfile, publicSignal: number) => number;
}

/** The game once the public signal is known. */
export interface Situation {
  readonly probability: number;
  /** P(W | V), with each combination of signals once and no impossible ones. */
  readonly states: readonly SignalState[];
  /** `signalChances[user][signal]` is P(Wᵢ | V). */
  readonly signalChances: readonly (readonly number[])[];
  /** `payoffs[user][signal][profile]`. */
  readonly payoffs: readonly (readonly (readonly number[])[])[];
}

/** A finite Bayesian game (Setting 2). */
export interface SmallGame {
  readonly users: number;
  readonly slots: number;
  /** Every action profile. The last user's slot changes fastest. */
  readonly profiles: readonly ActionProfile[];
  /** One for each public signal. */
  readonly situations: readonly Situation[];
}

export function smallGame(options: SmallGameOptions): SmallGame {
  const { slots, states, utility } = checkKeys("smallGame", options, ["slots", "states", "utility"]);
  const prior = checkStates(states);
  const users = prior[0].signals.length;
  const profiles = allProfiles(users, slots);
  const signalCounts = countSignals(prior);
  const publicSignals = 1 + Math.max(...prior.map((state) => state.publicSignal));
  const size = publicSignals * sum(signalCounts) * profiles.length;
  if (size > MAX_PAYOFFS) {
    throw new InputError(`The game has ${size} payoffs, and the limit is ${MAX_PAYOFFS}. Use fewer users or signals.`);
  }
  const situations = range(publicSignals).map((publicSignal): Situation => {
    const possible = prior.filter((state) => state.publicSignal === publicSignal && state.probability > 0);
    const probability = sum(possible.map((state) => state.probability));
    if (probability === 0) {
      throw new InputError(
        `Public signal ${publicSignal} never occurs. Number the public signals from 0 without gaps.`,
      );
    }
    const given = mergeRepeats(possible, probability);
    const signalChances = signalCounts.map((count) => new Array<number>(count).fill(0));
    for (const state of given) {
      for (const [user, signal] of state.signals.entries()) signalChances[user][signal] += state.probability;
    }
    const payoffs = signalCounts.map((count, user) =>
      range(count).map((signal) =>
        profiles.map((profile) => checkNumber("A utility", utility(user, signal, profile, publicSignal))),
      ),
    );
    return { probability, states: given, signalChances, payoffs };
  });
  return { users, slots, profiles, situations };
}

export function checkStates(states: readonly SignalState[]): Required<SignalState>[] {
  for (const [index, state] of checkList("states", states, 1, MAX_STATES).entries()) {
    checkKeys(`states[${index}]`, state, ["probability", "signals", "publicSignal"]);
    checkNumber(`states[${index}].probability`, state.probability, { min: 0, max: 1 });
  }
  const users = checkList("states[0].signals", states[0].signals, 1, Math.log2(MAX_PROFILES)).length;
  const chances = checkProbabilities(
    "The states' probabilities",
    states.map((state) => state.probability),
  );
  const limits = { min: 0, max: MAX_SIGNALS - 1 };
  return states.map(({ signals, publicSignal = 0 }, index) => ({
    probability: chances[index],
    publicSignal: checkInteger(`states[${index}].publicSignal`, publicSignal, limits),
    signals: checkList(`states[${index}].signals`, signals, users).map((signal, user) =>
      checkInteger(`states[${index}].signals[${user}]`, signal, limits),
    ),
  }));
}

/** How many values each user's private signal takes. */
export function countSignals(states: readonly SignalState[]): number[] {
  return states[0].signals.map((_, user) => 1 + Math.max(...states.map((state) => state.signals[user])));
}

export function allProfiles(users: number, slots: number): number[][] {
  checkInteger("slots", slots, { min: 2 });
  if (slots ** users > MAX_PROFILES) {
    throw new InputError(
      `${users} users in ${slots} slots have more than ${MAX_PROFILES} action profiles. Use fewer, or a congestion game.`,
    );
  }
  return combinations(range(users).map(() => slots));
}

/** Every list whose entries are below these counts, with the last entry changing fastest. */
export function combinations(counts: readonly number[]): number[][] {
  return counts.reduce<number[][]>(
    (lists, count) => lists.flatMap((list) => range(count).map((value) => [...list, value])),
    [[]],
  );
}

export function profileIndex(profile: ActionProfile, slots: number): number {
  return profile.reduce((index, slot) => index * slots + slot, 0);
}

function mergeRepeats(states: readonly SignalState[], total: number): SignalState[] {
  const merged = new Map<string, SignalState>();
  for (const { signals, probability } of states) {
    const key = signals.join();
    merged.set(key, { signals, probability: (merged.get(key)?.probability ?? 0) + probability / total });
  }
  return [...merged.values()];
}
