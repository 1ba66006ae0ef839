import type { Day, Series } from "../../controller.js";
import { addTo, dot, filled, mapped, type Vector, weightedSum } from "../../vectors.js";
import { BAND_SIZES, Bands, overall, shapeOf } from "./bands.js";
import { type Belief, believe } from "./belief.js";
import { type Errors, type Expectation, errorsOf } from "./errors.js";
import { type Evidence, fade, noEvidence, record, squaredError } from "./evidence.js";
import {
  advance,
  allowJump,
  correct,
  emptyParts,
  errorVariance,
  expected,
  expectedAfter,
  type Filter,
  type Parts,
  startFilter,
  startSlot,
} from "./filter.js";
import { type Model, modelsFor, steadiest } from "./models.js";
import { Reaction, STAY_AWAY, WAYS } from "./reaction.js";
import { Week } from "./week.js";

export interface BankState {
  /** Empty until a day has data. */
  filters: Filter[];
  evidence: Evidence[];
  belief: Belief;
  /** Whether each slot has ever had a value. */
  seen: boolean[];
  /** Outcome less what was shown on the latest day, if that day was a shock. */
  shock: Vector | null;
}

/** What the filters expect of a day. */
export interface Outlook {
  readonly signal: number;
  readonly shape: Vector;
  readonly expectations: readonly Expectation[];
}

/** A day whose squared error is more than this many times the usual counts as only that much. */
const OUTLIER = 6;
/** A day whose squared error is this many times the usual may be a lasting change. */
const JUMP = 8;
/** After days that were foreseen exactly a surprise has no bound, and a wider jump would be lost to rounding. */
const WIDEST_JUMP = 1e6;
/** Days of evidence needed before any day can be called surprising. */
const SETTLING_DAYS = 5;

/** Filters for many guesses at how demand moves, weighed together with guesses at how visitors react. */
export class Bank {
  readonly state: BankState;
  private readonly models: readonly Model[];
  private readonly priors: Vector;
  private knownWeek?: Week;

  constructor(
    private readonly series: Series,
    saved?: BankState,
  ) {
    this.models = modelsFor(series);
    this.priors = this.models.map((model) => model.prior);
    const evidence = noEvidence(this.models.length);
    // With no floor an overshoot has no limit, so the second forecast already allows for the reaction to be expected.
    const belief = believe(evidence, this.priors, series.slots, series.floor === undefined ? filled(WAYS) : null, true);
    this.state = saved ?? { filters: [], evidence, belief, seen: new Array(series.slots).fill(false), shock: null };
  }

  /** For the day that follows `skipped` days without data. Null until a day has data. */
  outlook(signal: number, skipped: number): Outlook | null {
    const { filters, belief } = this.state;
    if (filters.length === 0) return null;
    const { floor, slots } = this.series;
    const share = skipped > 0 ? this.week().shares()[signal] : undefined;
    const total = (parts: Parts): Vector =>
      share ? expectedAfter(parts, signal, skipped, share) : expected(parts, signal);
    const expectations = filters.map((filter) => ({
      outcome: total(filter.outcome),
      shown: filter.shown && total(filter.shown),
      variance: errorVariance(filter, signal),
    }));
    const outcomes = expectations.map(({ outcome }) => outcome);
    const crowd = weightedSum(belief.weights[BAND_SIZES.length - 1], outcomes);
    const shape =
      floor === undefined ? filled(slots, 1) : shapeOf(mapped(crowd, (value) => Math.max(value - floor, 0)));
    return { signal, shape, expectations };
  }

  /** The forecast that comes true if it is published or, if it is not, the outcome with nothing shown. */
  predict({ shape, expectations }: Outlook, published: boolean): number[] {
    const { weights, awayWeights, strengths } = this.state.belief;
    const bands = new Bands(shape);
    const outcome = bands.blend(
      weights,
      expectations.map((expectation) => expectation.outcome),
    );
    const shown = expectations.map((expectation) => expectation.shown).filter((usual) => usual !== null);
    if (shown.length === 0) return outcome;
    const reaction = new Reaction(shape);
    const usual = bands.blend(weights, shown);
    const losses = reaction.losses(usual);
    const demand = addTo(outcome, 1, reaction.losses(bands.blend(awayWeights, shown))[STAY_AWAY]);
    for (let way = 0; way < STAY_AWAY; way++) addTo(demand, strengths[way], losses[way]);
    if (!published) return demand;
    const gap = addTo(addTo(demand, -1, weightedSum(strengths, losses)), -1, usual);
    return addTo(usual, 1, reaction.settle(strengths, gap));
  }

