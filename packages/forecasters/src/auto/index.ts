import type { Controller, ControllerFactory, Day, Forecast, Series } from "../controller.js";
import { bounded } from "../series.js";
import { dot, mapped, squaredDistance, type Vector } from "../vectors.js";
import { addTrial, areConvincing, describeReaction } from "./describe.js";
import { Learner, type Plan } from "./learner.js";
import { DAYS_KEPT, recordDay, review, withoutContests } from "./review.js";
import { Screen } from "./screen.js";
import { type AutoState, type Memory, memoryOf, startMemory } from "./state.js";

/** After this many days with data and nothing shown, the next forecast is not expected to be shown either. */
const LAPSE_DAYS = 7;
/** What was shown is an override, and no mere rounding, when it is this far from the proposal for its size. */
const OVERRIDE = 0.1;

/** The controller with nothing to set. It learns weekdays, drift, sudden changes and how visitors react. */
export function auto(): ControllerFactory {
  return (series, saved) => new Auto(series, structuredClone(saved) as AutoState | undefined);
}

/** The learner's plan, with closed slots at the floor in `values`. */
interface Proposal {
  readonly plan: Plan;
  readonly closed: readonly boolean[];
  readonly values: Vector;
}

class Auto implements Controller<AutoState> {
  private learner: Learner;
  private readonly memory: Memory;
  /** Faults can be told from real days only above a floor. */
  private readonly screen: Screen | null;
  private today?: Proposal;

  constructor(
    private readonly series: Series,
    saved?: AutoState,
  ) {
    this.learner = new Learner(series, saved);
    this.memory = saved ? memoryOf(saved) : startMemory(series);
    this.screen = series.floor === undefined ? null : new Screen(this.memory.screen, series.floor, this.memory.past);
  }

  forecast(signal: number): Forecast {
    const { plan, closed, values } = this.propose(signal);
    const { below, above } = this.learner.state.ranges;
    const edge = (width: number): number[] =>
      mapped(values, (value, k) => (closed[k] ? value : bounded(this.series, value + width * plan.usualErrors[k])));
    return { values: values.slice(), low: edge(-below), high: edge(above) };
  }

  update(signal: number, shown: Day | null, outcome: Day): void {
    const { memory, learner } = this;
    const { plan, values: proposed } = this.propose(signal);
    this.today = undefined;
    // A gap in what was shown is not a 0, which would look like an empty slot to move to.
    const published = shown && hasData(shown) ? shown.map((value, k) => value ?? proposed[k]) : null;
    const day = hasData(outcome) ? this.screen?.admit(signal, plan, outcome) : undefined;
    const { belief } = learner.state.bank;
    const expected = learner.expected(plan, published);
    learner.learn(plan, published, day?.believed ?? outcome, !this.screen || areConvincing(memory.trials));
    if (!hasData(outcome)) return;

    const wasShown = memory.shownDays > 0 && memory.unshownDays === 0;
    const isSwitch = wasShown !== (published !== null);
    const isTrial = isSwitch || (published !== null && isOverride(published, proposed));
    if (isTrial) addTrial(memory.trials, belief, learner.state.bank.belief, isSwitch);
    memory.shownDays += published ? 1 : 0;
    memory.unshownDays = published ? 0 : memory.unshownDays + 1;
    memory.age++;
    if (!day) return;

    if (memory.past.push(recordDay(memory.past, day, published, expected)) > DAYS_KEPT) memory.past.shift();
    const rule = review(memory.past, memory.age);
    if (rule) this.relearn(rule.days);
    if (rule?.isNewStart) memory.age = rule.days;
  }

  save(): AutoState {
    return structuredClone({ ...this.learner.state, ...this.memory });
  }

  describe(): string {
    return describeReaction(this.learner.state.bank.belief, this.memory.trials, this.memory.shownDays);
  }

  private propose(signal: number): Proposal {
    if (this.today?.plan.signal === signal) return this.today;
    const plan = this.learner.plan(signal, this.memory.unshownDays < LAPSE_DAYS);
    const closed = this.screen?.closed(signal) ?? [];
    const least = this.screen?.least(signal) ?? plan.values;
    const values = mapped(plan.values, (value, k) =>
      closed[k] ? (this.series.floor ?? 0) : Math.max(value, least[k]),
    );
    this.today = { plan, closed, values };
    return this.today;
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

function hasData(day: Day): boolean {
  return day.some((value) => value !== null);
}

function isOverride(shown: Vector, proposed: Vector): boolean {
  return squaredDistance(shown, proposed) > OVERRIDE ** 2 * dot(proposed, proposed);
}
