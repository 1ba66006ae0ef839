import { dot, sum } from "@counterplay/forecasters/vectors";

/** The number of people in the slot of the average visitor, herself included: ΣY² / ΣY, or 0 with no visitors. */
export function crowdMet(counts: readonly number[]): number {
  const visitors = sum(counts);
  return visitors === 0 ? 0 : dot(counts, counts) / visitors;
}
