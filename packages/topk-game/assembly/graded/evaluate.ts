import { addFloat, float, int, laneSum, setFloat, setInt } from "@counterplay/ranked-lists/assembly/arrays";
import { choose, paddedCount } from "@counterplay/ranked-lists/assembly/choice/choose";
import { payLists } from "@counterplay/ranked-lists/assembly/choice/pay";
import { isGaussian, listPay, looksPastList, places, runnersUp } from "@counterplay/ranked-lists/assembly/choice/rules";
import {
  FLOAT_LINE,
  INT_LINE,
  lastPlacedEntry,
  listPlaces,
  listScores,
  ranks,
} from "@counterplay/ranked-lists/assembly/choice/tile";
import { TILE } from "@counterplay/ranked-lists/assembly/shared";
import { candidatePay, creators, users, weights } from "../market";
import { assignSlots, payCreators, slotCopies, slotCount } from "../slots";
import { markCommonTies, shareCommonTies } from "./common-ties";
import { listKeys, prepareLists, slotMask } from "./lists";
import { handOutPlaces } from "./places";
import { findLists, listEveryone } from "./sort";
import { settleTies, shareTies } from "./ties";

/** Four f64 for each slot, so that neighbouring users who pay the same slot do not wait for each other. */
export declare const slotTotals: usize;

/** Works out the lists of the tile that starts at this user, and returns how many users it has. */
export function findTile(first: i32): i32 {
  const count = min(TILE, users - first);
  const offset = (<usize>first) << 2;
  const bytes = (<usize>paddedCount(count)) << 2;
  if (showsEveryone()) listEveryone(offset, bytes);
  else {
    findLists(offset, bytes);
    handOutPlaces(bytes);
    markCommonTies(offset, bytes);
    settleTies(offset, count);
  }
  return count;
}

/** Only the closed form for Gumbel choices can do without sorted lists. */
function showsEveryone(): bool {
  return creators <= places && !isGaussian && !looksPastList();
}

/** Fills `payoffs` and returns the welfare. */
export function evaluateGraded(): f64 {
  const hasRunnersUp = looksPastList() && creators > places;
  assignSlots(places - creators);
  prepareLists(places + i32(hasRunnersUp));
  if (looksPastList()) memory.fill(runnersUp, 0, FLOAT_LINE);
  memory.fill(slotTotals, 0, (<usize>(slotCount + 1)) << 5);
  memory.fill(candidatePay, 0, (<usize>slotCount) << 3);
  let welfare: f64 = 0;
  for (let first = 0; first < users; first += TILE) {
    const count = findTile(first);
    const bytes = (<usize>paddedCount(count)) << 3;
    if (hasRunnersUp) takeOffRunnersUp(count);
    choose(count);
    welfare += payLists(weights + ((<usize>first) << 3), count);
    for (let rank: usize = 0; rank < <usize>ranks; rank++) {
      addToSlots(listKeys + rank * INT_LINE, listPay + rank * FLOAT_LINE, bytes);
    }
    if (showsEveryone()) continue;
    shareCommonTies(count, listPay, candidatePay);
    shareTies(listPay, candidatePay);
  }
  for (let slot = 0; slot < slotCount; slot++) {
    const totals = slotTotals + ((<usize>slot) << 5);
    addFloat(
      candidatePay,
      slot,
      laneSum(f64x2.add(v128.load(totals), v128.load(totals, 16))) / <f64>int(slotCopies, slot),
    );
  }
  payCreators(candidatePay, 0);
  return welfare;
}

/** From lists with one place too many. */
function takeOffRunnersUp(count: i32): void {
  for (let user = 0; user < count; user++) {
    const last = lastPlacedEntry(user);
    setFloat(runnersUp, user, float(listScores, last));
    setInt(listPlaces, last, int(listPlaces, last) - 1);
  }
}

function addToSlots(line: usize, pay: usize, bytes: usize): void {
  const mask = slotMask;
  const totals = slotTotals;
  for (const end = pay + bytes; pay < end; pay += 32, line += 16) {
    addFloat(totals, (load<i32>(line) & mask) << 2, load<f64>(pay));
    addFloat(totals + 8, (load<i32>(line, 4) & mask) << 2, load<f64>(pay, 8));
    addFloat(totals + 16, (load<i32>(line, 8) & mask) << 2, load<f64>(pay, 16));
    addFloat(totals + 24, (load<i32>(line, 12) & mask) << 2, load<f64>(pay, 24));
  }
}
