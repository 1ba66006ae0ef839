// 0/1 relevance is kept as one bit for each user.
import { addFloat } from "@counterplay/ranked-lists/assembly/arrays";
import { rowBytes, staged, users } from "../market";

export declare const bits: usize;

export function bitsOf(row: i32): usize {
  return bits + <usize>row * rowBytes;
}

/** Packs the staged row, and says whether it held only 0 and 1. */
export function packRow(row: i32): bool {
  const one = f64x2.splat(1);
  const zero = f64x2.splat(0);
  const start = bitsOf(row);
  let isBinary = f64x2.eq(zero, zero);
  for (let user = 0; user < users; user += 8) {
    let byte = 0;
    for (let offset = 0; offset < 8; offset += 2) {
      const pair = v128.load(staged + ((<usize>(user + offset)) << 3));
      const isOne = f64x2.eq(pair, one);
      isBinary = v128.and(isBinary, v128.or(isOne, f64x2.eq(pair, zero)));
      byte |= i64x2.bitmask(isOne) << offset;
    }
    store<u8>(start + <usize>(user >> 3), byte);
  }
  return i64x2.all_true(isBinary);
}

/** Adds `amount` to the f64 in `totals` of each user who likes the row. */
export function addToFans(row: i32, amount: f64, totals: usize): void {
  const start = bitsOf(row);
  for (let first = 0; first < users; first += 64) {
    for (let word = load<u64>(start + <usize>(first >> 3)); word !== 0; word &= word - 1) {
      addFloat(totals, first + <i32>ctz(word), amount);
    }
  }
}
