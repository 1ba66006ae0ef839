// Settles, on exact scores, the lists that keys could not. Slots tied at the cutoff become one entry, which belongs
// to no slot; its pay is shared out among them afterwards.
import { addFloat, float, int, setFloat, setInt } from "@counterplay/ranked-lists/assembly/arrays";
import { INT_LINE, listLength, listPlaces, listScores, ranks } from "@counterplay/ranked-lists/assembly/choice/tile";
import { TILE } from "@counterplay/ranked-lists/assembly/shared";
import { slotCopies, slotCount } from "../slots";
import { tieCopies, tiePlaces } from "./common-ties";
import { listKeys, slotKeys, slotMask, sortedRanks } from "./lists";
import { doubtful } from "./places";
import { scoreAt } from "./rows";

/** i32 and f64 for each slot: one user's contenders, by falling score. */
export declare const contenderSlots: usize;
export declare const contenderScores: usize;
/** i32: for each doubtful user of the tile, the slots tied at her cutoff. */
export declare const tiedSlots: usize;

/** i32 for each user of the tile: the list entry at her cutoff, and how many slots are tied there. */
const tieEntries = memory.data(<i32>INT_LINE, 64);
const tieSizes = memory.data(<i32>INT_LINE, 64);

/** i32: the users whose lists were settled here. */
const tiedUsers = memory.data(<i32>INT_LINE, 64);
let tiedUserCount: i32 = 0;

export function settleTies(offset: usize, count: i32): void {
  tiedUserCount = 0;
  for (let first = 0; first < count; first += 4) {
    if (!v128.any_true(v128.load((<usize>first) << 2, doubtful))) continue;
    for (let user = first; user < min(first + 4, count); user++) {
      if (int(doubtful, user) === 0) continue;
      rewriteList(user, sortContenders(user, offset + ((<usize>user) << 2)));
      setInt(tiedUsers, tiedUserCount++, user);
    }
  }
}

function sortContenders(user: i32, column: usize): i32 {
  const mask = slotMask;
  const rows = slotKeys;
  const slots = contenderSlots;
  for (let rank = 0; rank < sortedRanks; rank++) setInt(slots, rank, int(listKeys, rank * TILE + user) & mask);
  let count = sortedRanks;
  const last = int(listKeys, (count - 1) * TILE + user);
  if (count < slotCount && (last | mask) === (int(listKeys, (count - 2) * TILE + user) | mask)) {
    // The tie may go on past the sorted ranks, so it is gathered afresh from all slots.
    while (count > 0 && (int(listKeys, (count - 1) * TILE + user) | mask) === (last | mask)) count--;
    for (let slot = 0, end = slotCount; slot < end; slot++) {
      setInt(slots, count, slot);
      count += i32((load<i32>(<usize>int(rows, slot) + column) | mask) === (last | mask));
    }
  }
  // They are in order but for near ties, so an insertion sort has little to move.
  const scores = contenderScores;
  for (let index = 0; index < count; index++) {
    const slot = int(slots, index);
    const score = inline.always(scoreAt(<usize>int(rows, slot) + column));
    let place = index;
    for (; place > 0 && float(scores, place - 1) < score; place--) {
      setFloat(scores, place, float(scores, place - 1));
      setInt(slots, place, int(slots, place - 1));
    }
    setFloat(scores, place, score);
    setInt(slots, place, slot);
  }
  return count;
}

function rewriteList(user: i32, contenders: i32): void {
  let last = 0;
  let reached = int(slotCopies, int(contenderSlots, 0));
  while (reached < listLength && last + 1 < contenders) reached += int(slotCopies, int(contenderSlots, ++last));
  const cutoff = float(contenderScores, last);
  let placesLeft = min(listLength, reached);
  let rank = 0;
  for (; float(contenderScores, rank) > cutoff; rank++) {
    const slot = int(contenderSlots, rank);
    setEntry(rank * TILE + user, slot, float(contenderScores, rank), int(slotCopies, slot));
    placesLeft -= int(slotCopies, slot);
  }
  let size = 0;
  let copies = 0;
  for (; rank + size < contenders && float(contenderScores, rank + size) === cutoff; size++) {
    const slot = int(contenderSlots, rank + size);
    setInt(tiedSlots, user * slotCount + size, slot);
    copies += int(slotCopies, slot);
  }
  setInt(tieEntries, user, rank * TILE + user);
  setInt(tieSizes, user, size);
  setInt(tiePlaces, user, placesLeft);
  setInt(tieCopies, user, copies);
  for (; rank < ranks; rank++, placesLeft = 0) setEntry(rank * TILE + user, slotCount, cutoff, placesLeft);
}

function setEntry(entry: i32, slot: i32, score: f64, places: i32): void {
  setInt(listKeys, entry, slot);
  setFloat(listScores, entry, score);
  setInt(listPlaces, entry, places);
}

/** Adds to each tied slot's `pay` one creator's share of the entry at the cutoff. */
export function shareTies(listPay: usize, pay: usize): void {
  for (let tied = 0; tied < tiedUserCount; tied++) {
    const user = int(tiedUsers, tied);
    const share = float(listPay, int(tieEntries, user)) / <f64>int(tieCopies, user);
    for (let index = user * slotCount, end = index + int(tieSizes, user); index < end; index++) {
      addFloat(pay, int(tiedSlots, index), share);
    }
  }
}

/** The chance of a place for one more item that is level with a user's last placed entry. */
export function tieChance(user: i32, last: i32): f64 {
  const slot = int(listKeys, last) & slotMask;
  if (slot === slotCount) return <f64>int(tiePlaces, user) / (int(tieCopies, user) + 1);
  return <f64>int(listPlaces, last) / (int(slotCopies, slot) + 1);
}
