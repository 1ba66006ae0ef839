import type { Day } from "../../controller.js";
import { filled, mapped, type Vector } from "../../vectors.js";

/** The sums of an online ridge regression of a forecast's errors on some terms, each a number for each slot. */
export interface Regression {
  /** The terms' products with each other, as the rows of a lower triangle, and with the errors. */
  gram: number[];
  moments: number[];
  /** A day's usual squared error, and the number of days in that mean. */
  scale: number;
  days: number;
}

/** What a regression believes before it has data. */
export interface Prior {
  readonly weights: Vector;
  /** For each weight, the days that it takes a term of the errors' own size to outweigh it. */
  readonly days: Vector;
}

/** Sums fade over about 500 days, and the usual error is that of about a month. */
const KEEP = 0.998;
const SCALE_DAYS = 30;
/** A day whose squared error, or whose largest term, is more than this many times the usual counts as only that much. */
const OUTLIER = 6;
const OUTLYING_TERM = 30;
/** Days needed before any can be called an outlier. */
const SETTLING_DAYS = 3;

export function priorOf(weights: Vector, days: number): Prior {
  return { weights, days: filled(weights.length, days) };
}

export function startRegression(terms: number): Regression {
  return { gram: filled((terms * (terms + 1)) / 2), moments: filled(terms), scale: 0, days: 0 };
}

/** Makes room for more terms, after the others. */
export function addTerms({ gram, moments }: Regression, count: number): void {
  for (let added = 0; added < count; added++) gram.push(...filled(moments.push(0)));
}

/** The sum of a term's squares. */
export function squaresOf({ gram }: Regression, term: number): number {
  return gram[(term * (term + 3)) / 2];
}

/** The observed slots of a day: its errors, and then each term. Kept between calls, as there are dozens a day. */
let table = new Float64Array(0);

/**
 * Adds a day's slots from `from` up to `to`. They are measured in the usual error, so that neither the unit of the
 * counts nor the length of a slot matters.
 */
export function addDay(
  regression: Regression,
  terms: readonly Vector[],
  errors: Day,
  from = 0,
  to = errors.length,
): void {
  const { gram, moments } = regression;
  const width = to - from;
  if (table.length < (terms.length + 1) * width) table = new Float64Array((terms.length + 1) * width);
  let count = 0;
  for (let k = from; k < to; k++) {
    const error = errors[k];
    if (error === null) continue;
    table[count] = error;
    for (let term = 0; term < terms.length; term++) table[(term + 1) * width + count] = terms[term][k];
    count++;
  }
  const squares = product(0, 0, count);
  if (squares === 0) return;
  regression.days = Math.min(regression.days + 1, SCALE_DAYS);
  const counted = regression.days > SETTLING_DAYS ? Math.min(squares, OUTLIER * regression.scale) : squares;
  regression.scale += (counted - regression.scale) / regression.days;
  let unit = Math.max(regression.scale, squares / OUTLIER);
  // Terms at the end are often all 0, such as those for kinds of day, and their products are not worth working out.
  let lastUsed = 0;
  for (let row = 1; row <= terms.length; row++) {
    const size = product(row * width, row * width, count);
    unit = Math.max(unit, size / OUTLYING_TERM);
    if (size > 0) lastUsed = row;
  }
  for (let row = 1, at = 0; row <= terms.length; row++) {
    const used = row <= lastUsed ? count : 0;
    moments[row - 1] = KEEP * moments[row - 1] + product(row * width, 0, used) / unit;
    for (let column = 1; column <= row; column++, at++) {
      gram[at] = KEEP * gram[at] + product(row * width, column * width, used) / unit;
    }
  }
}

function product(first: number, second: number, count: number): number {
  const values = table;
  let total = 0;
  for (let k = 0; k < count; k++) total += values[first + k] * values[second + k];
  return total;
}

/** The posterior mean of the weights, by a Cholesky factorisation. */
export function weightsOf({ gram, moments }: Regression, prior: Prior): number[] {
  const factor = gram.slice();
  const weights = mapped(moments, (moment, row) => moment + prior.days[row] * prior.weights[row]);
  const start = (row: number): number => (row * (row + 1)) / 2;
  for (let row = 0; row < weights.length; row++) {
    const own = start(row);
    for (let column = 0; column <= row; column++) {
      const other = start(column);
      let rest = factor[own + column];
      for (let k = 0; k < column; k++) rest -= factor[own + k] * factor[other + k];
      factor[own + column] = column < row ? rest / factor[other + column] : Math.sqrt(rest + prior.days[row]);
    }
    for (let k = 0; k < row; k++) weights[row] -= factor[own + k] * weights[k];
    weights[row] /= factor[own + row];
  }
  for (let row = weights.length - 1; row >= 0; row--) {
    weights[row] /= factor[start(row) + row];
    for (let k = 0; k < row; k++) weights[k] -= factor[start(row) + k] * weights[row];
  }
  return weights;
}

/** The outcome less the forecast, where there is an outcome. */
export function errorsOf(outcome: Day, forecast: Vector): Day {
  return outcome.map((value, k) => (value === null ? null : value - forecast[k]));
}
