// Hands out the K places down a tile's sorted entries, and notes where two neighbours' keys are level.
import { looksPastList } from "@counterplay/ranked-lists/assembly/choice/rules";
import { INT_LINE, listLength, listPlaces, ranks } from "@counterplay/ranked-lists/assembly/choice/tile";
import { listKeys, slotMask, sortedRanks } from "./lists";
import { isCoarse, zeroIsAlone } from "./rows";

/** i32 for each user of the tile: not 0 if level keys may hide an order that matters. */
export const doubtful = memory.data(<i32>INT_LINE, 64);
/** Not 0 if level keys prove a tie at her cutoff, and the key there. */
export const tiedAtCutoff = memory.data(<i32>INT_LINE, 64);
export const cutoffs = memory.data(<i32>INT_LINE, 64);

/** `listPlaces` starts as each entry's copies. */
export function handOutPlaces(bytes: usize): void {
  const zero = i32x4.splat(0);
  const lowBits = i32x4.splat(slotMask);
  const alwaysProves = i32x4.splat(-i32(isCoarse));
  const zeroProves = i32x4.splat(-i32(zeroIsAlone));
  // Being chosen depends on the best score and on who makes the list, but not on the order in between.
  const orderMatters = i32x4.splat(-i32(looksPastList()));
  const placedEnd = <usize>ranks * INT_LINE;
  const sortedEnd = <usize>sortedRanks * INT_LINE;
  let at: usize = 0;
  do {
    let above = v128.or(v128.load(listKeys + at), lowBits);
    let left = i32x4.splat(listLength);
    let taken = i32x4.min_s(left, v128.load(listPlaces + at));
    let cutoff = above;
    let matters = i32x4.splat(-1);
    let doubt = zero;
    let tie = zero;
    v128.store(listPlaces + at, taken);
    left = i32x4.sub(left, taken);
    for (let entry = at + INT_LINE; entry < sortedEnd; entry += INT_LINE) {
      const key = v128.or(v128.load(listKeys + entry), lowBits);
      const isLevel = v128.and(i32x4.eq(key, above), i32x4.gt_s(taken, zero));
      taken = zero;
      if (entry < placedEnd) {
        taken = i32x4.min_s(left, v128.load(listPlaces + entry));
        v128.store(listPlaces + entry, taken);
        cutoff = v128.bitselect(key, cutoff, i32x4.gt_s(left, zero));
        left = i32x4.sub(left, taken);
      }
      const isFull = i32x4.eq(left, zero);
      const proves = v128.or(alwaysProves, v128.and(zeroProves, i32x4.eq(key, lowBits)));
      tie = v128.or(tie, v128.and(isLevel, v128.and(proves, isFull)));
      doubt = v128.or(doubt, v128.andnot(v128.and(isLevel, v128.or(matters, isFull)), proves));
      matters = orderMatters;
      above = key;
    }
    v128.store(doubtful + at, doubt);
    v128.store(tiedAtCutoff + at, tie);
    v128.store(cutoffs + at, cutoff);
    at += 16;
  } while (at < bytes);
}
