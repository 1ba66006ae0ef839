import type { Day, Series } from "../../controller.js";
import { addTo, dot, filled, mapped, squaredDistance, type Vector } from "../../vectors.js";
import { addTrial, areConvincing, describeReaction } from "./describe.js";
import { Learner, type Plan } from "./learner.js";
import { DAYS_KEPT, recordDay, review, withoutContests } from "./review.js";
import { Screen } from "./screen.js";
import { type BaselineState, type Memory, memoryOf, startMemory } from "./state.js";

/** After this many days with data and nothing shown, the next forecast is not expected to be shown either. */
const LAPSE_DAYS = 7;
/** What was shown is an override, and no mere rounding, when it is this far from the proposal for its size. */
const OVERRIDE = 0.1;
/** Crowds from before going public count this much less after each day shown. */
const FADING = 0.97;
/** They count by half when the squared move of visitors is the usual squared error over this. */
const STRICTNESS = 30;

/** A day with data, and what was said of it. */
export interface EndedDay {
  readonly signal: number;
  readonly outcome: Day;
  /** The forecast that `auto` gave, and the one that was public at the start of the day. */
  readonly proposed: Vector;
  readonly shown: Vector | null;
  /** The visitors that each slot lost because the forecast was revised. */
  readonly lostToRevisions: Vector;
  /** By how much the inputs are thought to have multiplied each slot's crowd. */
  readonly factors: Vector;
}

/** The day as it would have gone with usual inputs and no revision. Doubtful readings are missing. */
export interface PlainDay {
  readonly shown: Vector | null;
  readonly outcome: Day;
  /** Whether the filters have just dropped all but the latest days. */
  readonly isNewStart: boolean;
}

/** The forecast for an ordinary day: the filters, with faults kept from them and the reaction allowed for. */
export class Baseline {
  private learner: Learner;
  private readonly memory: Memory;
  /** Faults can be told from real days only above a floor. */
  private readonly screen: Screen | null;
  private latest?: { readonly skipped: number; readonly plan: Plan };

  constructor(
    private readonly series: Series,
    saved?: BaselineState,
  ) {
    this.learner = new Learner(series, saved);
    this.memory = saved ? memoryOf(saved) : startMemory(series);
    this.screen = series.floor === undefined ? null : new Screen(this.memory.screen, series.floor, this.memory.past);
  }

  get state(): BaselineState {
    return { ...this.learner.state, ...this.memory };
  }

  /** Days with data since the first, or since a new start. */
  get age(): number {
    return this.memory.age;
  }

  /** How many days after the latest one with data the coming day is. */
  get daysAhead(): number {
    return this.memory.skipped + 1;
  }

  plan(signal: number, daysAhead: number): Plan {
    const skipped = daysAhead - 1;
    if (this.latest?.plan.signal !== signal || this.latest.skipped !== skipped) {
      this.latest = { skipped, plan: this.learner.plan(signal, this.memory.unshownDays < LAPSE_DAYS, skipped) };
    }
    return this.latest.plan;
  }

  /** For each slot, the chance that the place is open. */
  openness(signal: number): Vector {
    return this.screen?.openness(signal) ?? filled(this.series.slots, 1);
  }

  /** From 0 to 1, how far past crowds are a guide to this plan. They are not, just after going public has moved visitors. */
  continuity({ response, values, usualErrors }: Plan): number {
    const moved = response.lost(null, values);
    const shift = FADING ** this.memory.shownDays * dot(moved, moved);
    return shift > 0 ? 1 / (1 + (STRICTNESS * shift) / dot(usualErrors, usualErrors)) : 1;
  }

  plausible(readings: Day): Day {
    return this.screen?.plausible(readings) ?? readings;
  }

  /** Ends a day that teaches nothing. The filters catch up later, so that looking weeks ahead is cheap. */
  skip(): void {
    this.memory.skipped++;
  }

  learn(day: EndedDay): PlainDay {
    const { memory, learner } = this;
    const { signal, factors, lostToRevisions } = day;
    const { floor = 0 } = this.series;
    for (; memory.skipped > 0; memory.skipped--) {
      learner.pass();
      this.latest = undefined;
    }
    const plan = this.plan(signal, 1);
    this.latest = undefined;
    const withInputs = mapped(plan.values, (value, k) => floor + (value - floor) * factors[k]);
    const screened = this.screen?.admit(signal, withInputs, plan.usualErrors, day.outcome);
    const plain = (value: number, k: number): number => floor + (value - floor) / factors[k];
    const shown = day.shown && mapped(day.shown, plain);
    const believed = (screened?.believed ?? day.outcome).map((value, k) =>
      value === null ? null : plain(value + lostToRevisions[k], k),
    );
    const { belief } = learner.state.bank;
    const outcome = learner.learn(plan, shown, believed, !this.screen || areConvincing(memory.trials));

    const wasShown = memory.shownDays > 0 && memory.unshownDays === 0;
    const isSwitch = wasShown !== (shown !== null);
    const isTrial = isSwitch || (day.shown !== null && isOverride(day.shown, day.proposed));
    if (isTrial) addTrial(memory.trials, belief, learner.state.bank.belief, isSwitch);
    memory.shownDays += shown ? 1 : 0;
    memory.unshownDays = shown ? 0 : memory.unshownDays + 1;
    memory.age++;
    if (!screened) return { shown, outcome, isNewStart: false };

    const expected = addTo(plan.values.slice(), -1, plan.response.lost(shown, plan.values));
    const record = recordDay(memory.past, { ...screened, believed }, shown, expected, floor);
    if (memory.past.push(Object.freeze(record)) > DAYS_KEPT) memory.past.shift();
    const rule = review(memory.past, memory.age);
    if (rule) this.relearn(rule.days);
    if (rule?.isNewStart) memory.age = rule.days;
    return { shown, outcome, isNewStart: rule?.isNewStart ?? false };
  }

  describe(): string {
    return describeReaction(this.learner.state.bank.belief, this.memory.trials, this.memory.shownDays);
  }

  /** Forgets all but the latest days, and learns from those again. */
  private relearn(days: number): void {
    const { past } = this.memory;
    past.splice(0, past.length, ...past.slice(-days).map(withoutContests));
    this.screen?.resetPeak();
    this.memory.trials = { moving: 0, away: 0 };
    this.learner = new Learner(this.series);
    for (const { signal, shown, believed } of past) {
      this.learner.learn(this.learner.plan(signal, shown !== null), shown, believed, false);
    }
  }
}

function isOverride(shown: Vector, proposed: Vector): boolean {
  return squaredDistance(shown, proposed) > OVERRIDE ** 2 * dot(proposed, proposed);
}
