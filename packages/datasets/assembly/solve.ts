import { dotFour, multiplyAdd, sumLanes, weighFour } from "./lanes";

// A row is `width` bytes. Its pairs are listed as the addresses of its partners' rows, padded to a multiple of four
// with a row of zeros, and as one byte each that picks the pair's weight.

declare const WEIGHTS: usize;
/** The weighted sum of the outer products of the other side's rows, which stands for all the unseen pairs. */
declare const GRAM: usize;
/** Room for three rows. */
declare const SCRATCH: usize;

/** Adds four rows to `sum`, each times its lane of `factors`. */
function addRows(sum: usize, a: usize, b: usize, c: usize, d: usize, factors: v128, width: usize): void {
  const fa = f32x4.shuffle(factors, factors, 0, 0, 0, 0);
  const fb = f32x4.shuffle(factors, factors, 1, 1, 1, 1);
  const fc = f32x4.shuffle(factors, factors, 2, 2, 2, 2);
  const fd = f32x4.shuffle(factors, factors, 3, 3, 3, 3);
  let at: usize = 0;
  do {
    const four = inline.always(
      weighFour(v128.load(a + at), v128.load(b + at), v128.load(c + at), v128.load(d + at), fa, fb, fc, fd),
    );
    v128.store(sum + at, f32x4.add(v128.load(sum + at), four));
    at += 16;
  } while (at < width);
}

function weightsOf(levels: usize): v128 {
  let weights = v128.load32_zero(WEIGHTS + 4 * <usize>load<u8>(levels));
  weights = v128.load32_lane(WEIGHTS + 4 * <usize>load<u8>(levels, 1), weights, 1);
  weights = v128.load32_lane(WEIGHTS + 4 * <usize>load<u8>(levels, 2), weights, 2);
  return v128.load32_lane(WEIGHTS + 4 * <usize>load<u8>(levels, 3), weights, 3);
}

function dot(a: usize, b: usize, width: usize): f32 {
  let sum = f32x4.splat(0);
  for (let at: usize = 0; at < width; at += 16) sum = multiplyAdd(sum, v128.load(a + at), v128.load(b + at));
  return inline.always(sumLanes(sum));
}

/** out = a + factor × b */
function addScaled(out: usize, a: usize, factor: f32, b: usize, width: usize): void {
  for (let at: usize = 0; at < width; at += 16) {
    const sum = multiplyAdd(v128.load(a + at), f32x4.splat(factor), v128.load(b + at));
    // A row that fades away would otherwise reach denormal numbers, which are very slow.
    v128.store(out + at, v128.and(sum, f32x4.gt(f32x4.abs(sum), f32x4.splat(1e-9))));
  }
}

/** The gradient of a row's loss at `vector`, if its pairs should score `target`. At 0 that is the Hessian's product. */
function slope(
  out: usize,
  vector: usize,
  target: f32,
  partners: usize,
  levels: usize,
  count: usize,
  penalty: f32,
  width: usize,
): void {
  for (let at: usize = 0; at < width; at += 16)
    v128.store(out + at, f32x4.mul(f32x4.splat(penalty), v128.load(vector + at)));
  for (let at: usize = 0; at < width; at += 16) {
    const row = GRAM + (at / 4) * width;
    inline.always(addRows(out, row, row + width, row + 2 * width, row + 3 * width, v128.load(vector + at), width));
  }
  for (let at: usize = 0; at < count; at += 4) {
    const four = partners + 4 * at;
    const errors = f32x4.sub(inline.always(dotFour(vector, four, width)), f32x4.splat(target));
    const pulls = f32x4.mul(errors, inline.always(weightsOf(levels + at)));
    inline.always(
      addRows(out, load<usize>(four), load<usize>(four, 4), load<usize>(four, 8), load<usize>(four, 12), pulls, width),
    );
  }
}

/** `direction` · Hessian · `direction`, at half the cost of the Hessian's product. */
function curvature(direction: usize, partners: usize, levels: usize, count: usize, penalty: f32, width: usize): f32 {
  const product = SCRATCH + 2 * width;
  slope(product, direction, 0, partners, levels, 0, penalty, width);
  let sum = f32x4.splat(0);
  for (let at: usize = 0; at < count; at += 4) {
    const scores = inline.always(dotFour(direction, partners + 4 * at, width));
    sum = multiplyAdd(sum, f32x4.mul(scores, scores), inline.always(weightsOf(levels + at)));
  }
  return dot(direction, product, width) + sumLanes(sum);
}

/** Takes conjugate-gradient steps towards each row's least-squares optimum, and moves it `overshoot` times as far. */
export function solveRows(
  rows: usize,
  count: i32,
  width: usize,
  starts: usize,
  partners: usize,
  levels: usize,
  penalties: usize,
  steps: i32,
  overshoot: f32,
): void {
  const gradient = SCRATCH;
  const direction = gradient + width;
  const change = direction + width;
  for (let index: usize = 0; index < <usize>count; index++) {
    const row = rows + index * width;
    const start = load<usize>(starts + index * 4);
    const pairs = load<usize>(starts + index * 4, 4) - start;
    if (pairs === 0) continue;
    const list = partners + 4 * start;
    const penalty = load<f32>(penalties + index * 4);
    slope(gradient, row, 1, list, levels + start, pairs, penalty, width);
    let before: f32 = Infinity;
    for (let step = 1; step <= steps; step++) {
      const squared = dot(gradient, gradient, width);
      if (squared < 1e-14) break;
      addScaled(direction, gradient, squared / before, direction, width);
      let length = -squared;
      if (step < steps) {
        slope(change, direction, 0, list, levels + start, pairs, penalty, width);
        length /= dot(direction, change, width);
        addScaled(gradient, gradient, length, change, width);
      } else {
        length /= curvature(direction, list, levels + start, pairs, penalty, width);
      }
      addScaled(row, row, overshoot * length, direction, width);
      before = squared;
    }
  }
}

/** Sets `GRAM` from one side's rows, each with its weight. The rows are padded with zeros to a multiple of four. */
export function sumSquares(rows: usize, count: i32, width: usize, weights: usize, factor: f32): void {
  memory.fill(GRAM, 0, (width / 4) * width);
  for (let index: usize = 0; index < <usize>count; index += 4) {
    const a = rows + index * width;
    const b = a + width;
    const c = b + width;
    const d = c + width;
    const four = f32x4.mul(v128.load(weights + index * 4), f32x4.splat(factor));
    for (let at: usize = 0; at < width; at += 4) {
      const column = f32x4(load<f32>(a + at), load<f32>(b + at), load<f32>(c + at), load<f32>(d + at));
      inline.always(addRows(GRAM + (at / 4) * width, a, b, c, d, f32x4.mul(column, four), width));
    }
  }
}
