// What one more item would earn under backward rewarding or Shapley pay. With f the ranks' worths, that is the sum over
// ranks r of (f_r − f_r+1) times its lead over the r-th rival, where it has one.
import { addFloat, float, int, laneSum, setFloat, setInt } from "@counterplay/ranked-lists/assembly/arrays";
import { paddedCount } from "@counterplay/ranked-lists/assembly/choice/choose";
import { worthOf } from "@counterplay/ranked-lists/assembly/choice/ranked";
import { listPay, places } from "@counterplay/ranked-lists/assembly/choice/rules";
import {
  FLOAT_LINE,
  INT_LINE,
  lastPlacedEntry,
  listPlaces,
  listScores,
  ranks,
} from "@counterplay/ranked-lists/assembly/choice/tile";
import { constant } from "@counterplay/ranked-lists/assembly/math";
import { TILE } from "@counterplay/ranked-lists/assembly/shared";
import { candidatePay, candidates, creators, users, weights } from "../market";
import { assignSlots, slotCount } from "../slots";
import { findTile } from "./evaluate";
import { prepareLists } from "./lists";
import { keyOfScore, keysOf, scorePairAt } from "./rows";

/** For each user of the tile: the key below which an item earns nothing from her, and her pay for its bare score. */
const cutoffKeys = memory.data(<i32>INT_LINE, 64);
const scoreRates = memory.data(<i32>FLOAT_LINE, 64);
/** The offsets, as i32, of the groups of four users among whom an item may earn something. */
const reached = memory.data(TILE + 4, 64);

/** Fills `candidatePay`. */
export function tryByRank(count: i32): void {
  memory.fill(candidatePay, 0, (<usize>count) << 3);
  assignSlots(places - creators);
  prepareLists(places);
  for (let first = 0; first < users; first += TILE) {
    const size = paddedCount(slotCount > 0 ? findTile(first) : min(TILE, users - first));
    for (let user = 0; user < size; user++) setRates(user, float(weights, first + user));
    for (let candidate = 0; candidate < count; candidate++) {
      const row = keysOf(int(candidates, candidate)) + ((<usize>first) << 2);
      addFloat(candidatePay, candidate, payInTile(row, (<usize>size) << 2));
    }
  }
}

/** Leaves in `listPay` what a lead over each entry is paid. */
function setRates(user: i32, weight: f64): void {
  let above = worthOf(1);
  for (let entry = user, rank = 1; entry < ranks * TILE; entry += TILE) {
    rank += int(listPlaces, entry);
    const below = rank > places ? 0 : worthOf(rank);
    setFloat(listPay, entry, weight * (above - below));
    above = below;
  }
  // Where the rivals leave the last place free, its step runs down to 0.
  setFloat(scoreRates, user, weight * above);
  setInt(cutoffKeys, user, creators > places ? keyOfScore(float(listScores, lastPlacedEntry(user))) : i32.MIN_VALUE);
}

function payInTile(row: usize, bytes: usize): f64 {
  let count = 0;
  for (let at: usize = 0; at < bytes; at += 16) {
    setInt(reached, count, <i32>at);
    count += i32(!i32x4.all_true(i32x4.gt_s(v128.load(at, cutoffKeys), v128.load(row + at))));
  }
  const zero = constant(0);
  const end = <usize>ranks * FLOAT_LINE;
  let early = zero;
  let late = zero;
  for (let index = 0; index < count; index++) {
    const at = <usize>int(reached, index);
    const first = inline.always(scorePairAt(row + at));
    const second = inline.always(scorePairAt(row + at + 8));
    let firstPay = f64x2.mul(first, v128.load(at << 1, scoreRates));
    let secondPay = f64x2.mul(second, v128.load(at << 1, scoreRates + 16));
    for (let entry = at << 1; entry < end; entry += FLOAT_LINE) {
      const firstLead = f64x2.pmax(f64x2.sub(first, v128.load(listScores + entry)), zero);
      const secondLead = f64x2.pmax(f64x2.sub(second, v128.load(listScores + entry, 16)), zero);
      firstPay = f64x2.add(firstPay, f64x2.mul(firstLead, v128.load(listPay + entry)));
      secondPay = f64x2.add(secondPay, f64x2.mul(secondLead, v128.load(listPay + entry, 16)));
    }
    early = f64x2.add(early, firstPay);
    late = f64x2.add(late, secondPay);
  }
  return laneSum(f64x2.add(early, late));
}
