// Graded relevance is kept as keys: each score rounded to 32 bits, as an integer that sorts like the score. Where the
// rounding loses something, the 64-bit scores are kept as well.
import { float, setFloat } from "@counterplay/ranked-lists/assembly/arrays";
import { rowBytes, staged, users } from "../market";

export declare const keys: usize;
/** Twice the size of `keys`, if `isWide`. */
export declare const wideScores: usize;
export let isWide: bool = false;

/** The lowest and highest score loaded, in two lanes each. */
export declare const scoreRange: usize;

/** Whether level keys, even without the low bits that a slot takes, mean equal scores: always, and at least for 0. */
export let isCoarse: bool = true;
export let zeroIsAlone: bool = true;
/** u64 for each key without its low bits: the inverted bits of the score that has it, or 0. */
declare const scoresByKey: usize;
const MOST_SLOT_BITS = 14;

export function setWide(wide: bool): void {
  isWide = wide;
}

export function keysOf(row: i32): usize {
  return keys + <usize>row * rowBytes;
}

/** From the bits of four f32 to their keys, and back. */
export function flipNegatives(four: v128): v128 {
  return v128.xor(four, i32x4.shr_u(i32x4.shr_s(four, 31), 1));
}

export function keyOfScore(score: f64): i32 {
  const bits = reinterpret<i32>(<f32>score);
  return bits ^ ((bits >> 31) >>> 1);
}

/** The exact score behind the key at this address. */
export function scoreAt(address: usize): f64 {
  if (isWide) return load<f64>(wideScores + ((address - keys) << 1));
  const key = load<i32>(address);
  return reinterpret<f32>(key ^ ((key >> 31) >>> 1));
}

/** The same for two neighbouring keys. */
export function scorePairAt(address: usize): v128 {
  if (isWide) return v128.load(wideScores + ((address - keys) << 1));
  return f64x2.promote_low_f32x4(flipNegatives(v128.load64_zero(address)));
}

/** Stores the staged row, and says whether that kept every score exactly, which it never does for NaN. */
export function storeRow(row: i32): bool {
  const start = keysOf(row);
  const zero = f64x2.splat(0);
  let lowest = v128.load(scoreRange);
  let highest = v128.load(scoreRange, 16);
  let isExact = f64x2.eq(zero, zero);
  let hasTiny = zero;
  const tiny = f64x2.splat(f32.MIN_NORMAL_VALUE);
  for (let offset: usize = 0, end = (<usize>users) << 2; offset < end; offset += 8) {
    // Adding 0 turns −0 into 0, so that equal scores have equal keys.
    const pair = f64x2.add(v128.load(staged + (offset << 1)), zero);
    const rounded = f32x4.demote_f64x2_zero(pair);
    isExact = v128.and(isExact, f64x2.eq(pair, isWide ? pair : f64x2.promote_low_f32x4(rounded)));
    hasTiny = v128.or(hasTiny, v128.and(f64x2.gt(pair, zero), f64x2.lt(pair, tiny)));
    lowest = f64x2.pmin(lowest, pair);
    highest = f64x2.pmax(highest, pair);
    v128.store64_lane(start + offset, flipNegatives(rounded), 0);
    if (isWide) v128.store(wideScores + ((start - keys + offset) << 1), pair);
  }
  v128.store(scoreRange, lowest);
  v128.store(scoreRange, highest, 16);
  if (v128.any_true(hasTiny)) zeroIsAlone = false;
  isCoarse = isCoarse && zeroIsAlone && staysCoarse(start);
  return i64x2.all_true(isExact);
}

function staysCoarse(start: usize): bool {
  for (let user = 0; user < users; user++) {
    const known = scoresByKey + ((<usize>(load<u32>(start + ((<usize>user) << 2)) >> MOST_SLOT_BITS)) << 3);
    const mark = ~reinterpret<u64>(float(staged, user) + 0);
    if (load<u64>(known) === mark) continue;
    if (load<u64>(known) !== 0) return false;
    store<u64>(known, mark);
  }
  return true;
}

/** The reverse of `storeRow`. */
export function stageRow(row: i32): void {
  for (let user = 0; user < users; user++) setFloat(staged, user, scoreAt(keysOf(row) + ((<usize>user) << 2)));
}
