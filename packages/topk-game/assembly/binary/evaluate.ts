// With 0/1 relevance a user's whole outcome follows from her number of hits, through a table with three numbers for
// each: what every row gets from her (base), her welfare, and what a row that she likes gets on top (edge).
import { addFloat, float, int, setFloat } from "@counterplay/ranked-lists/assembly/arrays";
import { candidatePay, candidates, users, weights } from "../market";
import { assignSlots, payCreators, slotCount, slotRows } from "../slots";
import { countHits, hits, markUsersWith, spellOutHits } from "./hits";
import { bitsOf } from "./rows";
import { countCommon, sumUserValues, userValues } from "./sums";

/** One row of scratch bits. */
export declare const mask: usize;

const ENTRY_BYTES = 24;
const WELFARE = 8;
const EDGE = 16;

/** Every user's weight if all are alike, and otherwise 0. */
let commonWeight: f64 = 0;
let base: f64 = 0;
let welfare: f64 = 0;

export function setCommonWeight(weight: f64): void {
  commonWeight = weight;
}

/** Fills `payoffs` and returns the welfare. Past `lastDistinct` hits, the table's entries are alike and have no edge. */
export function evaluateBinary(table: usize, lastDistinct: i32): f64 {
  assignSlots(0);
  sumEdges(table, lastDistinct, slotRows, slotCount, candidatePay);
  payCreators(candidatePay, base);
  return welfare;
}

/** Writes base plus edge for each candidate into `results`. */
export function tryBinaryCandidates(table: usize, lastDistinct: i32, count: i32, results: usize): void {
  sumEdges(table, lastDistinct, candidates, count, results);
  for (let index = 0; index < count; index++) addFloat(results, index, base);
}

function sumEdges(table: usize, lastDistinct: i32, rows: usize, count: i32, sums: usize): void {
  countHits();
  // Measured costs for 64 users: one population count for each row and number of hits, against the tables.
  const countingCost = (lastDistinct + 1) * (count + 8);
  const tableCost = 16 * count + 300;
  if (commonWeight > 0 && countingCost < tableCost) sumByCounting(table, lastDistinct, rows, count, sums);
  else sumByTables(table, rows, count, sums);
}

function sumByCounting(table: usize, lastDistinct: i32, rows: usize, count: i32, sums: usize): void {
  memory.fill(sums, 0, (<usize>count) << 3);
  base = 0;
  welfare = 0;
  let usersLeft = users;
  for (let hitCount = 0; hitCount <= lastDistinct && usersLeft > 0; hitCount++) {
    markUsersWith(hitCount, mask);
    const padding = hitCount === 0 ? -users & 127 : 0;
    const size = countCommon(mask, mask) - padding;
    const entry = table + <usize>hitCount * ENTRY_BYTES;
    addUsers(entry, size);
    usersLeft -= size;
    const edge = commonWeight * load<f64>(entry, EDGE);
    if (size === 0 || edge === 0) continue;
    for (let index = 0; index < count; index++) {
      addFloat(sums, index, edge * <f64>inline.always(countCommon(bitsOf(int(rows, index)), mask)));
    }
  }
  if (usersLeft > 0) addUsers(table + <usize>(lastDistinct + 1) * ENTRY_BYTES, usersLeft);
}

function addUsers(entry: usize, size: i32): void {
  base += commonWeight * <f64>size * load<f64>(entry);
  welfare += commonWeight * <f64>size * load<f64>(entry, WELFARE);
}

function sumByTables(table: usize, rows: usize, count: i32, sums: usize): void {
  spellOutHits();
  let totals = f64x2.splat(0);
  for (let user = 0, end = users; user < end; user++) {
    const entry = table + <usize>load<u16>(hits + ((<usize>user) << 1)) * ENTRY_BYTES;
    const weight = float(weights, user);
    totals = f64x2.add(totals, f64x2.mul(v128.load(entry), f64x2.splat(weight)));
    setFloat(userValues, user, weight * load<f64>(entry, EDGE));
  }
  base = f64x2.extract_lane(totals, 0);
  welfare = f64x2.extract_lane(totals, 1);
  sumUserValues(rows, count, sums);
}
