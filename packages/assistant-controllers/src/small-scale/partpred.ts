import { checkInteger, checkKeys } from "@counterplay/checks";
import { bounded, type Controller, type Day, type Series } from "@counterplay/forecasters";
import { range } from "@counterplay/forecasters/vectors";
import { createRng, type Rng } from "@counterplay/rng";
import { type Candidate, type CandidateScenario, type Candidates, perSignal } from "./candidates.js";
import { cheapest } from "./choice.js";
import { curveCandidates } from "./curve-candidates.js";

export interface PartpredOptions {
  /** Where the candidates come from. If it offers none, they are curves of whole numbers. */
  readonly scenario?: CandidateScenario;
  /** How many days each candidate is tried for (r). The default depends on the candidates. */
  readonly repeats?: number;
  /** Picks the first candidate, the user to update, and where to explore. */
  readonly rng?: Rng;
}

/**
 * How the current candidate was reached. `watching`: from days on which none was shown. `starting`: at random.
 * `updating`: by the update function. `exploring`: at random, to leave a cycle. `converged`: it came true.
 * `exhausted`: all were tried, and it came closest. The last two are final.
 */
export type PartpredPhase = "watching" | "starting" | "updating" | "exploring" | "converged" | "exhausted";

export interface Trial {
  readonly candidate: Candidate;
  /** The candidate nearest to what happened (a′). */
  readonly nearest: Candidate;
  /** How far what happened was from the forecast. */
  readonly distance: number;
  /** How it was reached. */
  readonly phase: PartpredPhase;
}

/** The search under one public signal. */
export interface PartpredSearch {
  readonly phase: PartpredPhase;
  /** What is shown now (aᵥ), or null before anything is known. */
  readonly candidate: Candidate | null;
  /** Its outcomes so far. */
  readonly samples: readonly Day[];
  readonly trials: readonly Trial[];
}

export interface Partpred extends Controller<readonly PartpredSearch[]> {
  search(signal: number): PartpredSearch;
  candidates(signal: number): Candidates;
}

/** Algorithm 3: tries forecasts one after another, each partly right, until one comes true. */
export function partpred(
  options: PartpredOptions = {},
): (series: Series, saved?: readonly PartpredSearch[]) => Partpred {
  checkKeys("partpred", options, ["scenario", "repeats", "rng"]);
  const { scenario, repeats, rng = createRng() } = options;
  if (repeats !== undefined) checkInteger("repeats", repeats, { min: 1, max: 10_000 });
  return (series, saved) => {
    const candidates = perSignal((signal) => scenario?.candidates?.(signal) ?? curveCandidates(series));
    const searches = range(series.signals).map(
      (signal) => saved?.[signal] ?? begin(candidates(signal), rng.child("partpred", signal)),
    );
    const valuesFor = (signal: number): readonly number[] => {
      const { candidate } = searches[signal];
      return candidate ? candidates(signal).values(candidate) : range(series.slots).map(() => bounded(series, 0));
    };
    return {
      forecast: (signal) => ({ values: valuesFor(signal) }),
      update(signal, shown, outcome): void {
        const search = searches[signal];
        const { phase, candidate, trials } = search;
        const space = candidates(signal);
        if (isFinal(search) || !space.accepts(outcome)) return;
        const needed = repeats ?? space.repeats;
        if (candidate && wasShown(valuesFor(signal), shown)) {
          const samples = [...(phase === "watching" ? [] : search.samples), [...outcome]];
          const sampled = { ...search, phase: phase === "watching" ? "starting" : phase, samples };
          searches[signal] =
            samples.length < needed
              ? sampled
              : advance(space, sampled, candidate, rng.child("partpred", signal, trials.length));
        } else if (phase === "watching") {
          const samples = [...search.samples, [...outcome]].slice(-needed);
          searches[signal] = { ...search, samples, candidate: space.compare(samples, candidate).nearest };
        }
      },
      save: () => [...searches],
      describe: () => describe(searches),
      search: (signal) => searches[signal],
      candidates,
    };
  };
}

function begin(space: Candidates, rng: Rng): PartpredSearch {
  const candidate = space.first(rng);
  return { phase: candidate ? "starting" : "watching", candidate, samples: [], trials: [] };
}

/** Lines 5 to 15, once a candidate has all its samples. */
function advance(space: Candidates, search: PartpredSearch, current: Candidate, rng: Rng): PartpredSearch {
  const { nearest, distance } = space.compare(search.samples, current);
  const trials = [...search.trials, { candidate: current, nearest, distance, phase: search.phase }];
  const moveTo = (phase: PartpredPhase, candidate: Candidate): PartpredSearch => ({
    phase,
    candidate,
    samples: [],
    trials,
  });
  const isTried = (candidate: Candidate): boolean => trials.some((trial) => isSame(trial.candidate, candidate));

  let next = space.update(current, nearest, rng);
  if (isSame(next, current)) return moveTo("converged", current);
  if (trials.length >= space.count) return moveTo("exhausted", cheapest(trials, (trial) => trial.distance).candidate);
  if (!isTried(next)) return moveTo("updating", next);
  while (isTried(next)) next = space.draw(rng, next);
  return moveTo("exploring", next);
}

function isSame(first: Candidate, second: Candidate): boolean {
  return first.every((value, index) => value === second[index]);
}

function isFinal({ phase }: PartpredSearch): boolean {
  return phase === "converged" || phase === "exhausted";
}

/** A day on which something else was shown says nothing about the candidate. */
function wasShown(values: readonly number[], shown: Day | null): boolean {
  return shown?.every((value, slot) => value === null || Math.abs(value - values[slot]) < 1e-9) ?? false;
}

function describe(searches: readonly PartpredSearch[]): string {
  const tried = searches.reduce((total, { trials }) => total + trials.length, 0);
  const lead = `It has tried ${tried} ${tried === 1 ? "forecast" : "forecasts"}`;
  if (!searches.every(isFinal)) return `${lead}, and is still searching.`;
  return searches.every(({ phase }) => phase === "converged")
    ? `${lead}, and keeps to what came true.`
    : `${lead}, and keeps to the closest where none came true.`;
}
