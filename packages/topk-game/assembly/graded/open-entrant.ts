// What one more item would earn and add under any rules. entrant.ts has the closed form for Gumbel choices; here each
// list that the item makes is written out with the item in it, and served like any other.
import { addFloat, float, int, setFloat, setInt } from "@counterplay/ranked-lists/assembly/arrays";
import { choose } from "@counterplay/ranked-lists/assembly/choice/choose";
import { NO_SCORE } from "@counterplay/ranked-lists/assembly/choice/field";
import { payLists } from "@counterplay/ranked-lists/assembly/choice/pay";
import { listPay, places, runnersUp, satisfactions, totalPulls } from "@counterplay/ranked-lists/assembly/choice/rules";
import {
  FLOAT_LINE,
  INT_LINE,
  lastPlacedEntry,
  listPlaces,
  listScores,
  ranks,
  setListShape,
} from "@counterplay/ranked-lists/assembly/choice/tile";
import { TILE } from "@counterplay/ranked-lists/assembly/shared";
import { candidatePay, candidates, candidateWelfare, creators, users, weights } from "../market";
import { point, slope } from "../relaxation";
import { assignSlots, slotCount } from "../slots";
import { findTile } from "./evaluate";
import { prepareLists } from "./lists";
import { keyOfScore, keysOf, scoreAt } from "./rows";
import { tieChance } from "./ties";

/** A copy of the rivals' lists for one tile, which the entrants' lists then overwrite. */
declare const rivalScores: usize;
declare const rivalPlaces: usize;

/** For each user of the rivals' tile: three f64 and the cutoff's key. */
const cutoffs = memory.data(<i32>FLOAT_LINE, 64);
const tieChances = memory.data(<i32>FLOAT_LINE, 64);
const rivalSatisfactions = memory.data(<i32>FLOAT_LINE, 64);
const cutoffKeys = memory.data(<i32>INT_LINE, 64);

/** For each list waiting to be served, as i32: its candidate, its user in the tile, and the entrant's entry. */
const waitingCandidates = memory.data(<i32>INT_LINE, 64);
const waitingUsers = memory.data(<i32>INT_LINE, 64);
const waitingEntries = memory.data(<i32>INT_LINE, 64);
const unitWeights = memory.data(<i32>FLOAT_LINE, 64);
for (let index = 0; index < TILE; index++) setFloat(unitWeights, index, 1);

let rivalRanks: i32 = 0;
let waiting: i32 = 0;

/** As `faceRivals` and then `tryGradedCandidates`. */
export function tryAgainstRivals(count: i32): f64 {
  clearResults(count);
  assignSlots(places - creators);
  let welfare: f64 = 0;
  for (let first = 0; first < users; first += TILE) {
    prepareLists(places);
    const size = slotCount > 0 ? findTile(first) : min(TILE, users - first);
    const isFull = creators > places;
    if (isFull) choose(size);
    for (let user = 0; user < size; user++) {
      const last = isFull ? lastPlacedEntry(user) : 0;
      setFloat(cutoffs, user, isFull ? float(listScores, last) : NO_SCORE);
      setFloat(tieChances, user, isFull ? tieChance(user, last) : 0);
      setFloat(rivalSatisfactions, user, isFull ? float(satisfactions, user) : 0);
    }
    rivalRanks = ranks;
    memory.copy(rivalScores, listScores, <usize>ranks * FLOAT_LINE);
    memory.copy(rivalPlaces, listPlaces, <usize>ranks * INT_LINE);
    welfare += tryInTile(first, size, count, 0);
  }
  return welfare;
}

