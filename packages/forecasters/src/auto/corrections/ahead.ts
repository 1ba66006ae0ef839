import type { Day, Series } from "../../controller.js";
import { addTo, mapped, scaled, type Vector, weightedSum } from "../../vectors.js";
import type { Baseline } from "../filters/baseline.js";
import {
  calibrate,
  firstErrors,
  type Ranges,
  type Reach,
  reachOf,
  startRanges,
  usualErrors,
} from "../filters/ranges.js";
import { type Archive, type ArchivedDay, archiveDay } from "./archive.js";
import { locate, rowAt } from "./horizons.js";
import { KIND_PRIOR, kindTerms } from "./kinds.js";
import { alikeTo, type Recent, recentOf } from "./recent.js";
import { addDay, errorsOf, type Prior, priorOf, type Regression, startRegression, weightsOf } from "./regression.js";
import { AS_LATEST, AS_WEEK, lastYear, rivalTerms, yearlyEvent } from "./rivals.js";
import { persistence, type Standing, scoreCorrections, scoreUsual, startStanding, trust } from "./standing.js";

/** The days ahead for which weights and ranges are learned. */
const DAYS = [1, 3, 7, 28];
/** For each of those, the rivals' weights to start from, fitted to public and simulated counts, and their firmness. */
const RIVAL_PRIORS = [
  priorOf([0.24, 0.44, -0.33, 0.13, 0.14, 0.17, 0.06, 0.3, -0.06, 0.26], 30),
  priorOf([0.13, 0.55, -0.39, 0.08, 0.15, 0.33, 0.12, 0.41, 0.25, 0.26], 60),
  priorOf([0.13, 0.45, -0.24, -0.07, 0.1, 0.42, 0.19, 0.39, 0.51, 0.23], 200),
  priorOf([0.06, 0.42, 0.13, -0.14, 0, 0.3, 0.22, 0.15, 0.2, 0.08], 300),
];
const EVENT_WEIGHT = 0.15;
const PRIORS = RIVAL_PRIORS.map(
  (rivals): Prior => ({
    weights: [...rivals.weights, EVENT_WEIGHT, ...KIND_PRIOR.weights],
    days: [...rivals.days, rivals.days[0], ...scaled(KIND_PRIOR.days, rivals.days[0] / RIVAL_PRIORS[0].days[0])],
  }),
);
/** Until a horizon's errors are seen, they grow from the one before with this power of the days, and more if shifts last. */
const WIDENING = 0.17;
const LASTING_WIDENING = 0.35;
/** Beyond the last horizon, ranges grow with this power of the days. */
const GROWTH = 0.2;
/** The filters can overshoot after a dip, so the forecast is at least this share of the usual curve at its recent level. */
const LEAST_SHARE = 0.15;

/** What was known of a day when it was forecast, other than its kind. */
interface Draft {
  readonly signal: number;
  readonly base: Vector;
  readonly usual: Day;
  /** For each signal, whether its usual crowd is like this one. */
  readonly alike: readonly boolean[];
  readonly rivals: readonly Vector[];
  readonly event: Vector;
  readonly weights: Vector;
  readonly trust: number;
  readonly reach: Reach;
}

interface Horizon {
  readonly regression: Regression;
  ranges: Ranges;
  /** A draft for each of the coming days, which is scored when its day ends. */
  readonly waiting: (Draft | null)[];
}

export interface AheadState {
  readonly archive: Archive;
  readonly standing: Standing;
  readonly horizons: readonly Horizon[];
}

export function startAhead(slots: number): AheadState {
  const horizons = DAYS.map((days, at) => ({
    regression: startRegression(PRIORS[at].weights.length),
    ranges: startRanges(slots),
    waiting: Array(days).fill(null),
  }));
  return { archive: { days: [], date: null }, standing: startStanding(), horizons };
}

/** Corrects the baseline's forecast by its rivals and the day's kind, with weights and ranges for each horizon. */
export class Ahead {
  private knownRecent?: Recent;

  constructor(
    private readonly series: Series,
    private readonly state: AheadState,
    private readonly baseline: Baseline,
  ) {}

  /** The crowd above the floor, and its range. */
  forecast(signal: number, kind: string, daysAhead: number): { crowd: Vector; reach: Reach } {
    const origin = this.state.archive.days.length - this.baseline.daysAhead;
    const ready = this.state.horizons[DAYS.indexOf(daysAhead)]?.waiting[daysAhead - this.baseline.daysAhead];
    const draft = ready?.signal === signal ? ready : this.draft(signal, daysAhead, origin);
    return { crowd: corrected(draft, this.termsOf(draft, kind, daysAhead, origin)), reach: draft.reach };
  }

