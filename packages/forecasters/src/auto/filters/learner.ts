import type { Day, Series } from "../../controller.js";
import { bounded } from "../../series.js";
import { filled, mapped, type Vector } from "../../vectors.js";
import { Bank, type BankState, type Outlook } from "./bank.js";
import { calibrate, firstErrors, type Ranges, reachOf, startRanges, usualErrors } from "./ranges.js";
import { type Response, responseOf } from "./reaction.js";
import { trimSpikes } from "./spikes.js";

export interface LearnerState {
  bank: BankState;
  ranges: Ranges;
}

/** What is expected of a day on which the place is open. */
export interface Plan {
  readonly signal: number;
  readonly values: Vector;
  readonly shape: Vector;
  readonly response: Response;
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

  plan(signal: number, published: boolean, skipped = 0): Plan {
    const { series, bank } = this;
    const outlook = bank.outlook(signal, skipped);
    const unbounded = outlook ? bank.predict(outlook, published) : filled(series.slots);
    const values = mapped(unbounded, (value) => bounded(series, value));
    const shape = outlook?.shape ?? filled(series.slots, 1);
    const usual = usualErrors(this.state.ranges, shape, firstErrors(values, shape));
    const response = responseOf(bank.state.belief.strengths, shape, published);
    return { signal, values, shape, usualErrors: usual, response, outlook };
  }

  /** Lets a day without data pass. */
  pass(): void {
    this.bank.pass();
  }

  /**
   * Ends the day of this plan, and returns the outcome as it was learned. `mayDraw` says whether a forecast may be
   * taken to draw a crowd.
   */
  learn(plan: Plan, shown: Vector | null, outcome: Day, mayDraw: boolean): Day {
    const { signal, values, shape, usualErrors, outlook } = plan;
    const { ranges, bank } = this.state;
    const errors = outcome.map((value, k) => (bank.seen[k] && value !== null ? value - values[k] : null));
    if (outlook) calibrate(ranges, shape, reachOf(ranges, usualErrors), errors);
    const trimmed = trimSpikes(outcome, values, usualErrors, bank.seen);
    this.bank.update(signal, outlook, shown, trimmed, mayDraw);
    return trimmed;
  }
}