  /** Ends a day. `outlook` is that day's, and showing nothing counts as showing 0. */
  update(signal: number, outlook: Outlook | null, shown: Vector | null, outcome: Day, mayDraw: boolean): void {
    const { state, series, models } = this;
    const week = this.week();
    if (outcome.some((value) => value !== null)) {
      if (!outlook) state.filters = models.map((model) => startFilter(model, series, signal));
      if (shown) for (const filter of state.filters) filter.shown ??= emptyParts(series);
      const known = outcome.map((value, k) => (state.seen[k] ? value : null));
      if (outlook && known.some((value) => value !== null)) this.learn(outlook, week, shown, known, mayDraw);
      if (state.seen.includes(false)) this.startSlots(shown, outcome);
    }
    this.pass(week);
  }

  /** Lets a day pass. */
  pass(week = this.week()): void {
    const shares = week.shares();
    for (const [index, filter] of this.state.filters.entries()) advance(this.models[index], filter, shares);
    this.knownWeek = undefined;
  }

  /** The week as the steadiest filter has it, whose proportions a dip hardly bends. With no floor, nothing scales. */
  private week(): Week {
    if (this.knownWeek) return this.knownWeek;
    const { floor, slots, signals } = this.series;
    const filter = this.state.filters[steadiest(this.models)];
    const crowd = (signal: number): Vector =>
      filter && floor !== undefined
        ? mapped(expected(filter.outcome, signal), (value) => Math.max(value - floor, 0))
        : filled(slots);
    this.knownWeek = new Week(Array.from({ length: signals }, (_, signal) => crowd(signal)));
    return this.knownWeek;
  }

  /** Starts each slot not yet seen from its own value or, until it has one, from the nearest slot that does. */
  private startSlots(shown: Vector | null, outcome: Day): void {
    const { seen, filters } = this.state;
    for (const slot of seen.keys()) {
      if (seen[slot]) continue;
      seen[slot] = outcome[slot] !== null;
      const [source, value] = nearestValue(outcome, slot);
      for (const [index, filter] of filters.entries()) {
        startSlot(this.models[index], filter.outcome, slot, value);
        if (filter.shown) startSlot(this.models[index], filter.shown, slot, shown?.[source] ?? 0);
      }
    }
  }

  private learn(outlook: Outlook, week: Week, shown: Vector | null, outcome: Day, mayDraw: boolean): void {
    const { signal, shape, expectations } = outlook;
    const { state } = this;
    const reacting = state.filters[0].shown !== null;
    const errors = errorsOf(expectations, shape, reacting ? (shown ?? filled(shape.length)) : null, outcome);
    this.forgetIfSwinging(shown && overall(this.surprises(errors), shape.length) > JUMP ? shown : null, outcome);

    const logVariances = expectations.map(({ variance }) => Math.log(variance));
    for (const [band, surprise] of this.surprises(errors).entries()) {
      const grams = errors.map((error) => error.grams[band]);
      record(state.evidence[band], grams, logVariances, Math.min(1, OUTLIER / surprise));
    }
    state.belief = believe(
      state.evidence,
      this.priors,
      shape.length,
      reacting ? state.belief.strengths : null,
      mayDraw,
    );

    // Only what the reaction, as now understood, leaves unexplained can be a change in demand.
    const surprise = overall(this.surprises(errors), shape.length);
    const shares = week.shares(signal);
    state.filters.forEach((filter, index) => {
      const model = this.models[index];
      if (model.jumps && surprise > JUMP) allowJump(model, filter, Math.min(surprise, WIDEST_JUMP));
      correct(filter, signal, errors[index], shares);
    });
  }

  /** A shock followed by a larger one the other way is an unstable loop: visitors no longer react as they did. */
  private forgetIfSwinging(shownOnShock: Vector | null, outcome: Day): void {
    const { state } = this;
    const earlier = state.shock;
    state.shock = shownOnShock?.map((value, k) => (outcome[k] ?? value) - value) ?? null;
    if (!earlier || !state.shock || dot(earlier, state.shock) > -dot(earlier, earlier)) return;
    for (const evidence of state.evidence) fade(evidence, 1 / evidence.days);
  }

  /** For each band, the day's squared error over the usual one. */
  private surprises(errors: readonly Errors[]): number[] {
    const { weights, strengths } = this.state.belief;
    return this.state.evidence.map(({ grams, days }, band) => {
      let [today, usual] = [0, 0];
      for (let index = 0; index < grams.length; index++) {
        const weight = weights[band][index];
        today += weight * squaredError(errors[index].grams[band], strengths);
        usual += (weight * squaredError(grams[index], strengths)) / days;
      }
      return days > SETTLING_DAYS && usual > 0 ? today / usual : 1;
    });
  }
}

/** The nearest slot that has a value, and that value. The day must have one. */
function nearestValue(day: Day, slot: number): [number, number] {
  for (let distance = 0; ; distance++) {
    for (const source of [slot - distance, slot + distance]) {
      const value = day[source];
      if (typeof value === "number") return [source, value];
    }
  }
}
