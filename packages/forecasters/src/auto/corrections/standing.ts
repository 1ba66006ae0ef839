import type { Day } from "../../controller.js";
import { clamp } from "../../vectors.js";
import { totalRatio } from "./recent.js";

/** How the usual week, and the rivals together, have lately done against the baseline. */
export interface Standing {
  /** A fading sum of the logs of the baseline's squared error over the usual week's. */
  usualLead: number;
  /** A fading sum of the rivals' daily gains, each between −1 and 1, and of their squares. */
  gains: number;
  gainSquares: number;
  /** The log of the latest day's total over its usual one, and fading sums of its squares and its day-to-day products. */
  shift: number;
  shiftSquares: number;
  shiftProducts: number;
}

/** The usual week's lead fades over about ten days, and gains over twenty. */
const KEEP_LEAD = 0.9;
const KEEP_GAINS = 0.95;
/** One day adds at most this much to the lead. */
const MOST_LEAD = 2;
/** The log odds that the place is steady, for each unit of lead. */
const ODDS = 0.5;
/** Weeks ahead, the usual week may be the better guide although it loses from day to day by these log odds. */
const FAR_ODDS = 2;
/** The rivals count by half when the t statistic of their gains has fallen to this. */
const DISCREDITED = -0.5;
const SHARPNESS = 3;
/** A day counts as at most this factor from its usual total, and as a full move at the second. */
const MOST_SHIFT = 5;
const FULL_MOVE = 2;

const chance = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export function startStanding(): Standing {
  return { usualLead: 0, gains: 0, gainSquares: 0, shift: 0, shiftSquares: 0, shiftProducts: 0 };
}

/** The chance that the place keeps to its usual week, and the further chance that it nearly does. */
export function steadiness({ usualLead }: Standing): [steady: number, nearly: number] {
  const steady = chance(ODDS * usualLead);
  return [steady, chance(ODDS * usualLead + FAR_ODDS) - steady];
}

/** The share of the rivals' correction to apply. Where the filters leave nothing but noise, it falls to 0. */
export function trust({ gains, gainSquares }: Standing): number {
  return chance(SHARPNESS * ((gainSquares > 0 ? gains / Math.sqrt(gainSquares) : 0) - DISCREDITED));
}

/** From 0 to 1, the share of a day's shift from its usual total that has lately lasted to the next day. */
export function persistence({ shiftSquares, shiftProducts }: Standing): number {
  return shiftSquares > 0 ? clamp(shiftProducts / shiftSquares, 0, 1) : 0;
}

/** From 0 to 1, how surely the place has left its usual week: it is far from it, and its shifts tend to last. */
export function moved(standing: Standing): number {
  return persistence(standing) ** 2 * Math.sqrt(Math.min(Math.abs(standing.shift) / Math.log(FULL_MOVE), 1));
}

export function scoreUsual(standing: Standing, crowd: Day, base: Day, usual: Day): void {
  const shift = Math.log(clamp(totalRatio(crowd, usual), 1 / MOST_SHIFT, MOST_SHIFT));
  standing.shiftSquares = KEEP_GAINS * standing.shiftSquares + shift ** 2;
  standing.shiftProducts = KEEP_GAINS * standing.shiftProducts + shift * standing.shift;
  standing.shift = shift;
  const [baseError, usualError] = squaredErrors(crowd, base, usual);
  if (baseError === 0 || usualError === 0) return;
  standing.usualLead = KEEP_LEAD * standing.usualLead + clamp(Math.log(baseError / usualError), -MOST_LEAD, MOST_LEAD);
}

export function scoreCorrections(standing: Standing, crowd: Day, base: Day, corrected: Day): void {
  const [baseError, ownError] = squaredErrors(crowd, base, corrected);
  const gain = (baseError - ownError) / (baseError + ownError) || 0;
  standing.gains = KEEP_GAINS * standing.gains + gain;
  standing.gainSquares = KEEP_GAINS ** 2 * standing.gainSquares + gain ** 2;
}

/** Over the slots in which all three have a value. */
function squaredErrors(crowd: Day, first: Day, second: Day): [number, number] {
  let [one, other] = [0, 0];
  for (let k = 0; k < crowd.length; k++) {
    const [value, a, b] = [crowd[k], first[k], second[k]];
    if (value === null || a === null || b === null) continue;
    one += (value - a) ** 2;
    other += (value - b) ** 2;
  }
  return [one, other];
}
