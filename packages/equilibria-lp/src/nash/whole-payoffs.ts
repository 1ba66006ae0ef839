/** Payoffs this close, as a share of their range, are taken to be equal. */
const SAME = 1e-11;
const FINEST = 2 ** 40;

/**
 * One player's payoffs as whole numbers from 1, with the same best responses. Floating point hides that 0.1 + 0.2 ties
 * with 0.3, so payoffs are matched to fractions where some fit them all, whatever their unit.
 */
export function wholePayoffs(payoffs: Float64Array): Float64Array {
  const rising = payoffs.toSorted();
  const [least, most] = [rising[0], rising[rising.length - 1]];
  const range = most - least;
  if (range === 0 || (range < 2 ** 52 && payoffs.every(Number.isSafeInteger)))
    return payoffs.map((each) => each - least + 1);
  const shares = new Map<number, number>();
  for (let at = 0, first = least; at < rising.length; at++) {
    if (rising[at] - first > SAME * range) first = rising[at];
    shares.set(rising[at], (first - least) / range);
  }
  const denominator = commonDenominator(shares.values(), (4 * Number.EPSILON * Math.max(range, -least, most)) / range);
  return payoffs.map((each) => Math.round((shares.get(each) as number) * denominator) + 1);
}

function commonDenominator(shares: Iterable<number>, error: number): number {
  let common = 1;
  for (const share of shares) {
    common *= denominatorOf(share * common, error * common);
    if (common > FINEST) return FINEST;
  }
  return common;
}

/** That of the first continued fraction within `error` of the value. */
function denominatorOf(value: number, error: number): number {
  let [before, denominator] = [0, 1];
  for (
    let rest = value % 1;
    Math.abs(value * denominator - Math.round(value * denominator)) > error * denominator;
    rest = (1 / rest) % 1
  ) {
    [before, denominator] = [denominator, Math.floor(1 / rest) * denominator + before];
    if (!(denominator <= FINEST)) return Infinity;
  }
  return denominator;
}
