import type { Ratings } from "./ratings.js";

/** With fewer ratings than this, gaps in the scale are to be expected. */
const MANY = 100;
/** No scale that people pick from has more steps. */
export const MOST_STEPS = 21;

/** The range of the ratings, not counting values that stand apart like a typing slip or a code for "missing". */
export function plausibleScale(values: Float32Array): Ratings["scale"] {
  const { levels, counts } = tally(values);
  const many = values.length >= MANY;
  const top = levels.length - 1;

  // Start from the middle of the ratings, less the extremes: a code for "missing" may be the commonest value.
  let low = top < 2 ? 0 : 1;
  let high = top < 2 ? top : top - 1;
  const inner = values.length - counts[0] - counts[top];
  for (let below = counts[low]; low < high && below < inner / 20; below += counts[low]) low++;
  for (let above = counts[high]; low < high && above < inner / 20; above += counts[high]) high--;

  const joins = (next: number, edge: number): boolean => {
    const gap = Math.abs(levels[next] - levels[edge]);
    const span = levels[high] - levels[low];
    if (levels[next] === 0) return true;
    if (next === 0 && levels[0] < 0 && levels[1] >= 0 && levels[top] > -levels[0]) return false;
    if (!many || high - low < 2) return gap <= 10 * (span || Math.abs(levels[edge]) || 1);
    if (gap > span) return false;
    if (levels.length > MOST_STEPS) return true;
    const skipsAStep = gap > (1.5 * span) / (high - low);
    return skipsAStep ? counts[next] * 200 > values.length : counts[next] * 300 > counts[edge];
  };
  for (;;) {
    if (low > 0 && joins(low - 1, low)) low--;
    else if (high < top && joins(high + 1, high)) high++;
    else return { min: levels[low], max: levels[high] };
  }
}

function tally(values: Float32Array): { levels: Float32Array; counts: number[] } {
  const sorted = values.toSorted();
  const counts: number[] = [];
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    while (sorted[end] === sorted[start]) end++;
    sorted[counts.length] = sorted[start];
    counts.push(end - start);
  }
  return { levels: sorted.subarray(0, counts.length), counts };
}

/** Undoes the rounding to single precision, so that 0.1 is not shown as 0.10000000149. */
export function asWritten(value: number): number {
  const short = Number(value.toPrecision(7));
  return Math.fround(short) === value ? short : value;
}
