import type { Controller, Day, DayContext, Forecast, Series } from "../controller.js";
import { copied } from "../copy.js";
import { bounded, hasData } from "../series.js";
import { addTo, clamp, filled, mapped, orElse, type Vector } from "../vectors.js";
import { Ahead, type AheadState, startAhead } from "./corrections/ahead.js";
import { type Holidays, holidayCrowd, learnHoliday, type Occasion, startHolidays } from "./corrections/holidays.js";
import { type Inputs, inputFactors, learnInputs, startInputs } from "./corrections/inputs.js";
import { errorsOf } from "./corrections/regression.js";
import { type Lead, Revision, startRevision } from "./corrections/revision.js";
import { curvesOf } from "./corrections/so-far.js";
import { Baseline, type PlainDay } from "./filters/baseline.js";
import type { BaselineState } from "./filters/state.js";
import { type Groundwork, hasReopened, hindsight, type Morning, revised } from "./morning.js";

interface Corrections {
  readonly ahead: AheadState;
  readonly holidays: Holidays;
  readonly inputs: Inputs;
  readonly leads: readonly Lead[];
}

/** The first release's states have no corrections. */
export type CrowdState = BaselineState & { readonly corrections?: Corrections };

const SUNDAY = 6;
/** A holiday is as hard to foresee as an ordinary day this far ahead. */
const HOLIDAY_DAYS_AHEAD = 7;

/** `auto` for crowds: the baseline, corrected in turn by its rivals, holidays, inputs and the day's own readings. */
export class CrowdController implements Controller<CrowdState> {
  private readonly baseline: Baseline;
  private readonly corrections: Corrections;
  private readonly ahead: Ahead;
  private readonly revision: Revision;
  /** The day that was last asked for, since its revisions and its update all start from the same forecast. */
  private today?: { readonly key: string; readonly morning: Morning; groundwork?: Groundwork };

  constructor(
    private readonly series: Series,
    private readonly floor: number,
    saved?: CrowdState,
  ) {
    this.baseline = new Baseline(series, saved);
    this.corrections = saved?.corrections ?? {
      ahead: startAhead(series.slots),
      holidays: startHolidays(),
      inputs: startInputs(),
      leads: startRevision(series.slots),
    };
    this.ahead = new Ahead(series, this.corrections.ahead, this.baseline);
    this.revision = new Revision(series.slots, this.corrections.leads);
    if (!saved?.corrections) this.ahead.restart();
  }

  forecast(signal: number, context: DayContext = {}): Forecast {
    const { elapsed = 1, daysAhead = 1 } = context;
    const readings = context.readings && this.crowdIn(context.readings);
    let morning = this.morning(signal, daysAhead, context);
    if (readings && hasReopened(morning, readings)) morning = this.morning(signal, daysAhead, context, true);
    const { crowd, reach } = readings
      ? revised(morning, this.revision, this.groundwork(morning), readings, elapsed)
      : morning;
    const [values, low, high] = [filled(crowd.length), filled(crowd.length), filled(crowd.length)];
    const { ceiling = Number.POSITIVE_INFINITY } = this.series;
    for (let k = 0; k < crowd.length; k++) {
      const value = this.floor + crowd[k];
      values[k] = Math.min(value, ceiling);
      low[k] = clamp(value - reach.below[k], this.floor, ceiling);
      high[k] = Math.min(value + reach.above[k], ceiling);
    }
    return { values, low, high };
  }

  update(signal: number, shown: Day | null, outcome: Day, context: DayContext = {}): void {
    const crowd = hasData(outcome) ? this.learn(this.morning(signal, 1, context), shown, outcome, context) : undefined;
    if (!crowd) this.baseline.skip();
    this.ahead.add({ signal, kind: context.kind ?? "", crowd: crowd && hasData(crowd) ? crowd : null }, context.date);
    this.corrections.holidays.latest = context.holiday ?? null;
    this.today = undefined;
  }

  save(): CrowdState {
    return Object.freeze(copied({ ...this.baseline.state, corrections: this.corrections }, true));
  }

  describe(): string {
    return this.baseline.describe();
  }

  private morning(signal: number, asked: number, { holiday, kind = "", inputs }: DayContext, isOpen = false): Morning {
    const { baseline, ahead, corrections, series } = this;
    const daysAhead = Math.max(asked, baseline.daysAhead);
    const key = JSON.stringify([signal, daysAhead, holiday, kind, inputs, isOpen]);
    if (this.today?.key === key) return this.today.morning;
    const plan = baseline.plan(signal, daysAhead);
    const { crowd: ordinary, reach: usualReach } = ahead.forecast(signal, kind, daysAhead);
    const occasion = plan.outlook ? this.occasion(signal, daysAhead, holiday, ordinary) : undefined;
    const usual = occasion ? holidayCrowd(corrections.holidays, occasion) : ordinary;
    const factors = inputFactors(corrections.inputs, inputs, signal, series.slots);
    const openness = isOpen ? filled(series.slots, 1) : baseline.openness(signal);
    const applied = (values: Vector): Vector => mapped(values, (value, k) => value * factors[k] * openness[k]);
    const { below, above } =
      holiday && daysAhead < HOLIDAY_DAYS_AHEAD ? ahead.reach(ordinary, plan.shape, HOLIDAY_DAYS_AHEAD) : usualReach;
    const reach = { below: applied(below), above: applied(above) };
    const morning = { plan, ordinary, occasion, factors, openness, crowd: applied(usual), reach };
    this.today = { key, morning };
    return morning;
  }

