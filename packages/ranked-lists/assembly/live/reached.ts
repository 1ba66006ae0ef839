// Whose lists an offer makes, and what it earns there under any rules.
import { addFloat, float, int, setFloat, setInt } from "../arrays";
import { choose } from "../choice/choose";
import { appendUsers } from "../choice/entrant";
import { payLists } from "../choice/pay";
import { listPay, payScheme, places, runnersUp } from "../choice/rules";
import { BACKWARD, SHAPLEY, TILE } from "../shared";
import { firstUnshown, lastShown, rowOf } from "./standings";
import { shapeLists, tieChance, writeList } from "./write-list";

/** f64 for each user: her weight in pay, and a running total of what she pays. */
export declare const payWeights: usize;
export declare const userPay: usize;
/** i32: the users whose list the offer makes, or ties for. */
export declare const reached: usize;

/** Whether it ties for any. */
export let hasTies = false;

const entries = memory.data(4 * TILE, 64);
const tileWeights = memory.data(8 * TILE, 64);

/** Lists those of the users from `first` to before `end` whom `creator` reaches with these scores, and counts them. */
export function findReached(creator: i32, scores: usize, first: i32, end: i32): i32 {
  const list = reached;
  let count = 0;
  if (payScheme === SHAPLEY) {
    for (let user = first; user < end; user++) setInt(list, count++, user);
    return count;
  }
  const own = rowOf(creator);
  const shown = lastShown;
  const unshown = firstUnshown;
  const fours = i32x4.splat(4);
  const stop = (<usize>end) << 3;
  let ties = i32x4.splat(0);
  let firsts = i32x4.splat(first);
  let at = (<usize>first) << 3;
  do {
    const early = v128.load(scores + at);
    const late = v128.load(scores + at, 16);
    const earlyCutoffs = inline.always(cutoffPair(own + at, shown + at, unshown + at));
    const lateCutoffs = inline.always(cutoffPair(own + at + 16, shown + at + 16, unshown + at + 16));
    const reaches = v128.shuffle<i32>(f64x2.ge(early, earlyCutoffs), f64x2.ge(late, lateCutoffs), 0, 2, 4, 6);
    ties = v128.or(ties, v128.or(f64x2.eq(early, earlyCutoffs), f64x2.eq(late, lateCutoffs)));
    count = inline.always(appendUsers(list, count, firsts, i32x4.bitmask(reaches)));
    firsts = i32x4.add(firsts, fours);
    at += 32;
  } while (at < stop);
  hasTies = v128.any_true(ties);
  while (count > 0 && int(list, count - 1) >= end) count--;
  return count;
}

/** Where her present item is on the list, the score to beat is that of the first one off it. */
function cutoffPair(own: usize, shown: usize, unshown: usize): v128 {
  const last = v128.load(shown);
  return v128.bitselect(v128.load(unshown), last, f64x2.ge(v128.load(own), last));
}

/** Serves each reached user's list with the offer on it. Adds `tracked` times her pay to `userPay`. */
export function payByLists(creator: i32, scores: usize, count: i32, rivals: i32, tracked: f64): f64 {
  let total: f64 = 0;
  shapeLists(rivals + 1);
  for (let first = 0; first < count; first += TILE) {
    const size = min(TILE, count - first);
    for (let column = 0; column < size; column++) {
      const user = int(reached, first + column);
      const score = float(scores, user);
      setInt(entries, column, inline.always(writeList(column, user, creator, score)));
      const isTied = rivals >= places && score === float(runnersUp, column);
      setFloat(tileWeights, column, float(payWeights, user) * (isTied ? tieChance(user, creator, score) : 1));
    }
    // Pay by rank does not depend on what users choose.
    if (payScheme !== BACKWARD && payScheme !== SHAPLEY) choose(size);
    payLists(tileWeights, size);
    for (let column = 0; column < size; column++) {
      const pay = float(listPay, int(entries, column));
      total += pay;
      addFloat(userPay, int(reached, first + column), tracked * pay);
    }
  }
  return total;
}
