import type { Controller, Day, Series } from "@counterplay/forecasters";
import type { Rng } from "@counterplay/rng";

/** A simulated facility during one run. */
export interface Environment {
  /** Moves to the next day, and returns its public signal. */
  nextDay(): number;
  /** Today's outcome when this is shown, or nothing. Its random draws must not depend on what is shown. */
  respond(shown: readonly number[] | null): readonly number[];
  /**
   * Where visitors look during the day, this takes the place of `respond` once forecasts are shown. `revise` gives the
   * forecast from the readings so far. `seen` is what each slot showed when its visitors looked.
   */
  respondLive?(revise: (readings: Day) => readonly number[]): { seen: readonly number[]; outcome: readonly number[] };
  /** The mean of `respond`, given today's hidden state. It draws nothing. */
  expected?(shown: readonly number[]): readonly number[];
  /** A controller that knows the model, and may look into this run. */
  oracle?(): Controller;
}

/** A kind of facility, from which runs are started. */
export interface Scenario {
  readonly series: Series;
  /** Days that pass with nothing shown before the scored ones. */
  readonly historyDays: number;
  readonly slotNames?: readonly string[];
  /** `days` is the number of scored days. The same stream gives the same visitors, whatever they are shown. */
  start(rng: Rng, days: number): Environment;
}