  private occasion(
    signal: number,
    daysAhead: number,
    holiday: string | undefined,
    ordinary: Vector,
  ): Occasion | undefined {
    const { baseline } = this;
    const name = holiday || (daysAhead === baseline.daysAhead && this.corrections.holidays.latest);
    if (!name) return undefined;
    // A series without weekdays has no Sunday, and the day itself stands in.
    const day = this.series.signals === SUNDAY + 1 ? SUNDAY : signal;
    const openness = baseline.openness(day);
    const sunday = mapped(baseline.plan(day, daysAhead).values, (value, k) => openness[k] * (value - this.floor));
    return { when: holiday ? "on" : "after", name, ordinary, sunday };
  }

  private groundwork({ crowd, plan }: Morning): Groundwork {
    const today = this.today as NonNullable<typeof this.today>;
    today.groundwork ??= {
      curves: curvesOf(crowd, plan.signal, this.corrections.ahead.archive.days),
      reaches: this.revision.reaches(plan.shape, plan.usualErrors),
    };
    return today.groundwork;
  }

  /** Returns the day's crowd for the archive, or nothing for a holiday, which the baseline must not learn. */
  private learn(morning: Morning, given: Day | null, outcome: Day, context: DayContext): Day | undefined {
    const { plan, factors, openness, occasion } = morning;
    const { signal, response } = plan;
    const proposed = mapped(morning.crowd, (value) => bounded(this.series, this.floor + value));
    const revisions = context.revised ?? [];
    // A gap in what was shown is not a 0, which would look like an empty slot to move to.
    const shown = hasData(given ?? []) || hasData(revisions) ? orElse(given ?? [], proposed) : null;
    const lost = response.lost(shown && orElse(revisions, shown), proposed);
    const readings = this.crowdIn(outcome);
    const surprises = readings.map((value, k) => (value === null ? null : value + lost[k] - morning.crowd[k]));
    const { curves, reaches } = this.groundwork(morning);
    const whileOpen = surprises.map((value, k) => (openness[k] > 0 ? value : null));
    // A revision takes the proposal to have been shown, so it learns from readings that are made to match.
    const lostToOverride = response.lost(shown, proposed);
    const asProposed = readings.map((value, k) => (value === null ? null : value + lostToOverride[k]));
    if (curves.mean > 0) this.revision.learn(curves, asProposed, whileOpen, plan.shape, reaches);

    if (occasion) {
      const crowd = hindsight(plan, morning.crowd, surprises).map((value, k) => value && value / factors[k]);
      learnHoliday(this.corrections.holidays, occasion, crowd);
      if (occasion.when === "on") return undefined;
    }
    // A revision follows the day's demand, so the filters would take it for a forecast that draws a crowd.
    const lostToRevisions = addTo(lost.slice(), -1, lostToOverride);
    const plain = this.baseline.learn({ signal, outcome, proposed, shown, factors, lostToRevisions });
    return this.learnOrdinary(morning, plain, context);
  }

  private learnOrdinary({ plan, ordinary, factors }: Morning, plain: PlainDay, { kind = "", inputs }: DayContext): Day {
    const { floor } = this;
    const lost = plan.response.lost(
      plain.shown,
      mapped(ordinary, (value) => floor + value),
    );
    const came = plain.outcome.map((value, k) => (value === null ? null : value - floor + lost[k]));
    const crowd = hindsight(plan, ordinary, errorsOf(came, ordinary));
    const withInputs = crowd.map((value, k) => value && value * factors[k]);
    learnInputs(this.corrections.inputs, this.series, inputs, plan.signal, ordinary, withInputs);
    this.ahead.learn({ signal: plan.signal, kind, crowd }, came, plan.shape);
    if (plain.isNewStart) {
      this.ahead.restart();
      this.revision.restart();
    }
    return crowd;
  }

  /** The readings above the floor, without glitches. A list that ends early has nulls added. */
  private crowdIn(readings: Day): Day {
    const whole =
      readings.length === this.series.slots
        ? readings
        : Array.from({ length: this.series.slots }, (_, k) => readings[k] ?? null);
    return this.baseline.plausible(whole).map((value) => (value === null ? null : Math.max(0, value - this.floor)));
  }
}
