import type { Day } from "@counterplay/forecasters";
import type { Rng } from "@counterplay/rng";
import type { Scenario } from "../environment.js";

/** Whole numbers that stand for one forecast: an action profile, all users' strategies in a row, or a curve. */
export type Candidate = readonly number[];

/** The forecasts that Partpred may show under one public signal (Āᵥ), with its update function. */
export interface Candidates {
  /** How many there are. It may be infinite. */
  readonly count: number;
  /** How many days each is tried for unless the user says otherwise (r). */
  readonly repeats: number;
  /** A random one to start from, or null to start from what is first seen. */
  first(rng: Rng): Candidate | null;
  /** A random one. Calls that each start `from` the last result must be able to reach them all. */
  draw(rng: Rng, from: Candidate): Candidate;
  /** The forecast as it is shown. */
  values(candidate: Candidate): readonly number[];
  /** Whether a day has enough numbers to be a sample. */
  accepts(outcome: Day): boolean;
  /** The one nearest to the samples, which were seen under `current`, and how far `current` is from them. */
  compare(samples: readonly Day[], current: Candidate | null): { nearest: Candidate; distance: number };
  /** Takes over part of `nearest`. It gives `current` back only if the two are the same. */
  update(current: Candidate, nearest: Candidate, rng: Rng): Candidate;
}

/** A scenario that tells Partpred which forecasts are worth trying. */
export interface CandidateScenario extends Scenario {
  candidates?(signal: number): Candidates;
}

export function isComplete(outcome: Day): boolean {
  return !outcome.includes(null);
}

/** Each slot's mean over the days on which it was seen. */
export function meanDay(samples: readonly Day[]): Day {
  return samples[0].map((_, slot) => {
    const seen = samples.map((day) => day[slot]).filter((value) => value !== null);
    return seen.length === 0 ? null : seen.reduce((total, value) => total + value) / seen.length;
  });
}

/** Works out each signal's result when it is first asked for. */
export function perSignal<Result>(make: (signal: number) => Result): (signal: number) => Result {
  const known: Result[] = [];
  return (signal) => (known[signal] ??= make(signal));
}
