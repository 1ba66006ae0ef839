// A user's hits are the played items that she likes. They are counted for 128 users at once, in binary: plane p holds
// bit p of every count. Only creators who changed their item since the last call cost anything.
import { int, setInt } from "@counterplay/ranked-lists/assembly/arrays";
import { blankRow, creators, played, rowBytes, users } from "../market";
import { bitsOf } from "./rows";

/** For each 128 users, one vector for each plane. */
export declare const planes: usize;
/** i32 for each creator: the row that the planes hold for her. */
export declare const counted: usize;
/** u16 for each user. */
export declare const hits: usize;

const laneBits = memory.data<u16>([1, 2, 4, 8, 16, 32, 64, 128], 16);

function planeBytes(): usize {
  return (<usize>(32 - clz(creators))) << 4;
}

export function countHits(): void {
  for (let creator = 0; creator < creators; creator++) {
    const wanted = int(played, creator);
    const row = wanted < 0 ? blankRow : wanted;
    const before = int(counted, creator);
    if (row === before) continue;
    swapRow(bitsOf(before), bitsOf(row));
    setInt(counted, creator, row);
  }
}

function swapRow(leaving: usize, entering: usize): void {
  const step = planeBytes();
  const end = entering + rowBytes;
  let plane = planes;
  do {
    const rises = v128.load(entering);
    const last = plane + step;
    let carry = v128.xor(rises, v128.load(leaving));
    do {
      const bit = v128.load(plane);
      v128.store(plane, v128.xor(bit, carry));
      // A rise carries past a 1, and a fall borrows past a 0.
      carry = v128.andnot(carry, v128.xor(bit, rises));
      plane += 16;
    } while (plane < last);
    leaving += 16;
    entering += 16;
  } while (entering < end);
}

/** Turns the planes into `hits`. */
export function spellOutHits(): void {
  const step = planeBytes();
  const low = v128.load(laneBits);
  const high = i16x8.shl(low, 8);
  const end = <usize>(users + 7) >> 3;
  let offset: usize = 0;
  do {
    const first = planes + (offset >> 4) * step + (offset & 15);
    let plane = first + step;
    let early = i16x8.splat(0);
    let late = early;
    do {
      plane -= 16;
      const sixteen = v128.load16_splat(plane);
      early = i16x8.sub(i16x8.add(early, early), i16x8.eq(v128.and(sixteen, low), low));
      late = i16x8.sub(i16x8.add(late, late), i16x8.eq(v128.and(sixteen, high), high));
    } while (plane > first);
    v128.store(hits + (offset << 4), early);
    v128.store(hits + (offset << 4), late, 16);
    offset += 2;
  } while (offset < end);
}

/** Writes a row with a 1 for each user who has exactly `count` hits. */
export function markUsersWith(count: i32, mask: usize): void {
  const step = planeBytes();
  let plane = planes;
  for (let offset: usize = 0, end = rowBytes; offset < end; offset += 16) {
    let matches = i32x4.splat(-1);
    let digits = count;
    for (const last = plane + step; plane < last; plane += 16, digits >>= 1) {
      matches = v128.and(matches, v128.xor(v128.load(plane), i32x4.splat((digits & 1) - 1)));
    }
    v128.store(mask + offset, matches);
  }
}
