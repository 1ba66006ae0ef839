// Every creator's pay and every user's satisfaction, as things stand.
import { addFloat, float, int, setFloat } from "../arrays";
import { choose } from "../choice/choose";
import { payLists } from "../choice/pay";
import { listPay, payScheme, places, runnersUp, satisfactions } from "../choice/rules";
import { listScores, ranks } from "../choice/tile";
import { SHAPLEY, TILE } from "../shared";
import { payWeights } from "./reached";
import { creators, rowOf } from "./standings";
import { listCreators, NOBODY, shapeLists, writeLists } from "./write-list";

/** f64 for each creator, and for each user. */
declare const creatorPay: usize;
declare const userSatisfactions: usize;

/** Adds `rate` times the pay of the users from `first` to before `end`. Shapley pay leaves satisfactions alone. */
export function payEveryone(first: i32, end: i32, present: i32, rate: f64): void {
  shapeLists(present);
  for (; first < end; first += TILE) {
    const size = min(TILE, end - first);
    writeLists(first, size);
    if (payScheme !== SHAPLEY) {
      choose(size);
      for (let column = 0; column < size; column++)
        setFloat(userSatisfactions, first + column, float(satisfactions, column));
    }
    payLists(payWeights + ((<usize>first) << 3), size);
    for (let column = 0; column < size; column++)
      inline.always(shareOut(column, first + column, present > places, rate));
  }
}

/** The places at the cutoff are shared by all who are level with it. */
function shareOut(column: i32, user: i32, hasRunnerUp: bool, rate: f64): void {
  const cutoff = hasRunnerUp ? float(runnersUp, column) : -Infinity;
  let shared: f64 = 0;
  for (let entry = column, end = ranks * TILE; entry < end; entry += TILE) {
    const creator = int(listCreators, entry);
    if (float(listScores, entry) === cutoff) shared += rate * float(listPay, entry);
    else if (creator !== NOBODY) addFloat(creatorPay, creator, rate * float(listPay, entry));
  }
  if (shared === 0) return;
  let level = 0;
  for (let creator = 0; creator < creators; creator++) level += i32(float(rowOf(creator), user) === cutoff);
  for (let creator = 0; creator < creators; creator++) {
    if (float(rowOf(creator), user) === cutoff) addFloat(creatorPay, creator, shared / level);
  }
}
