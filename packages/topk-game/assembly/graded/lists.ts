// The top-K lists of a tile of users, which every graded kernel works on.
import { int, setInt } from "../arrays";
import { blankRow } from "../market";
import { TILE } from "../shared";
import { slotCount, slotRows } from "../slots";
import { keysOf } from "./rows";

/** The lists' arrays have one line of TILE entries for each rank. */
export const INT_LINE: usize = TILE * 4;
export const FLOAT_LINE: usize = TILE * 8;

/** i32: keys that carry their slot. */
export declare const listKeys: usize;
/** i32: how many of the K places an entry takes. */
export declare const listPlaces: usize;
/** f64. */
export declare const listScores: usize;
/** i32 for each slot: the address of its keys. */
export declare const slotKeys: usize;

export let listLength: i32 = 0;
/** How many ranks can take a place. One more is sorted, if there is one, to see ties at the cutoff. */
export let ranks: i32 = 0;
export let sortedRanks: i32 = 0;
export let slotMask: i32 = 0;

export function setListShape(k: i32, entries: i32): void {
  listLength = k;
  ranks = min(k, entries);
}

export function setRanks(count: i32): void {
  ranks = count;
}

export function prepareLists(k: i32): void {
  setListShape(k, slotCount);
  sortedRanks = min(k + 1, slotCount);
  // There is room for one slot past the last, which ties.ts uses.
  slotMask = (1 << (32 - clz(slotCount))) - 1;
  for (let slot = 0; slot < slotCount + 3; slot++) {
    // Sorting takes four slots at a time. The row after the blank one loses to every score.
    setInt(slotKeys, slot, <i32>keysOf(slot < slotCount ? int(slotRows, slot) : blankRow + 1));
  }
}

export function lastPlacedEntry(user: i32): i32 {
  let last = user;
  for (let rank = 1; rank < ranks; rank++) last += TILE * i32(int(listPlaces, rank * TILE + user) > 0);
  return last;
}
