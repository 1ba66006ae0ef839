import { MINUTE } from "@counterplay/calendar";

const SAMPLE = 5000;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** The wait after each of these times but the last. */
export function gapsOf(times: Float64Array): Float64Array {
  const gaps = times.slice(1);
  for (let at = 0; at < gaps.length; at++) gaps[at] -= times[at];
  return gaps;
}

/** As `filter`, which is several times slower on typed arrays. */
export function keep(values: Float64Array, test: (value: number, at: number) => boolean): Float64Array {
  const kept = new Float64Array(values.length);
  let count = 0;
  for (let at = 0; at < values.length; at++) if (test(values[at], at)) kept[count++] = values[at];
  return kept.subarray(0, count);
}

/** The gap that this share of them do not exceed, or NaN if there are none. */
export function usualGap(gaps: Float64Array, share = 0.5): number {
  // Irregular steps keep the sample of a long log from falling in with its rhythm.
  const sample =
    gaps.length <= SAMPLE
      ? gaps
      : new Float64Array(SAMPLE).map((_, at) => gaps[Math.floor(((at * GOLDEN_RATIO) % 1) * gaps.length)]);
  return sample.toSorted()[Math.floor(share * sample.length)] ?? Number.NaN;
}

export function isSteady(gaps: Float64Array): boolean {
  const usual = usualGap(gaps);
  return keep(gaps, (gap) => Math.abs(gap - usual) < usual / 4).length > 0.7 * gaps.length;
}

/** Totals of a period are stamped on round minutes, even where some periods have no row. */
export function isRound(time: number): boolean {
  return time % (5 * MINUTE) === 0;
}