  reach(values: Vector, shape: Vector, daysAhead: number): Reach {
    const power = WIDENING + LASTING_WIDENING * persistence(this.state.standing);
    let guess = firstErrors(values, shape);
    const reaches = this.state.horizons.slice(0, locate(DAYS, daysAhead)[1] + 1).map(({ ranges }, at) => {
      const usual = usualErrors(ranges, shape, scaled(guess, (DAYS[at] / DAYS[Math.max(at - 1, 0)]) ** power));
      guess = usual;
      return reachOf(ranges, usual);
    });
    const growth = Math.max(1, daysAhead / DAYS[DAYS.length - 1]) ** GROWTH;
    const side = (name: keyof Reach): Vector => rowAt(DAYS, daysAhead, (at) => scaled(reaches[at][name], growth));
    return { below: side("below"), above: side("above") };
  }

  /** Scores the drafts for a day. Weights learn from `crowd`, which would have come true, and ranges from what `came`. */
  learn({ signal, kind, crowd }: ArchivedDay, came: Day, shape: Vector): void {
    const { horizons, standing, archive } = this.state;
    for (const [at, { regression, ranges, waiting }] of horizons.entries()) {
      const [draft] = waiting;
      if (!crowd || draft?.signal !== signal) continue;
      const terms = this.termsOf(draft, kind, DAYS[at], archive.days.length - DAYS[at]);
      calibrate(ranges, shape, draft.reach, errorsOf(came, corrected(draft, terms)), DAYS[at]);
      addDay(regression, terms, errorsOf(crowd, draft.base));
      if (at > 0) continue;
      scoreUsual(standing, crowd, draft.base, draft.usual);
      scoreCorrections(standing, crowd, draft.base, addTo(weightedSum(draft.weights, draft.rivals), 1, draft.base));
    }
  }

  /** Ends a day, after the baseline has. If it has data, forecasts are drafted from it. */
  add(day: ArchivedDay, date: string | undefined): void {
    const { archive, horizons } = this.state;
    archiveDay(archive, day, date);
    this.knownRecent = undefined;
    // The next day comes last, so that the baseline still has its plan when it is asked for.
    for (let at = DAYS.length - 1; at >= 0; at--) {
      const { waiting } = horizons[at];
      const signal = (day.signal + DAYS[at]) % this.series.signals;
      waiting.shift();
      waiting.push(day.crowd && Object.freeze(this.draft(signal, DAYS[at], archive.days.length - 1)));
    }
  }

  /** Forgets the size of the errors so far, and starts from the baseline's ranges. */
  restart(): void {
    for (const { regression, ranges, waiting } of this.state.horizons) {
      regression.days = 0;
      ranges.counts.fill(0);
      waiting.fill(null);
    }
    this.state.horizons[0].ranges = structuredClone(this.baseline.state.ranges);
  }

  private draft(signal: number, daysAhead: number, origin: number): Draft {
    const { series, baseline } = this;
    const { archive, horizons, standing } = this.state;
    this.knownRecent ??= recentOf(series, archive.days, baseline.age);
    const plan = baseline.plan(signal, daysAhead);
    const base = mapped(plan.values, (value) => value - (series.floor ?? 0));
    const continuity = baseline.continuity(plan);
    const before = lastYear(archive.days, signal, origin + daysAhead, series.slots);
    const rivals = rivalTerms(base, signal, before, this.knownRecent, standing);
    const reach = this.reach(base, plan.shape, daysAhead);
    return {
      signal,
      base,
      usual: this.knownRecent.usual[signal],
      alike: alikeTo(this.knownRecent, signal),
      rivals: rivals.map((term) => scaled(term, continuity)),
      weights: rowAt(DAYS, daysAhead, (at) => weightsOf(horizons[at].regression, PRIORS[at])),
      trust: trust(standing),
      event: yearlyEvent(reach.above, before, this.knownRecent),
      reach,
    };
  }

  private termsOf(
    { signal, alike, base, rivals, event }: Draft,
    kind: string,
    daysAhead: number,
    origin: number,
  ): Vector[] {
    const target = { signal, alike, kind, origin, index: origin + daysAhead };
    return [...rivals, event, ...kindTerms(base, rivals[AS_LATEST], this.state.archive.days, target)];
  }
}

function corrected({ base, trust, rivals, weights }: Draft, terms: readonly Vector[]): Vector {
  const correction = weightedSum(
    mapped(weights, (weight, at) => (at < rivals.length ? trust * weight : weight)),
    terms,
  );
  const least = (k: number): number => LEAST_SHARE * (base[k] + rivals[AS_WEEK][k]);
  return mapped(base, (value, k) => Math.max(value + correction[k], least(k)));
}
