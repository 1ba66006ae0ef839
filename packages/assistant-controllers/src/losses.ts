import { dot, sum } from "./vectors.js";

/** ‖a − b‖², summed over slots. Against the outcome it is a day's term of Eq. 18; against its mean, the point loss. */
export function squaredDistance(first: readonly number[], second: readonly number[]): number {
  return first.reduce((total, value, slot) => total + (value - second[slot]) ** 2, 0);
}

/** The number of people in the slot of the average visitor, herself included: ΣY² / ΣY, or 0 with no visitors. */
export function crowdMet(counts: readonly number[]): number {
  const visitors = sum(counts);
  return visitors === 0 ? 0 : dot(counts, counts) / visitors;
}
