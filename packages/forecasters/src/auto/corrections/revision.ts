import type { Day } from "../../controller.js";
import { addTo, dot, filled, type Vector, weightedSum } from "../../vectors.js";
import { calibrate, type Ranges, type Reach, reachOf, startRanges, usualErrors } from "../filters/ranges.js";
import { locate, rowAt } from "./horizons.js";
import { addDay, errorsOf, priorOf, type Regression, startRegression, weightsOf } from "./regression.js";
import { type Curves, DAY_SO_FAR, LAST_ERROR, SoFar, TERMS } from "./so-far.js";

/** What is learned of the slots that come a certain number after the latest reading. */
export interface Lead {
  readonly shared: Regression;
  /** For each part of the day, how it differs: in the shared change, the last error and the day so far. */
  readonly parts: readonly Regression[];
  readonly ranges: Ranges;
}

/** The weights to start from, for slots that are these shares of a day ahead, fitted to public and simulated counts. */
const PRIOR_SHARES = [1 / 24, 3 / 24, 12 / 24];
const PRIORS: readonly Vector[] = [
  [0.26, 0.08, 0.2, 0.04, -0.1, 0.06, 0.03, -0.05, 0.14, 0.1, 0.14],
  [0.3, 0.26, 0.16, 0.06, -0.24, 0.03, 0.05, -0.18, 0.25, 0.11, 0.22],
  [0.2, 0.03, 0.03, 0.11, 0.13, -0.1, 0.02, -0.27, 0.27, 0.09, 0.41],
];
const PRIOR_DAYS = 6;
/** With fewer slots than this, the place is taken to close for the rest of the hours. */
const HOURS = 24;
const MOST_PARTS = 12;
const PART_PRIOR = priorOf([0, 0, 0], 30);

/** The slots ahead for which weights and ranges are learned: 1, 2, 3, 6, 12 and so on. */
function leadsOf(slots: number): number[] {
  const leads = [1, 2];
  for (let lead = 3; lead < slots; lead *= 2) leads.push(lead);
  return leads.filter((lead) => lead < slots);
}

export function startRevision(slots: number): Lead[] {
  return leadsOf(slots).map(() => ({
    shared: startRegression(TERMS),
    parts: Array.from({ length: Math.min(slots, MOST_PARTS) }, () => startRegression(PART_PRIOR.weights.length)),
    ranges: startRanges(slots),
  }));
}

/** Revises the rest of a day from its readings so far, with weights and ranges for each lead. */
export class Revision {
  private readonly leads: Vector;
  /** The first slot of each part of the day, and then the number of slots. */
  private readonly bounds: number[];
  private readonly partOf: number[] = [];
  /** For each number of slots ahead, where it lies among the leads. */
  private readonly places: ReturnType<typeof locate>[];
  /** By lead and part of the day. */
  private knownWeights?: Vector[][];
  private readonly knownShared: Vector[] = [];
  /** Room for a day's terms at each lead. What earlier days left in it is in slots that are not scored. */
  private replays?: { expected: number[]; columns: number[][] }[];

  constructor(
    private readonly slots: number,
    private readonly state: readonly Lead[],
  ) {
    const parts = Math.min(slots, MOST_PARTS);
    this.leads = leadsOf(slots);
    this.bounds = Array.from({ length: parts + 1 }, (_, part) => Math.ceil((part * slots) / parts));
    this.partOf = Array.from({ length: slots }, (_, slot) => Math.floor((slot * parts) / slots));
    this.places = Array.from({ length: slots }, (_, lead) => locate(this.leads, lead));
  }

  /** The change in demand to expect in each slot after the latest reading. */
  changes(curves: Curves, readings: Day): number[] {
    const soFar = new SoFar(curves);
    for (let k = 0; k < this.slots; k++) soFar.add(k, readings[k]);
    const [changes, terms] = [filled(this.slots), filled(TERMS)];
    if (soFar.slot < 0) return changes;
    const weights = this.weights();
    for (let k = soFar.slot + 1; k < this.slots; k++) {
      const [before, after, share] = this.places[k - soFar.slot];
      const part = this.partOf[k];
      soFar.termsFor(k, terms);
      changes[k] = (1 - share) * dot(weights[before][part], terms) + share * dot(weights[after][part], terms);
    }
    return changes;
  }

  /** For each lead, the reach of its ranges. `guess` is the morning's usual error. */
  reaches(shape: Vector, guess: Vector): Reach[] {
    return this.state.map(({ ranges }) => reachOf(ranges, usualErrors(ranges, shape, guess)));
  }

  /** One side of the range of a slot that comes `lead` slots after the latest reading. */
  reachAt(reaches: readonly Reach[], side: keyof Reach, slot: number, lead: number): number {
    const [before, after, share] = this.places[lead];
    return (1 - share) * reaches[before][side][slot] + share * reaches[after][side][slot];
  }

  /** Replays a day. `surprises` are the changes in demand that came. */
  learn(curves: Curves, readings: Day, surprises: Day, shape: Vector, reaches: readonly Reach[]): void {
    const { slots, leads, bounds } = this;
    const weights = this.weights();
    const soFar = new SoFar(curves);
    const terms = filled(TERMS);
    this.replays ??= leads.map(() => ({ expected: filled(slots), columns: terms.map(() => filled(slots)) }));
    const { replays } = this;
    for (let k = 0; k < slots; k++) {
      soFar.add(k, readings[k]);
      for (let at = 0; soFar.slot === k && at < leads.length && k + leads[at] < slots; at++) {
        const later = k + leads[at];
        const { expected, columns } = replays[at];
        soFar.termsFor(later, terms);
        expected[later] = dot(weights[at][this.partOf[later]], terms);
        for (let term = 0; term < TERMS; term++) columns[term][later] = terms[term];
      }
    }
    for (const [at, { shared, parts, ranges }] of this.state.entries()) {
      const { expected, columns } = replays[at];
      const errors = surprises.map((value, k) => (k >= leads[at] && readings[k - leads[at]] !== null ? value : null));
      calibrate(ranges, shape, reaches[at], errorsOf(errors, expected));
      const change = weightedSum(this.knownShared[at], columns);
      const [partTerms, left] = [[change, columns[LAST_ERROR], columns[DAY_SO_FAR]], errorsOf(errors, change)];
      addDay(shared, columns, errors);
      for (let part = 0; part < parts.length; part++)
        addDay(parts[part], partTerms, left, bounds[part], bounds[part + 1]);
    }
    this.knownWeights = undefined;
  }

  /** Forgets the size of the errors so far. */
  restart(): void {
    for (const { shared, parts, ranges } of this.state) {
      for (const regression of [shared, ...parts]) regression.days = 0;
      ranges.counts.fill(0);
    }
  }

  private sharedWeights(at: number): Vector {
    const weights = rowAt(PRIOR_SHARES, this.leads[at] / Math.max(this.slots, HOURS), (index) => PRIORS[index]);
    return weightsOf(this.state[at].shared, priorOf(weights, PRIOR_DAYS));
  }

  private weights(): Vector[][] {
    this.knownWeights ??= this.state.map(({ parts }, at) => {
      const shared = this.sharedWeights(at);
      this.knownShared[at] = shared;
      return parts.map((regression) => {
        const [more, lastError, daySoFar] = weightsOf(regression, PART_PRIOR);
        const weights = addTo(shared.slice(), more, shared);
        weights[LAST_ERROR] += lastError;
        weights[DAY_SO_FAR] += daySoFar;
        return weights;
      });
    });
    return this.knownWeights;
  }
}
