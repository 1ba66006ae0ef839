import { MINUTE } from "@counterplay/calendar";

/** The wait after each of these times but the last. */
export function gapsOf(times: Float64Array): Float64Array {
  return times.subarray(1).map((time, at) => time - times[at]);
}

/** The gap that this share of them do not exceed, or NaN if there are none. */
export function usualGap(gaps: Float64Array, share = 0.5): number {
  return gaps.toSorted()[Math.floor(share * gaps.length)] ?? Number.NaN;
}

export function isSteady(gaps: Float64Array): boolean {
  const usual = usualGap(gaps);
  return gaps.filter((gap) => Math.abs(gap - usual) < usual / 4).length > 0.7 * gaps.length;
}

/** Totals of a period are stamped on round minutes, even where some periods have no row. */
export function isRound(time: number): boolean {
  return time % (5 * MINUTE) === 0;
}
