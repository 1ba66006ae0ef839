import type { Day, Series } from "../controller.js";
import { bounded } from "../series.js";
import { addTo, filled, mapped, type Vector, weightedSum } from "../vectors.js";
import { Bank, type BankState, type Outlook } from "./bank.js";
import { calibrate, type Ranges, startRanges, usualErrors } from "./ranges.js";
import { Reaction } from "./reaction.js";
import { trimSpikes } from "./spikes.js";

export interface LearnerState {
  bank: BankState;
  ranges: Ranges;
}

/** What is expected of a day on which the place is open. */
export interface Plan {
  readonly signal: number;
  /** Whether `values` are meant to come true once shown, or with nothing shown. */
  readonly published: boolean;
  readonly values: Vector;
  readonly usualErrors: Vector;
  readonly outlook: Outlook | null;
}

/** All that is learned from the readings that were believed: the filters, and the size of their errors. */
export class Learner {
  readonly state: LearnerState;
  private readonly bank: Bank;

  constructor(
    private readonly series: Series,
    saved?: LearnerState,
  ) {
    this.bank = new Bank(series, saved?.bank);
    this.state = { bank: this.bank.state, ranges: saved?.ranges ?? startRanges(series.slots) };
  }

  plan(signal: number, published: boolean): Plan {
    const { series, bank } = this;
    const outlook = bank.outlook(signal);
    const unbounded = outlook ? bank.predict(outlook, published) : filled(series.slots);
    const values = mapped(unbounded, (value) => bounded(series, value));
    const shape = outlook?.shape ?? filled(series.slots, 1);
    return { signal, published, values, usualErrors: usualErrors(this.state.ranges, values, shape), outlook };
  }

  /** The outcome that the plan expects, given what was really shown. */
  expected({ published, values, outlook }: Plan, shown: Vector | null): Vector {
    const { strengths } = this.state.bank.belief;
    if (!outlook || strengths.every((strength) => strength === 0)) return values;
    const news = addTo(shown?.slice() ?? filled(values.length), published ? -1 : 0, values);
    return addTo(values.slice(), -1, weightedSum(strengths, new Reaction(outlook.shape).losses(news)));
  }

  /** Ends the day of this plan. `mayDraw` says whether a forecast may be taken to draw a crowd. */
  learn({ signal, values, usualErrors, outlook }: Plan, shown: Vector | null, outcome: Day, mayDraw: boolean): void {
    const { ranges, bank } = this.state;
    const foreseen = outcome.map((value, k) => (bank.seen[k] ? value : null));
    if (outlook) calibrate(ranges, values, outlook.shape, foreseen);
    this.bank.update(signal, outlook, shown, trimSpikes(outcome, values, usualErrors, bank.seen), mayDraw);
  }
}
