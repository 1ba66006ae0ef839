// A field of rivals, summed up for one user as all that one more item needs to know of them under Gumbel noise.
import { float, int } from "../arrays";
import { listPay, totalPulls } from "./rules";
import { listPlaces } from "./tile";

/** A record holds the f64 below. */
export const FIELD_BYTES = 48;
export const BEST = 0;
/** The pull of the K − 1 rivals who stay on the list. */
export const STAYING_PULL = 8;
/** The score to beat, and the chance of a place for one who equals it. */
export const CUTOFF = 16;
export const TIE_CHANCE = 24;
export const SATISFACTION = 32;
export const WEIGHT = 40;

export const NO_SCORE: f64 = -1e300;

export function setRecord(
  record: usize,
  best: f64,
  staying: f64,
  cutoff: f64,
  tieChance: f64,
  satisfaction: f64,
  weight: f64,
): void {
  store<f64>(record, best, BEST);
  store<f64>(record, staying, STAYING_PULL);
  store<f64>(record, cutoff, CUTOFF);
  store<f64>(record, tieChance, TIE_CHANCE);
  store<f64>(record, satisfaction, SATISFACTION);
  store<f64>(record, weight, WEIGHT);
}

/** Of a list that has been chosen from, once one item of its `last` entry has gone. */
export function stayingPull(user: i32, last: i32): f64 {
  return float(totalPulls, user) - float(listPay, last) / int(listPlaces, last);
}
