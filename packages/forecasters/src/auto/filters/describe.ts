import { sum, type Vector } from "../../vectors.js";
import type { Belief } from "./belief.js";
import { STAY_AWAY } from "./reaction.js";

/**
 * Log odds for moving and for staying away, from the days that were trials: the forecast was switched on or off, or
 * overridden. On other days it follows from past counts, and a misjudged trend can pass for a reaction to it.
 */
export interface Trials {
  moving: number;
  away: number;
}

const CONVINCING = Math.log(100);
/** Moving leaves a pattern across the slots that chance seldom copies, so its trials need only bear it out. */
const SUGGESTIVE = Math.log(5);
/** One day's total may differ by chance, so staying away takes at least two trials to show. */
const MOST_AWAY_A_DAY = CONVINCING / 1.5;
/** Fewer days than this say too little about the noise for the odds to be trusted. */
const LEAST_DAYS = 5;
/** Until a draw is borne out, it leaves the strength of staying away just above 0, and far below this. */
const NEGLIGIBLE = 0.1;

const moving = (support: Vector): number => sum(support.slice(0, STAY_AWAY));
const staysAway = (strengths: Vector): boolean => strengths[STAY_AWAY] > NEGLIGIBLE;

/**
 * Whether trials have shown that a forecast changes the day's total. Until then it is not taken to draw a crowd: a jump
 * in demand on the day of going live looks the same, and allowing for it would multiply the next forecast.
 */
export function areConvincing(trials: Trials): boolean {
  return trials.away > CONVINCING;
}

/** Credits a trial with the change in support that its day brought. */
export function addTrial(trials: Trials, before: Belief, after: Belief, isSwitch: boolean): void {
  trials.moving += moving(after.support) - moving(before.support);
  // Whoever overrides a forecast may know that a crowd is coming, so only a switch can show that forecasts draw one.
  if (!isSwitch && !staysAway(after.strengths)) return;
  trials.away += Math.min(after.support[STAY_AWAY] - before.support[STAY_AWAY], MOST_AWAY_A_DAY);
}

/** Says whether visitors seem to react, from the days on which a forecast was shown. */
export function describeReaction({ support, strengths }: Belief, trials: Trials, shownDays: number): string {
  if (shownDays === 0) return "No forecast has been shown, so there is no telling whether visitors react to one.";
  const days = `After ${shownDays} ${shownDays === 1 ? "day" : "days"} with a forecast shown`;
  if (shownDays < LEAST_DAYS) return `${days}, it is too early to tell whether visitors react.`;
  const ways = [];
  if (trials.moving > SUGGESTIVE && moving(support) > CONVINCING) {
    ways.push("some move from times forecast to be busy to quieter ones");
  }
  if (areConvincing(trials) && support[STAY_AWAY] > CONVINCING) {
    ways.push(`${staysAway(strengths) ? "fewer" : "more"} come when a crowd is forecast`);
  }
  if (ways.length > 0) return `${days}, visitors seem to react: ${ways.join(", and ")}.`;
  return `${days}, there is no clear sign that visitors react; a few scattered days without one would help to tell.`;
}
