import { roundUp } from "@counterplay/kernel-tools";

/** Where each row's list of ratings starts, and the last one ends. Lists are padded to whole vectors. */
export function listStarts(owners: Int32Array, count: number, heldOut: Uint8Array): Int32Array {
  const starts = new Int32Array(count + 1);
  for (let at = 0; at < owners.length; at++) starts[owners[at] + 1] += 1 - heldOut[at];
  for (let row = 0; row < count; row++) starts[row + 1] = starts[row] + roundUp(starts[row + 1], 4);
  return starts;
}

/** Tells `place` the slot, in its owner's list, of each rating that is not hidden. */
export function fillLists(
  starts: Int32Array,
  owners: Int32Array,
  hidden: Uint8Array,
  place: (slot: number, at: number) => void,
): void {
  const next = starts.slice();
  for (let at = 0; at < owners.length; at++) if (!hidden[at]) place(next[owners[at]]++, at);
}
