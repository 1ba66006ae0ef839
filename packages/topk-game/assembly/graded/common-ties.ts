// Ties at the cutoff for a whole tile at once, where keys alone prove them: in star ratings, or among the zeros of a
// sparse matrix. One pass marks who is tied for whom, a bit each, and their pay is then a sum over those bits.
import { int } from "@counterplay/ranked-lists/assembly/arrays";
import { FLOAT_LINE, INT_LINE, listPlaces, ranks } from "@counterplay/ranked-lists/assembly/choice/tile";
import { TILE } from "@counterplay/ranked-lists/assembly/shared";
import { addMaskedSums } from "../masked-sums";
import { slotCopies, slotCount } from "../slots";
import { listKeys, slotKeys, slotMask } from "./lists";
import { cutoffs, doubtful, tiedAtCutoff } from "./places";

/** For each slot, a bit for each user of the tile. */
declare const tiedBits: usize;
/** i32: 0, 1, 2, and so on. */
declare const slotNumbers: usize;

/** i32 for each user of the tile who has a tie at her cutoff: the places at stake, and the creators who share them. */
export const tiePlaces = memory.data(<i32>INT_LINE, 64);
export const tieCopies = memory.data(<i32>INT_LINE, 64);

const shares = memory.data(<i32>FLOAT_LINE, 64);
let hasTies = false;

/** Hands the tied entries of each list to the slot after the last, which belongs to nobody. */
export function markCommonTies(offset: usize, bytes: usize): void {
  let any = i32x4.splat(0);
  for (let at: usize = 0; at < ((bytes + 63) & ~63); at += 16) {
    const tied = v128.andnot(v128.load(tiedAtCutoff + at), v128.load(doubtful + at));
    const marked = v128.and(tied, i32x4.splat(at < bytes ? -1 : 0));
    // A cutoff of 0 has no slot bits set, so it matches nothing.
    v128.store(cutoffs + at, v128.and(marked, v128.or(v128.load(cutoffs + at), i32x4.splat(slotMask))));
    any = v128.or(any, marked);
  }
  hasTies = v128.any_true(any);
  if (!hasTies) return;
  for (let at: usize = 0; at < bytes; at += 64) markSixteenUsers(offset, at);
  for (let at: usize = 0; at < bytes; at += 16) disownEntries(at);
}

function isLevel(keys: usize, lowBits: v128, cutoff: v128): v128 {
  return i32x4.eq(v128.or(v128.load(keys), lowBits), cutoff);
}

function markSixteenUsers(offset: usize, at: usize): void {
  const lowBits = i32x4.splat(slotMask);
  const first = v128.load(cutoffs + at);
  const second = v128.load(cutoffs + at, 16);
  const third = v128.load(cutoffs + at, 32);
  const fourth = v128.load(cutoffs + at, 48);
  const end = slotCount;
  let earlyCopies = i16x8.splat(0);
  let lateCopies = earlyCopies;
  let bits = tiedBits + (at >> 5);
  let slot = 0;
  do {
    const keys = <usize>int(slotKeys, slot) + offset + at;
    const early = i16x8.narrow_i32x4_s(isLevel(keys, lowBits, first), isLevel(keys + 16, lowBits, second));
    const late = i16x8.narrow_i32x4_s(isLevel(keys + 32, lowBits, third), isLevel(keys + 48, lowBits, fourth));
    const copies = v128.load16_splat(slotCopies + ((<usize>slot) << 2));
    earlyCopies = i16x8.add(earlyCopies, v128.and(early, copies));
    lateCopies = i16x8.add(lateCopies, v128.and(late, copies));
    store<u16>(bits, i8x16.bitmask(i8x16.narrow_i16x8_s(early, late)));
    bits += TILE / 8;
  } while (++slot < end);
  v128.store(tieCopies + at, i32x4.extend_low_i16x8_s(earlyCopies));
  v128.store(tieCopies + at, i32x4.extend_high_i16x8_s(earlyCopies), 16);
  v128.store(tieCopies + at, i32x4.extend_low_i16x8_s(lateCopies), 32);
  v128.store(tieCopies + at, i32x4.extend_high_i16x8_s(lateCopies), 48);
}

function disownEntries(at: usize): void {
  const lowBits = i32x4.splat(slotMask);
  const nobody = i32x4.splat(slotCount);
  const cutoff = v128.load(cutoffs + at);
  let places = i32x4.splat(0);
  for (let entry = at, end = <usize>ranks * INT_LINE; entry < end; entry += INT_LINE) {
    const tied = isLevel(listKeys + entry, lowBits, cutoff);
    v128.store(listKeys + entry, v128.bitselect(nobody, v128.load(listKeys + entry), tied));
    places = i32x4.add(places, v128.and(tied, v128.load(listPlaces + entry)));
  }
  v128.store(tiePlaces + at, places);
}

/** Adds to each tied slot's `pay` one creator's share of the entries at the cutoff. */
export function shareCommonTies(count: i32, listPay: usize, pay: usize): void {
  if (!hasTies) return;
  const nobody = i32x4.splat(slotCount);
  const one = i32x4.splat(1);
  for (let at: usize = 0; at < (<usize>count) << 2; at += 8) {
    let total = f64x2.splat(0);
    for (let entry = at, end = <usize>ranks * INT_LINE; entry < end; entry += INT_LINE) {
      const tied = i64x2.extend_low_i32x4_s(i32x4.eq(v128.load64_zero(listKeys + entry), nobody));
      total = f64x2.add(total, v128.and(tied, v128.load(listPay + (entry << 1))));
    }
    const copies = f64x2.convert_low_i32x4_s(i32x4.max_s(v128.load64_zero(tieCopies + at), one));
    v128.store(shares + (at << 1), f64x2.div(total, copies));
  }
  // Bits past the last user may be left from a longer tile.
  memory.fill(shares + ((<usize>count) << 3), 0, (<usize>(-count & 63)) << 3);
  addMaskedSums(shares, count, tiedBits, TILE / 8, slotNumbers, slotCount, pay);
}
