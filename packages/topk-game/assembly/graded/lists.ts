// What the graded kernels add to a tile of lists: whose each entry is.
import { int, setInt } from "@counterplay/ranked-lists/assembly/arrays";
import { setListShape } from "@counterplay/ranked-lists/assembly/choice/tile";
import { blankRow } from "../market";
import { slotCount, slotRows } from "../slots";
import { keysOf } from "./rows";

/** i32 for each list entry: a key that carries its slot. */
export declare const listKeys: usize;
/** i32 for each slot: the address of its keys. */
export declare const slotKeys: usize;

/** One more rank is sorted than can take a place, if there is one, to see ties at the cutoff. */
export let sortedRanks: i32 = 0;
export let slotMask: i32 = 0;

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
