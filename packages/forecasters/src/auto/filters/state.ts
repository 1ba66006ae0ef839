import type { Series } from "../../controller.js";
import type { Trials } from "./describe.js";
import type { LearnerState } from "./learner.js";
import type { PastDay } from "./review.js";
import { type ScreenState, startScreen } from "./screen.js";

/** What the baseline keeps beside the learner's state. */
export interface Memory {
  screen: ScreenState;
  /** The latest days with data, in a series with a floor. */
  past: PastDay[];
  /** Days with data since the first, or since a new start. */
  age: number;
  /** Days without data that the filters have yet to let pass. */
  skipped: number;
  trials: Trials;
  /** Days with data on which a forecast was shown, and days with data since the last of them. */
  shownDays: number;
  unshownDays: number;
}

export type BaselineState = LearnerState & Memory;

export function startMemory(series: Series): Memory {
  return {
    screen: startScreen(series),
    past: [],
    age: 0,
    skipped: 0,
    trials: { moving: 0, away: 0 },
    shownDays: 0,
    unshownDays: 0,
  };
}

/** The memory in a saved state. The first release's states have no `past`, `age`, `skipped` or `screen.latest`. */
export function memoryOf(saved: BaselineState): Memory {
  const { screen, past = [], age = screen.days, skipped = 0, trials, shownDays, unshownDays } = saved;
  const { days, peak, emptyDays, latest = [] } = screen;
  return { screen: { days, peak, emptyDays, latest }, past, age, skipped, trials, shownDays, unshownDays };
}
