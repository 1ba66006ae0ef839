// At precision λ, each player takes an action in proportion to exp(λ × its payoff). These quantal response equilibria
// form a path from uniform play to a Nash equilibrium (McKelvey and Palfrey, 1995), which is followed in the logarithms
// of the probabilities (Turocy, 2005).
import { solveInPlace } from "../linear-system.js";
import { type MixedPayoffs, startsOf } from "./mixed-payoffs.js";
import type { Tick } from "./types.js";

const MOST_STEPS = 20_000;
const MOST_CORRECTIONS = 6;
const CONVERGED = 1e-4;
/** A step is taken again, shorter, if its first correction moves a log-probability this far, or the path turns this sharply. */
const FARTHEST_CORRECTION = 0.3;
const SHARPEST_TURN = 0.9;
/** Payoffs are scaled to a range of 1, so past this λ the gap is rounding. */
const MOST_PRECISION = 1e12;
const FIRST_FINISH = 100;
/** A finish must stay this near the path, or it might be another path's end. */
const NEAR = 0.02;

/** Ever better guesses at the end of the path, as all players' probabilities. The caller stops at the first that is good. */
export function* logitGuesses(payoffs: MixedPayoffs, tick: Tick): Generator<Float64Array> {
  const system = new LogitSystem(payoffs);
  const { size } = system;
  let point = Float64Array.from([...payoffs.sizes.flatMap((count) => new Array(count).fill(-Math.log(count))), 0]);
  let { tangent, sign } = system.correct(
    point,
    point.map((_, at) => Number(at === size)),
  ) as Heading;
  for (let step = 0, length = 1, finishAt = FIRST_FINISH; step < MOST_STEPS; step++) {
    tick("logit");
    const reached = point.map((value, at) => value + length * tangent[at]);
    const heading = system.correct(reached, tangent);
    // The sign also turns where paths cross, which shows once the step is too short to have jumped to another.
    const isSure =
      heading && heading.cosine > SHARPEST_TURN && (heading.sign === sign || length < 1e-3 * (1 + point[size]));
    if (!isSure) {
      length /= 3;
      if (length > 1e-10) continue;
      break;
    }
    [point, tangent, sign] = [reached, heading.tangent, heading.sign];
    length *= heading.corrections <= 2 ? 2 : heading.corrections === 3 ? 1.3 : 0.9;
    if (point[size] < finishAt) continue;
    finishAt = 2 * point[size];
    yield* system.finishes(point);
    if (point[size] > MOST_PRECISION) return;
  }
  yield* system.finishes(point);
}

interface Heading {
  readonly tangent: Float64Array;
  /** With the last tangent. */
  readonly cosine: number;
  readonly sign: number;
  readonly corrections: number;
}

/** A point is each action's log-probability, and then λ. */
class LogitSystem {
  readonly size: number;
  private readonly starts: number[];
  private readonly probabilities: Float64Array;
  private readonly values: Float64Array;
  private readonly slopes: Float64Array;
  private readonly matrix: Float64Array;

  constructor(private readonly payoffs: MixedPayoffs) {
    this.starts = startsOf(payoffs.sizes);
    const size = this.starts[payoffs.sizes.length];
    this.size = size;
    [this.probabilities, this.values, this.slopes, this.matrix] = [size, size, size ** 2, (size + 1) ** 2].map(
      (length) => new Float64Array(length),
    );
  }

  /** Newton's method moves the point onto the path, at right angles to `direction`. Gives nothing if that fails. */
  correct(point: Float64Array, direction: Float64Array): Heading | undefined {
    const { size, matrix, probabilities } = this;
    for (let corrections = 1, allowed = FARTHEST_CORRECTION; corrections <= MOST_CORRECTIONS; corrections++) {
      const change = this.linearise(point, point[size], 1);
      const tangent = new Float64Array(size + 1).fill(1, size);
      matrix.set(direction, size * (size + 1));
      const sign = solveInPlace(matrix, [change, tangent]);
      let distance = Math.abs(change[size]) / (1 + point[size]);
      for (let at = 0; at <= size; at++) point[at] -= change[at];
      // An action that is next to never played may move far, and nothing depends on it.
      for (let at = 0; at < size; at++)
        distance = Math.max(distance, Math.abs(change[at]) * Math.max(probabilities[at], Math.exp(point[at])) ** 0.25);
      if (!(distance <= allowed && point[size] >= 0)) return undefined;
      allowed = distance / 2;
      if (distance > CONVERGED) continue;
      const length = Math.hypot(...tangent);
      return { tangent: tangent.map((value) => value / length), cosine: 1 / length, sign, corrections };
    }
    return undefined;
  }

  /** The point with its rare actions dropped and the others made equally good, for several ideas of rare; then the point itself. */
  *finishes(point: Float64Array): Generator<Float64Array> {
    const { size, matrix } = this;
    const onPath = point.subarray(0, size).map(Math.exp);
    let kept = -1;
    for (const rare of [10 / point[size], 1e-3 / point[size]]) {
      const logs = point.map((value) => (Math.exp(value) < Math.min(rare, NEAR) ? -Infinity : value));
      if (kept === logs.filter(Number.isFinite).length) continue;
      kept = logs.filter(Number.isFinite).length;
      for (let pass = 0; pass < 8; pass++) {
        const change = this.linearise(logs, 1, 0);
        matrix.fill(0, size * (size + 1));
        solveInPlace(matrix, [change], 1e-11);
        for (let at = 0; at < size; at++) logs[at] += Math.log(Math.max(0, 1 - change[at]));
        if (change.every((value) => Math.abs(value) < 1e-13)) break;
      }
      const finish = logs.subarray(0, size).map(Math.exp);
      if (finish.every((probability, at) => Math.abs(probability - onPath[at]) < NEAR)) yield finish;
    }
    yield onPath;
  }

  /**
   * Fills the matrix but for its last row, and returns the equations' errors. A player's likeliest action has the equation
   * that her probabilities sum to 1, and each other: noise × (its log-odds) = precision × (its lead in payoff).
   */
  private linearise(point: Float64Array, precision: number, noise: number): Float64Array {
    const { size, starts, probabilities, values, slopes, matrix } = this;
    for (let at = 0; at < size; at++) probabilities[at] = Math.exp(point[at]);
    this.payoffs.values(probabilities, values, slopes);
    const errors = new Float64Array(size + 1);
    matrix.fill(0);
    this.payoffs.ranges.forEach((range, player) => {
      const unit = 1 / (range || 1);
      let likeliest = starts[player];
      for (let at = likeliest; at < starts[player + 1]; at++) if (point[at] > point[likeliest]) likeliest = at;
      errors[likeliest] = -1;
      for (let action = starts[player]; action < starts[player + 1]; action++) {
        errors[likeliest] += probabilities[action];
        matrix[likeliest * (size + 1) + action] = probabilities[action];
        if (action === likeliest || point[action] === -Infinity) continue;
        const row = action * (size + 1);
        const lead = unit * (values[action] - values[likeliest]);
        errors[action] = noise * (point[action] - point[likeliest]) - precision * lead;
        for (let at = 0; at < size; at++)
          matrix[row + at] = precision * unit * (slopes[likeliest * size + at] - slopes[action * size + at]);
        matrix[row + action] += noise;
        matrix[row + likeliest] -= noise;
        matrix[row + size] = -noise * lead;
      }
    });
    return errors;
  }
}