/** As `faceLevels` and then `tryGradedCandidates`. Adds `amount` times each user's chance of an entrant to `slope`. */
export function tryAgainstLevels(noiseFloor: f64, count: i32, amount: f64): f64 {
  clearResults(count);
  rivalRanks = 1;
  let welfare: f64 = 0;
  for (let first = 0; first < users; first += TILE) {
    const size = min(TILE, users - first);
    for (let user = 0; user < size; user++) {
      const level = float(point, first + user);
      setFloat(rivalScores, user, level);
      setInt(rivalPlaces, user, places);
      setFloat(cutoffs, user, level);
      setFloat(tieChances, user, 0);
      setFloat(rivalSatisfactions, user, level + noiseFloor);
    }
    welfare += tryInTile(first, size, count, amount);
  }
  return welfare;
}

function clearResults(count: i32): void {
  waiting = 0;
  memory.fill(candidatePay, 0, (<usize>count) << 3);
  memory.fill(candidateWelfare, 0, (<usize>count) << 3);
}

/** Returns the rivals' welfare in the tile. */
function tryInTile(first: i32, size: i32, count: i32, amount: f64): f64 {
  setListShape(places, rivalRanks + 1);
  let welfare: f64 = 0;
  for (let user = 0; user < size; user++) {
    setInt(cutoffKeys, user, keyOfScore(float(cutoffs, user)));
    welfare += float(weights, first + user) * float(rivalSatisfactions, user);
  }
  for (let candidate = 0; candidate < count; candidate++) {
    const row = keysOf(int(candidates, candidate)) + ((<usize>first) << 2);
    for (let four = 0; four < size; four += 4) {
      const at = (<usize>four) << 2;
      let lanes = i32x4.bitmask(i32x4.gt_s(v128.load(cutoffKeys + at), v128.load(row + at))) ^ 15;
      for (; lanes !== 0; lanes &= lanes - 1) {
        const user = four + ctz(lanes);
        const score = scoreAt(row + ((<usize>user) << 2));
        if (user >= size || score < float(cutoffs, user)) continue;
        writeList(candidate, user, score);
        if (waiting === TILE) serveWaiting(first, amount);
      }
    }
  }
  if (waiting > 0) serveWaiting(first, amount);
  return welfare;
}

/** The entrant goes ahead of her equals, and pushes whatever no longer fits off the list. */
function writeList(candidate: i32, user: i32, score: f64): void {
  let from = user;
  let placesLeft = places;
  let entrantEntry = -1;
  const fromEnd = rivalRanks * TILE;
  for (let entry = waiting; entry < ranks * TILE; entry += TILE) {
    const held = from < fromEnd ? int(rivalPlaces, from) : 0;
    const isEntrant = entrantEntry < 0 && (held === 0 || float(rivalScores, from) <= score);
    const taken = isEntrant ? 1 : min(held, placesLeft);
    setFloat(listScores, entry, isEntrant ? score : float(rivalScores, from));
    setInt(listPlaces, entry, taken);
    placesLeft -= taken;
    if (isEntrant) entrantEntry = entry;
    else from += TILE;
  }
  setFloat(runnersUp, waiting, creators > places ? float(cutoffs, user) : 0);
  setInt(waitingCandidates, waiting, candidate);
  setInt(waitingUsers, waiting, user);
  setInt(waitingEntries, waiting++, entrantEntry);
}

function serveWaiting(first: i32, amount: f64): void {
  const count = waiting;
  waiting = 0;
  choose(count);
  for (let index = 0; amount !== 0 && index < count; index++) {
    const chance = float(listPay, int(waitingEntries, index)) / float(totalPulls, index);
    addFloat(slope, first + int(waitingUsers, index), amount * chance);
  }
  payLists(unitWeights, count);
  for (let index = 0; index < count; index++) {
    const user = int(waitingUsers, index);
    const entry = int(waitingEntries, index);
    const candidate = int(waitingCandidates, index);
    const weight = float(weights, first + user);
    const beats = float(listScores, entry) > float(cutoffs, user);
    addFloat(candidatePay, candidate, weight * (beats ? 1 : float(tieChances, user)) * float(listPay, entry));
    if (beats)
      addFloat(candidateWelfare, candidate, weight * (float(satisfactions, index) - float(rivalSatisfactions, user)));
  }
}
