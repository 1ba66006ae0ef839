// Marginal pay: what a user would lose if an item left her list and the runner-up took its place.
import { float, int, setFloat, setInt } from "../arrays";
import { constant, expInPlace, logInPlace } from "../math";
import { TILE } from "../shared";
import { choose, paddedCount } from "./choose";
import { beta, isGaussian, listPay, runnersUp, satisfactions, sharpness, totalPulls } from "./rules";
import { FLOAT_LINE, INT_LINE, listPlaces, listScores, ranks, setRanks } from "./tile";

/** A copy of the tile's lists, and f64 for each entry: its user's satisfaction without one of its items. */
declare const fullScores: usize;
declare const fullPlaces: usize;
declare const satisfactionsWithout: usize;

const fullSatisfactions = memory.data(<i32>FLOAT_LINE, 64);
/** f64 for each user: the pull of the lesser of her best item and her runner-up, relative to the greater. */
const lesserPulls = memory.data(<i32>FLOAT_LINE, 64);

export function payMarginals(count: i32): void {
  const lines = ranks;
  const bytes = (<usize>paddedCount(count)) << 3;
  memory.copy(fullSatisfactions, satisfactions, bytes);
  memory.copy(fullScores, listScores, <usize>lines * FLOAT_LINE);
  memory.copy(fullPlaces, listPlaces, <usize>lines * INT_LINE);
  // Pulls are relative to the best item, so the closed form cannot take that one away.
  if (!isGaussian) swapLowerPulls(bytes);
  setRanks(lines + 1);
  const rewritten = isGaussian ? lines : 1;
  for (let rank = 0; rank < rewritten; rank++) {
    for (let user = 0; user < count; user++) inline.always(writeListWithout(user, rank * TILE + user, lines * TILE));
    choose(count);
    memory.copy(satisfactionsWithout + <usize>rank * FLOAT_LINE, satisfactions, bytes);
  }
  setRanks(lines);
  memory.copy(satisfactions, fullSatisfactions, bytes);
  memory.copy(listScores, fullScores, <usize>lines * FLOAT_LINE);
  memory.copy(listPlaces, fullPlaces, <usize>lines * INT_LINE);
  for (let rank: usize = 0; rank < <usize>lines; rank++) payDifferences(rank, bytes);
}

/** The best of what remains goes first, as `choose` needs. The order of the rest does not matter to it. */
function writeListWithout(user: i32, leaving: i32, end: i32): void {
  let best = end + user;
  let bestScore = float(runnersUp, user);
  setFloat(listScores, best, bestScore);
  setInt(listPlaces, best, 1);
  for (let entry = best - TILE; entry >= 0; entry -= TILE) {
    const score = float(fullScores, entry);
    const left = max(int(fullPlaces, entry) - i32(entry === leaving), 0);
    setFloat(listScores, entry, score);
    setInt(listPlaces, entry, left);
    if (left > 0 && score >= bestScore) {
      best = entry;
      bestScore = score;
    }
  }
  const bestPlaces = int(listPlaces, best);
  setFloat(listScores, best, float(listScores, user));
  setInt(listPlaces, best, int(listPlaces, user));
  setFloat(listScores, user, bestScore);
  setInt(listPlaces, user, bestPlaces);
}

/** Under Gumbel noise, losing an item below the top swaps its pull for the runner-up's. */
function swapLowerPulls(bytes: usize): void {
  const scale = f64x2.splat(sharpness);
  const noise = f64x2.splat(beta);
  const one = constant(1);
  for (let at: usize = 0; at < bytes; at += 16) {
    const apart = f64x2.abs(f64x2.sub(v128.load(listScores + at), v128.load(runnersUp + at)));
    v128.store(at, f64x2.neg(f64x2.mul(apart, scale)), lesserPulls);
  }
  expInPlace(lesserPulls, lesserPulls + bytes);
  for (let rank: usize = 1; rank < <usize>ranks; rank++) {
    const line = satisfactionsWithout + rank * FLOAT_LINE;
    for (let at: usize = 0; at < bytes; at += 16) {
      const taken = f64x2.convert_low_i32x4_s(v128.load64_zero(listPlaces + rank * INT_LINE + (at >> 1)));
      const pull = f64x2.div(v128.load(listPay + rank * FLOAT_LINE + at), f64x2.pmax(taken, one));
      // A blank runner-up leads a list of negative scores.
      const bestLeads = f64x2.ge(v128.load(listScores + at), v128.load(runnersUp + at));
      const lesser = v128.load(at, lesserPulls);
      const staying = f64x2.mul(f64x2.sub(v128.load(totalPulls + at), pull), v128.bitselect(one, lesser, bestLeads));
      v128.store(line + at, f64x2.pmax(f64x2.add(staying, v128.bitselect(lesser, one, bestLeads)), one));
    }
    logInPlace(line, line + bytes);
    for (let at: usize = 0; at < bytes; at += 16) {
      const leader = f64x2.pmax(v128.load(listScores + at), v128.load(runnersUp + at));
      v128.store(line + at, f64x2.add(leader, f64x2.mul(noise, v128.load(line + at))));
    }
  }
}

function payDifferences(rank: usize, bytes: usize): void {
  const line = rank * FLOAT_LINE;
  for (let at: usize = 0; at < bytes; at += 16) {
    const taken = f64x2.convert_low_i32x4_s(v128.load64_zero(listPlaces + rank * INT_LINE + (at >> 1)));
    const loss = f64x2.sub(v128.load(satisfactions + at), v128.load(satisfactionsWithout + line + at));
    // An item that the runner-up equals earns exactly nothing, whatever the rounding.
    const differs = f64x2.ne(v128.load(listScores + line + at), v128.load(runnersUp + at));
    v128.store(listPay + line + at, v128.and(differs, f64x2.mul(taken, loss)));
  }
}
