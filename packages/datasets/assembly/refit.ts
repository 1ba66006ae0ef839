import { dotFour, multiplyAdd, sumLanes, weighFour } from "./lanes";

// A row is `width` bytes of means followed by `width` bytes of variances. A row's ratings are listed as the addresses
// of its partners' rows, padded to a multiple of four with a row of zeros.

/** Adds four partners to three sums for each column: error × mean, squared mean, and variance. */
function addFour(sums: usize, partners: usize, errors: v128, width: usize): void {
  const a = load<usize>(partners);
  const b = load<usize>(partners, 4);
  const c = load<usize>(partners, 8);
  const d = load<usize>(partners, 12);
  const errorA = f32x4.shuffle(errors, errors, 0, 0, 0, 0);
  const errorB = f32x4.shuffle(errors, errors, 1, 1, 1, 1);
  const errorC = f32x4.shuffle(errors, errors, 2, 2, 2, 2);
  const errorD = f32x4.shuffle(errors, errors, 3, 3, 3, 3);
  let at: usize = 0;
  let sum = sums;
  do {
    const meanA = v128.load(a + at);
    const meanB = v128.load(b + at);
    const meanC = v128.load(c + at);
    const meanD = v128.load(d + at);
    const pull = inline.always(weighFour(meanA, meanB, meanC, meanD, errorA, errorB, errorC, errorD));
    v128.store(sum, f32x4.add(v128.load(sum), pull));
    const squares = inline.always(weighFour(meanA, meanB, meanC, meanD, meanA, meanB, meanC, meanD));
    v128.store(sum, f32x4.add(v128.load(sum, 16), squares), 16);
    const far = at + width;
    const first = f32x4.add(v128.load(a + far), v128.load(b + far));
    const second = f32x4.add(v128.load(c + far), v128.load(d + far));
    v128.store(sum, f32x4.add(v128.load(sum, 32), f32x4.add(first, second)), 32);
    at += 16;
    sum += 48;
  } while (at < width);
}

/** Moves one row towards its posterior, and returns the expected squared error of its ratings. */
function refitRow(
  row: usize,
  partners: usize,
  values: usize,
  bytes: usize,
  width: usize,
  prior: usize,
  scratch: usize,
  noise: f32,
  overshoot: f32,
): f32 {
  const zero = f32x4.splat(0);
  const direction = scratch;
  const sums = scratch + width;
  for (let at: usize = 0; at < 3 * width; at += 16) v128.store(sums + at, zero);
  let squaredError = zero;
  for (let at: usize = 0; at < bytes; at += 16) {
    const errors = f32x4.sub(v128.load(values + at), inline.always(dotFour(row, partners + at, width)));
    squaredError = multiplyAdd(squaredError, errors, errors);
    inline.always(addFour(sums, partners + at, errors, width));
  }

  // Each column would step to its own optimum; an exact line search then scales the joint step.
  let slope = zero;
  let curvature = zero;
  for (let at: usize = 0; at < width; at += 16) {
    const mean = v128.load(row + at);
    const squares = v128.load(sums + 3 * at, 16);
    const spread = v128.load(sums + 3 * at, 32);
    const stiffness = v128.load(prior + width + at);
    const ridge = f32x4.add(spread, stiffness);
    const pull = multiplyAdd(v128.load(sums + 3 * at), stiffness, v128.load(prior + at));
    const gradient = f32x4.sub(pull, f32x4.mul(ridge, mean));
    const give = f32x4.div(v128.load(prior + 2 * width + at), f32x4.add(squares, ridge));
    const step = f32x4.mul(gradient, give);
    const variance = f32x4.mul(give, f32x4.splat(noise));
    v128.store(direction + at, step);
    v128.store(row + width + at, variance);
    slope = multiplyAdd(slope, step, gradient);
    curvature = multiplyAdd(curvature, f32x4.mul(step, step), ridge);
    squaredError = multiplyAdd(squaredError, spread, f32x4.mul(mean, mean));
    squaredError = multiplyAdd(squaredError, variance, f32x4.add(squares, spread));
  }
  for (let at: usize = 0; at < bytes; at += 16) {
    const change = inline.always(dotFour(direction, partners + at, width));
    curvature = multiplyAdd(curvature, change, change);
  }

  const length = f32x4.splat((overshoot * sumLanes(slope)) / max<f32>(sumLanes(curvature), 1e-30));
  for (let at: usize = 0; at < width; at += 16) {
    const mean = multiplyAdd(v128.load(row + at), length, v128.load(direction + at));
    // A column that fades away would otherwise reach denormal numbers, which are very slow.
    v128.store(row + at, v128.and(mean, f32x4.gt(f32x4.abs(mean), f32x4.splat(1e-8))));
  }
  return sumLanes(squaredError);
}

/** Adds a row to three 64-bit totals for each column: its mean, squared mean and variance. */
function addMoments(moments: usize, row: usize, width: usize): void {
  for (let at: usize = 0; at < width; at += 8) {
    const mean = f64x2.promote_low_f32x4(v128.load64_zero(row + at));
    const variance = f64x2.promote_low_f32x4(v128.load64_zero(row + width + at));
    const total = moments + 2 * at;
    v128.store(total, f64x2.add(v128.load(total), mean));
    v128.store(total + 2 * width, f64x2.add(v128.load(total + 2 * width), f64x2.mul(mean, mean)));
    v128.store(total + 4 * width, f64x2.add(v128.load(total + 4 * width), variance));
  }
}

/**
 * Takes one preconditioned gradient step for every row of one side, and returns the expected squared error.
 * `prior` holds each column's centre, then its stiffness (noise ÷ variance), then 1 if it is learned and 0 if fixed.
 */
export function refitRows(
  rows: usize,
  count: i32,
  columns: i32,
  starts: usize,
  partners: usize,
  values: usize,
  prior: usize,
  moments: usize,
  scratch: usize,
  noise: f32,
  overshoot: f32,
): f64 {
  const width = <usize>columns * 4;
  let total: f64 = 0;
  memory.fill(moments, 0, 6 * width);
  for (let index: usize = 0; index < <usize>count; index++) {
    const start = load<usize>(starts + index * 4) * 4;
    const bytes = load<usize>(starts + index * 4, 4) * 4 - start;
    const row = rows + 2 * width * index;
    total += refitRow(row, partners + start, values + start, bytes, width, prior, scratch, noise, overshoot);
    addMoments(moments, row, width);
  }
  return total;
}
