// Sorts the best entries of a tile of users, four users at a time and without branches. A slot's number replaces the
// low bits of its keys, so a sorted key also says whose it is. places.ts then notes where those bits might matter.
import { int } from "@counterplay/ranked-lists/assembly/arrays";
import {
  FLOAT_LINE,
  INT_LINE,
  listPlaces,
  listScores,
  ranks,
  setRanks,
} from "@counterplay/ranked-lists/assembly/choice/tile";
import { TILE } from "@counterplay/ranked-lists/assembly/shared";
import { slotCount } from "../slots";
import { fetchScores } from "./fetch";
import { listKeys, slotKeys, slotMask, sortedRanks } from "./lists";

/** After this many slots for each rank, most fours of users have no room for the next four slots. */
const SLOTS_BEFORE_SCREENING = 10;
/** u32: the offsets of the fours of users that the next slots are inserted for. */
const openFours = memory.data(TILE + 4, 64);

/** `offset` and `bytes` give the tile within a row of keys. */
export function findLists(offset: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) store<u32>(openFours + (at >> 2), at);
  let open = bytes >> 2;
  for (let slot = 0; slot < slotCount; slot += 4) {
    if (slot >= SLOTS_BEFORE_SCREENING * sortedRanks) open = screenFourSlots(slot, offset, bytes);
    if (open > 0) insertFourSlots(slot, offset, openFours + open);
  }
  for (let rank = 0; rank < ranks; rank++) fetchScores(rank, offset, bytes);
}

/** When every item is shown, no sorting is needed: the slots follow an entry with the best score and no place. */
export function listEveryone(offset: usize, bytes: usize): void {
  setRanks(slotCount + 1);
  for (let rank = 0; rank < ranks; rank++) {
    const slot = i32x4.splat(max(rank - 1, 0));
    for (let at: usize = 0; at < bytes; at += 16) v128.store(listKeys + <usize>rank * INT_LINE + at, slot);
    fetchScores(rank, offset, bytes);
    for (let at: usize = 0, scores = listScores + <usize>rank * FLOAT_LINE; at < bytes << 1; at += 16) {
      v128.store(listScores + at, f64x2.pmax(v128.load(listScores + at), v128.load(scores + at)));
    }
  }
  memory.fill(listPlaces, 0, bytes);
}

/** Lists the fours of users for whom some slot beats the last sorted entry, and returns the list's length in bytes. */
function screenFourSlots(slot: i32, offset: usize, bytes: usize): usize {
  const lowBits = i32x4.splat(slotMask);
  const firstRow = <usize>int(slotKeys, slot) + offset;
  const secondRow = <usize>int(slotKeys, slot + 1) + offset;
  const thirdRow = <usize>int(slotKeys, slot + 2) + offset;
  const fourthRow = <usize>int(slotKeys, slot + 3) + offset;
  const lastLine = listKeys + <usize>(sortedRanks - 1) * INT_LINE;
  let open: usize = 0;
  let at: usize = 0;
  do {
    const early = i32x4.max_s(v128.load(firstRow + at), v128.load(secondRow + at));
    const late = i32x4.max_s(v128.load(thirdRow + at), v128.load(fourthRow + at));
    const beats = i32x4.gt_s(i32x4.max_s(early, late), v128.or(v128.load(lastLine + at), lowBits));
    store<u32>(openFours + open, at);
    open += (<usize>v128.any_true(beats)) << 2;
    at += 16;
  } while (at < bytes);
  return open;
}

function insertFourSlots(slot: i32, offset: usize, openEnd: usize): void {
  const scoreBits = i32x4.splat(~slotMask);
  const firstRow = <usize>int(slotKeys, slot) + offset;
  const secondRow = <usize>int(slotKeys, slot + 1) + offset;
  const thirdRow = <usize>int(slotKeys, slot + 2) + offset;
  const fourthRow = <usize>int(slotKeys, slot + 3) + offset;
  const firstTag = i32x4.splat(slot);
  const secondTag = i32x4.splat(slot + 1);
  const thirdTag = i32x4.splat(slot + 2);
  const fourthTag = i32x4.splat(slot + 3);
  const filled = listKeys + <usize>min(slot, sortedRanks) * INT_LINE;
  const hasRoom = slot < sortedRanks;
  const lines = listKeys;
  let open = openFours;
  do {
    const at = <usize>load<u32>(open);
    const a = v128.or(v128.and(v128.load(firstRow + at), scoreBits), firstTag);
    const b = v128.or(v128.and(v128.load(secondRow + at), scoreBits), secondTag);
    const c = v128.or(v128.and(v128.load(thirdRow + at), scoreBits), thirdTag);
    const d = v128.or(v128.and(v128.load(fourthRow + at), scoreBits), fourthTag);
    const highPair = i32x4.max_s(a, b);
    const lowPair = i32x4.min_s(a, b);
    const otherHigh = i32x4.max_s(c, d);
    const otherLow = i32x4.min_s(c, d);
    const upperMiddle = i32x4.min_s(highPair, otherHigh);
    const lowerMiddle = i32x4.max_s(lowPair, otherLow);
    let first = i32x4.max_s(highPair, otherHigh);
    let second = i32x4.max_s(upperMiddle, lowerMiddle);
    let third = i32x4.min_s(upperMiddle, lowerMiddle);
    let fourth = i32x4.min_s(lowPair, otherLow);
    // Each rank keeps the better of itself and the first of the four. The other sinks into the rest, which stay sorted.
    let line = lines + at;
    for (; line < filled; line += INT_LINE) {
      const held = v128.load(line);
      v128.store(line, i32x4.max_s(held, first));
      first = i32x4.max_s(i32x4.min_s(held, first), second);
      second = i32x4.max_s(i32x4.min_s(held, second), third);
      third = i32x4.max_s(i32x4.min_s(held, third), fourth);
      fourth = i32x4.min_s(held, fourth);
    }
    if (hasRoom) {
      v128.store(line, first);
      v128.store(line, second, INT_LINE);
      v128.store(line, third, 2 * INT_LINE);
      v128.store(line, fourth, 3 * INT_LINE);
    }
    open += 4;
  } while (open < openEnd);
}
