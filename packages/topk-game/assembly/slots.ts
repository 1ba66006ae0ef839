// Creators who play the same item are paid the same, so each distinct item gets one slot and is worked out once.
import { float, int, setFloat, setInt } from "@counterplay/ranked-lists/assembly/arrays";
import { blankRow, creators, payoffs, played } from "./market";

/** i32 for each slot: its row, and how many creators play it. */
export declare const slotRows: usize;
export declare const slotCopies: usize;
/** i32 for each row: its slot, where `slotRows` agrees. Stale entries fail that check, so none needs clearing. */
export declare const rowSlots: usize;
export let slotCount: i32 = 0;

/** Gives the played rows their slots, and one more slot to `fillers` blank items that belong to nobody. */
export function assignSlots(fillers: i32): void {
  let count = 0;
  for (let creator = 0; creator < creators; creator++) {
    const row = int(played, creator);
    if (row < 0) continue;
    const slot = int(rowSlots, row);
    if (slot < count && int(slotRows, slot) === row) {
      setInt(slotCopies, slot, int(slotCopies, slot) + 1);
    } else {
      setInt(slotCopies, count, 1);
      setInt(slotRows, count, row);
      setInt(rowSlots, row, count++);
    }
  }
  if (fillers > 0) {
    setInt(slotRows, count, blankRow);
    setInt(slotCopies, count++, fillers);
  }
  slotCount = count;
}

/** Pays each creator `base` and her slot's entry of `slotPay`. */
export function payCreators(slotPay: usize, base: f64): void {
  for (let creator = 0; creator < creators; creator++) {
    setFloat(payoffs, creator, base + float(slotPay, int(rowSlots, int(played, creator))));
  }
}
