// From a position to each user's score, and back from each user's pay to a direction.
import { float, setFloat } from "@counterplay/ranked-lists/assembly/arrays";
import { userPay } from "@counterplay/ranked-lists/assembly/live/reached";
import { offer, users } from "@counterplay/ranked-lists/assembly/live/standings";
import { constant } from "@counterplay/ranked-lists/assembly/math";
import { BLOCK } from "./shared";

declare const tastes: usize;
/** f32 for each dimension, and for each user. */
declare const position: usize;
declare const cosines: usize;
/** f64 for each dimension, and four f32 in which it is summed. */
declare const slope: usize;
declare const slopeLanes: usize;

const LINE: usize = 4 * BLOCK;

function plus(sum: v128, address: usize, factor: v128): v128 {
  return f32x4.add(sum, f32x4.mul(v128.load(address), factor));
}

export function findCosines(dimensions: i32): void {
  const start = position;
  const end = start + ((<usize>dimensions) << 2);
  const zero = constant(0);
  let line = tastes;
  for (let out = cosines, last = out + ((<usize>users) << 2); out < last; out += LINE) {
    let a = zero;
    let b = zero;
    let c = zero;
    let d = zero;
    let e = zero;
    let f = zero;
    let g = zero;
    let h = zero;
    let at = start;
    do {
      const factor = v128.load32_splat(at);
      a = f32x4.add(a, f32x4.mul(v128.load(line), factor));
      b = f32x4.add(b, f32x4.mul(v128.load(line, 16), factor));
      c = f32x4.add(c, f32x4.mul(v128.load(line, 32), factor));
      d = f32x4.add(d, f32x4.mul(v128.load(line, 48), factor));
      e = f32x4.add(e, f32x4.mul(v128.load(line, 64), factor));
      f = f32x4.add(f, f32x4.mul(v128.load(line, 80), factor));
      g = f32x4.add(g, f32x4.mul(v128.load(line, 96), factor));
      h = f32x4.add(h, f32x4.mul(v128.load(line, 112), factor));
      line += LINE;
      at += 4;
    } while (at < end);
    v128.store(out, a);
    v128.store(out, b, 16);
    v128.store(out, c, 32);
    v128.store(out, d, 48);
    v128.store(out, e, 64);
    v128.store(out, f, 80);
    v128.store(out, g, 96);
    v128.store(out, h, 112);
  }
}

/** Offers each user her cosine plus `shift`, or 0 if that is negative. */
export function offerCosines(shift: f32): void {
  const zero = constant(0);
  const added = f32x4.splat(shift);
  const from = cosines;
  const to = offer;
  const end = (<usize>users) << 2;
  let at: usize = 0;
  do {
    const four = f32x4.pmax(zero, f32x4.add(v128.load(from + at), added));
    v128.store(to + (at << 1), f64x2.promote_low_f32x4(four));
    v128.store(to + (at << 1), f64x2.promote_low_f32x4(v128.shuffle<f64>(four, four, 1, 1)), 16);
    at += 16;
  } while (at < end);
}

/** Sums the users' tastes, each times `scale` times her entry of `userPay`. It overwrites the cosines. */
export function findSlope(dimensions: i32, scale: f64): void {
  const factor = f64x2.splat(scale);
  const lanesEnd = slopeLanes + ((<usize>dimensions) << 4);
  memory.fill(slopeLanes, 0, lanesEnd - slopeLanes);
  const end = (<usize>((users + BLOCK - 1) & -BLOCK)) << 2;
  for (let at: usize = 0; at < end; at += 8) {
    v128.store64_lane(cosines + at, f32x4.demote_f64x2_zero(f64x2.mul(v128.load(userPay + (at << 1)), factor)), 0);
  }
  let line = tastes;
  for (let pays = cosines; pays < cosines + end; pays += LINE) {
    const a = v128.load(pays);
    const b = v128.load(pays, 16);
    const c = v128.load(pays, 32);
    const d = v128.load(pays, 48);
    const e = v128.load(pays, 64);
    const f = v128.load(pays, 80);
    const g = v128.load(pays, 96);
    const h = v128.load(pays, 112);
    let lanes = slopeLanes;
    do {
      const early = plus(plus(plus(plus(v128.load(lanes), line, a), line + 16, b), line + 32, c), line + 48, d);
      v128.store(lanes, plus(plus(plus(plus(early, line + 64, e), line + 80, f), line + 96, g), line + 112, h));
      line += LINE;
      lanes += 16;
    } while (lanes < lanesEnd);
  }
  for (let dimension = 0; dimension < dimensions; dimension++) {
    setFloat(slope, dimension, 0);
    for (let lane: usize = 0; lane < 16; lane += 4) {
      setFloat(
        slope,
        dimension,
        float(slope, dimension) + load<f32>(slopeLanes + ((<usize>dimension) << 4) + lane) / scale,
      );
    }
  }
}
