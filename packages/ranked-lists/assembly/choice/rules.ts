// The rules in force, and the arrays through which a tile of lists becomes choices and then pay.
import { BY_CHOICE } from "../shared";

/** f64 for each list entry: first its pull, in proportion to its chance of being chosen, and in the end its pay. */
export declare const listPay: usize;
/** f64 for each user of the tile: the best score that missed her list, or 0. Set only if `looksPastList`. */
export declare const runnersUp: usize;
export declare const totalPulls: usize;
export declare const satisfactions: usize;
/** f64 for each list entry, under Gaussian noise only: the utility that the user expects to get from it. */
export declare const listEngagement: usize;

/** How many places a list has (K). */
export let places: i32 = 0;
export let beta: f64 = 0;
/** 1 / beta, kept finite so that a score level with the best has a pull of 1 even with no noise. */
export let sharpness: f64 = 0;
export let isGaussian: bool = false;
export let payScheme: i32 = BY_CHOICE;
/** Under `BY_CHOICE`, a choice pays this share of the user's utility, and the rest of 1 flat. */
export let engagementShare: f64 = 0;

export function setRules(k: i32, scale: f64, gaussian: bool, scheme: i32, engagement: f64): void {
  places = k;
  beta = scale;
  sharpness = min(1 / scale, f64.MAX_VALUE);
  isGaussian = gaussian;
  payScheme = scheme;
  engagementShare = engagement;
}

export function looksPastList(): bool {
  return payScheme !== BY_CHOICE;
}

/** What being chosen pays, for two users. */
export function payForChoice(satisfaction: v128, share: v128, flat: v128): v128 {
  return f64x2.add(f64x2.mul(share, satisfaction), flat);
}
