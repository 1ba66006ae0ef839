// One user's partial lists: the creators read so far who are on her list or tied with its last place. An entry is an
// action, numbered across all creators. Each distinct list is stored once, so that it can stand for a state.
import { float, int, setInt } from "@counterplay/ranked-lists/assembly/arrays";
import { listLength } from "@counterplay/ranked-lists/assembly/choice/tile";
import { creators } from "../market";

/** For each action: its score for this user (f64), and a code (u64) such that a list's sum tells it from all others. */
export declare const actionScores: usize;
export declare const actionCodes: usize;
/** The records below, and i32: an open hash table of their addresses. */
declare const partialLists: usize;
declare const listsByCode: usize;

const CODE = 0;
/** When a newcomer beats the cutoff, this is the code of those who stay, and `SURVIVORS` is their number. */
const SURVIVORS_CODE = 8;
export const CUTOFF = 16;
const SURVIVORS = 24;
export const SIZE = 28;
const BUCKET = 32;
/** The last creator after whom this list was reached, and its state's address there. */
export const STAGE = 36;
export const STATE = 40;
/** i32, by falling score. */
export const ENTRIES = 44;

export let listCount: i32 = 0;
let listsEnd: usize = 0;
let bucketBits: i32 = 0;

/** Forgets all lists, and returns the empty one. */
export function startLists(hashBits: i32): usize {
  bucketBits = hashBits;
  listsEnd = partialLists;
  listCount = 0;
  return finish(0, -1);
}

export function admit(list: usize, action: i32): usize {
  const score = float(actionScores, action);
  if (score < load<f64>(list, CUTOFF)) return list;
  const beats = score > load<f64>(list, CUTOFF);
  const code = (beats ? load<u64>(list, SURVIVORS_CODE) : load<u64>(list, CODE)) + codeOf(action);
  let bucket = <i32>((<u32>(code ^ (code >> 32)) * 0x9e3779b1) >> (32 - bucketBits));
  for (; ; bucket = (bucket + 1) & ((1 << bucketBits) - 1)) {
    // An address that an earlier user left here fails this check, so the table needs no clearing.
    const held = <usize>int(listsByCode, bucket);
    if (held === 0 || held >= listsEnd || load<i32>(held, BUCKET) !== bucket) break;
    if (load<u64>(held, CODE) === code) return held;
  }
  const kept = beats ? load<i32>(list, SURVIVORS) : load<i32>(list, SIZE);
  let place = 0;
  for (let from = 0; from < kept; from++) {
    const entry = int(list + ENTRIES, from);
    const stays = float(actionScores, entry) >= score;
    setInt(listsEnd + ENTRIES, stays ? from : from + 1, entry);
    place += i32(stays);
  }
  setInt(listsEnd + ENTRIES, place, action);
  setInt(listsByCode, bucket, <i32>listsEnd);
  return finish(kept + 1, bucket);
}

export function scoreOf(list: usize, place: i32): f64 {
  return float(actionScores, int(list + ENTRIES, place));
}

function codeOf(action: i32): u64 {
  return load<u64>(actionCodes + ((<usize>action) << 3));
}

/** Completes the next record, whose entries are in place. */
function finish(size: i32, bucket: i32): usize {
  const list = listsEnd;
  const isFull = size >= listLength;
  const cutoff = isFull ? scoreOf(list, listLength - 1) : -Infinity;
  // Those at the cutoff all drop out if they held just one place between them.
  const survivors = isFull && (listLength === 1 || scoreOf(list, listLength - 2) > cutoff) ? listLength - 1 : size;
  let code: u64 = 0;
  store<u64>(list, 0, SURVIVORS_CODE);
  for (let place = 0; place < size; place++) {
    code += codeOf(int(list + ENTRIES, place));
    if (place < survivors) store<u64>(list, code, SURVIVORS_CODE);
  }
  store<u64>(list, code, CODE);
  store<f64>(list, cutoff, CUTOFF);
  store<i32>(list, survivors, SURVIVORS);
  store<i32>(list, size, SIZE);
  store<i32>(list, bucket, BUCKET);
  store<i32>(list, -1, STAGE);
  listsEnd += <usize>(ENTRIES + 4 * creators);
  listCount++;
  return list;
}
