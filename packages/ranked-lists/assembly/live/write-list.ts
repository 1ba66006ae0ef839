// From a user's standings to her list in the tile.
import { float, int, setFloat, setInt } from "../arrays";
import { places, runnersUp } from "../choice/rules";
import { FLOAT_LINE, INT_LINE, listPlaces, listScores, ranks, setListShape } from "../choice/tile";
import { TILE } from "../shared";
import { creators, depth, rowOf, topCreators, topScores } from "./standings";

/** i32 for each list entry: its creator, or `NOBODY` for the blank items. */
export declare const listCreators: usize;
export const NOBODY = -1;

let blankPlaces: i32 = 0;

/** For lists that are drawn from so many items. Blank items, of score 0, take the places that are left. */
export function shapeLists(items: i32): void {
  blankPlaces = max(0, places - items);
  setListShape(places, items + i32(blankPlaces > 0));
}

/** Writes her list with `creator`'s item scored as given, which is −∞ to leave it out. Returns that item's entry. */
export function writeList(column: i32, user: i32, creator: i32, score: f64): i32 {
  let from = user * depth;
  const end = from + depth;
  let blanks = blankPlaces;
  let own = -1;
  for (let entry = column, lastEntry = ranks * TILE; entry < lastEntry; entry += TILE) {
    from += i32(int(topCreators, from) === creator);
    const rival = from < end ? float(topScores, from) : -Infinity;
    if (blanks > 0 && rival < 0 && score < 0) {
      setEntry(entry, NOBODY, 0, blanks);
      blanks = 0;
    } else if (score >= rival) {
      setEntry(entry, creator, score, 1);
      own = entry;
      score = -Infinity;
    } else {
      setEntry(entry, int(topCreators, from++), rival, 1);
    }
  }
  setRunnerUp(column, user, creator, from);
  return own;
}

/** Writes the lists of `count` users in a row, from `first`, as they stand. */
export function writeLists(first: i32, count: i32): void {
  if (blankPlaces > 0) {
    for (let column = 0; column < count; column++) writeList(column, first + column, NOBODY, -Infinity);
    return;
  }
  const whose = topCreators;
  const scores = topScores;
  const stride = depth;
  for (let rank = 0; rank < ranks; rank++) {
    const line = listScores + <usize>rank * FLOAT_LINE;
    const owners = listCreators + <usize>rank * INT_LINE;
    let from = first * stride + rank;
    let column = 0;
    do {
      setFloat(line, column, float(scores, from));
      setInt(owners, column, int(whose, from));
      from += stride;
    } while (++column < count);
  }
  for (let column = 0; column < count; column++) {
    inline.always(setRunnerUp(column, first + column, NOBODY, (first + column) * stride + ranks));
  }
  giveOnePlaceEach(count);
}

/** Writes the scores of `creator`'s rivals for some users, who are listed as i32. It leaves out owners and runners-up. */
export function writeRivals(list: usize, count: i32, creator: i32): void {
  if (blankPlaces > 0) {
    for (let column = 0; column < count; column++) writeList(column, int(list, column), creator, -Infinity);
    return;
  }
  const row = rowOf(creator);
  const scores = topScores;
  const userBytes = (<usize>depth) << 3;
  const end = listScores + <usize>ranks * FLOAT_LINE;
  // Two users at a time. After an odd count, the last one stands in for the next.
  setInt(list, count, int(list, count - 1));
  for (let column = 0; column < count; column += 2) {
    let one = scores + <usize>int(list, column) * userBytes;
    let other = scores + <usize>int(list, column + 1) * userBytes;
    const own = f64x2(float(row, int(list, column)), float(row, int(list, column + 1)));
    let here = v128.load64_lane(other, v128.load64_zero(one), 1);
    let entry = listScores + ((<usize>column) << 3);
    do {
      one += 8;
      other += 8;
      const next = v128.load64_lane(other, v128.load64_zero(one), 1);
      // From her own item down, each moves up a place.
      v128.store(entry, v128.bitselect(here, next, f64x2.gt(here, own)));
      here = next;
      entry += FLOAT_LINE;
    } while (entry < end);
  }
  giveOnePlaceEach(count);
}

function giveOnePlaceEach(count: i32): void {
  const ones = i32x4.splat(1);
  for (let line = listPlaces, end = line + <usize>ranks * INT_LINE; line < end; line += INT_LINE) {
    for (let at: usize = 0; at < (<usize>count) << 2; at += 16) v128.store(line + at, ones);
  }
}

function setRunnerUp(column: i32, user: i32, creator: i32, from: i32): void {
  from += i32(int(topCreators, from) === creator);
  const exists = from < (user + 1) * depth && float(topScores, from) > -Infinity;
  setFloat(runnersUp, column, exists ? float(topScores, from) : 0);
}

function setEntry(entry: i32, creator: i32, score: f64, taken: i32): void {
  setInt(listCreators, entry, creator);
  setFloat(listScores, entry, score);
  setInt(listPlaces, entry, taken);
}

/** The chance that `creator` is shown with a score that is level with the user's last rival on the list. */
export function tieChance(user: i32, creator: i32, score: f64): f64 {
  let above = 0;
  let level = 1;
  for (let other = 0; other < creators; other++) {
    if (other === creator) continue;
    above += i32(float(rowOf(other), user) > score);
    level += i32(float(rowOf(other), user) === score);
  }
  return <f64>(places - above) / level;
}
