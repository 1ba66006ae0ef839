// What one more item would earn, and add to welfare, against the field. An item costs one comparison for four users,
// and real arithmetic only for those whose list it makes.
import { addFloat, float, int, setFloat, setInt } from "@counterplay/ranked-lists/assembly/arrays";
import {
  appendUsers,
  BATCH,
  batchGain,
  batchPay,
  entrantChances,
  entrantScores,
  serveEntrant,
} from "@counterplay/ranked-lists/assembly/choice/entrant";
import { candidatePay, candidates, candidateWelfare, users } from "../market";
import { cutoffKeys, field, fieldWelfare } from "./field";
import { keysOf, scoreAt } from "./rows";

/** The users of a batch whose list the item may make, as i32. */
const reached = memory.data(4 * (BATCH + 8), 64);

let entrantPay: f64 = 0;

/** Fills `candidatePay`, and `candidateWelfare` with what each adds to the field's, which is returned. */
export function tryGradedCandidates(count: i32): f64 {
  for (let index = 0; index < count; index++) {
    setFloat(candidateWelfare, index, enter(int(candidates, index), 0, 0));
    setFloat(candidatePay, index, entrantPay);
  }
  return fieldWelfare;
}

/**
 * Returns the welfare that a row adds. Unless `chances` is 0, its f64 for each user grows by `amount` times her chance
 * of choosing the row.
 */
export function enter(row: i32, amount: f64, chances: usize): f64 {
  entrantPay = 0;
  let gain: f64 = 0;
  const start = keysOf(row);
  for (let user = 0; user < users; ) {
    let count = 0;
    const cutoffs = cutoffKeys;
    const fours = i32x4.splat(4);
    for (const end = users; user < end && count <= BATCH - 32; user += 32) {
      const at = (<usize>user) << 2;
      const early = inline.always(sixteenBelow(cutoffs + at, start + at));
      const late = inline.always(sixteenBelow(cutoffs + at + 64, start + at + 64));
      let lanes = ~(early | (late << 16));
      // Most items make few lists, so most groups end here.
      if (lanes === 0) continue;
      if (end - user < 32) lanes &= (1 << (end - user)) - 1;
      let firsts = i32x4.splat(user);
      do {
        count = inline.always(appendUsers(reached, count, firsts, lanes & 15));
        firsts = i32x4.add(firsts, fours);
        lanes >>>= 4;
      } while (lanes !== 0);
    }
    if (count === 0) continue;
    // An odd batch is made up with the user after the last, who has no weight.
    setInt(reached, count, users);
    for (let index = 0; index <= count; index++) {
      setFloat(entrantScores, index, inline.always(scoreAt(start + ((<usize>int(reached, index)) << 2))));
    }
    serveEntrant(field, reached, count);
    entrantPay += batchPay;
    gain += batchGain;
    for (let index = 0; chances !== 0 && index < count; index++) {
      addFloat(chances, int(reached, index), amount * float(entrantChances, index));
    }
  }
  return gain;
}

/** A bit for each of 16 users, set if her key is below her cutoff's. */
function sixteenBelow(cutoffs: usize, keys: usize): i32 {
  const first = i32x4.gt_s(v128.load(cutoffs), v128.load(keys));
  const second = i32x4.gt_s(v128.load(cutoffs, 16), v128.load(keys, 16));
  const third = i32x4.gt_s(v128.load(cutoffs, 32), v128.load(keys, 32));
  const fourth = i32x4.gt_s(v128.load(cutoffs, 48), v128.load(keys, 48));
  return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(first, second), i16x8.narrow_i32x4_s(third, fourth)));
}
