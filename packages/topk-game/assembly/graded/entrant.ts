// What one more item would earn, and add to welfare, against the field. An item costs one comparison for four users,
// and real arithmetic only for those whose list it makes.
import { addFloat, float, int, laneSum, setFloat, setInt } from "../arrays";
import { beta, engagementShare, payForChoice, sharpness } from "../choice/rules";
import { candidatePay, candidates, candidateWelfare, users } from "../market";
import { constant, expInPlace, logInPlace } from "../math";
import {
  BEST,
  CUTOFF,
  cutoffKeys,
  FIELD_BYTES,
  field,
  fieldWelfare,
  SATISFACTION,
  STAYING_PULL,
  TIE_CHANCE,
  WEIGHT,
} from "./field";
import { keysOf, scoreAt } from "./rows";

const BATCH = 256;

/** The users of a batch whose list the item may make, as i32, and three lines of f64 for them. */
const reached = memory.data(4 * (BATCH + 8), 64);
const scores = memory.data(8 * (BATCH + 2), 64);
const pulls = memory.data(8 * (BATCH + 2), 64);
const totals = memory.data(8 * (BATCH + 2), 64);

/** For each set of four lanes, the numbers of those that are in it. */
const lanesOf = memory.data(16 * 16, 64);
for (let lanes = 0; lanes < 16; lanes++) {
  for (let left = lanes, index = lanes * 4; left !== 0; left &= left - 1) setInt(lanesOf, index++, ctz(left));
}

let entrantPay: f64 = 0;
let entrantGain: f64 = 0;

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
  entrantGain = 0;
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
        const four = lanes & 15;
        v128.store((<usize>count) << 2, i32x4.add(firsts, v128.load((<usize>four) << 4, lanesOf)), reached);
        count += popcnt(four);
        firsts = i32x4.add(firsts, fours);
        lanes >>>= 4;
      } while (lanes !== 0);
    }
    if (count === 0) continue;
    serveBatch(start, count);
    if (chances === 0) continue;
    for (let index = 0; index < count; index++) addFloat(chances, int(reached, index), amount * float(pulls, index));
  }
  return entrantGain;
}

/** A bit for each of 16 users, set if her key is below her cutoff's. */
function sixteenBelow(cutoffs: usize, keys: usize): i32 {
  const first = i32x4.gt_s(v128.load(cutoffs), v128.load(keys));
  const second = i32x4.gt_s(v128.load(cutoffs, 16), v128.load(keys, 16));
  const third = i32x4.gt_s(v128.load(cutoffs, 32), v128.load(keys, 32));
  const fourth = i32x4.gt_s(v128.load(cutoffs, 48), v128.load(keys, 48));
  return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(first, second), i16x8.narrow_i32x4_s(third, fourth)));
}

function pairOf(first: usize, second: usize, offset: usize): v128 {
  return v128.load64_lane(second + offset, v128.load64_zero(first + offset), 1);
}

/** Leaves in `pulls` each reached user's chance of choosing the entrant. */
function serveBatch(start: usize, count: i32): void {
  // An odd batch is made up with the user after the last, who has no weight.
  setInt(reached, count, users);
  const bytes = (<usize>((count + 1) & ~1)) << 3;
  for (let index = 0; index <= count; index++) {
    const user = int(reached, index);
    const record = field + <usize>user * FIELD_BYTES;
    const score = inline.always(scoreAt(start + ((<usize>user) << 2)));
    setFloat(scores, index, score);
    setFloat(pulls, index, -abs(score - load<f64>(record, BEST)) * sharpness);
  }
  expInPlace(pulls, pulls + bytes);
  const one = constant(1);
  for (let at: usize = 0; at < bytes; at += 16) {
    const first = field + <usize>load<i32>(at >> 1, reached) * FIELD_BYTES;
    const second = field + <usize>load<i32>(at >> 1, reached + 4) * FIELD_BYTES;
    const leads = f64x2.gt(v128.load(at, scores), pairOf(first, second, BEST));
    const pull = v128.bitselect(one, v128.load(at, pulls), leads);
    const rivalsPull = f64x2.mul(pairOf(first, second, STAYING_PULL), v128.bitselect(v128.load(at, pulls), one, leads));
    const total = f64x2.pmax(f64x2.add(pull, rivalsPull), one);
    v128.store(at, total, totals);
    v128.store(at, f64x2.div(pull, total), pulls);
  }
  logInPlace(totals, totals + bytes);
  addUpBatch(bytes);
}

function addUpBatch(bytes: usize): void {
  const noise = f64x2.splat(beta);
  const share = f64x2.splat(engagementShare);
  const flat = f64x2.splat(1 - engagementShare);
  const one = constant(1);
  let pay = f64x2.splat(0);
  let gain = pay;
  let at: usize = 0;
  do {
    const first = field + <usize>load<i32>(at >> 1, reached) * FIELD_BYTES;
    const second = field + <usize>load<i32>(at >> 1, reached + 4) * FIELD_BYTES;
    const score = v128.load(at, scores);
    const cutoff = pairOf(first, second, CUTOFF);
    const weight = pairOf(first, second, WEIGHT);
    const beats = f64x2.gt(score, cutoff);
    const shown = v128.or(v128.and(beats, one), v128.and(f64x2.eq(score, cutoff), pairOf(first, second, TIE_CHANCE)));
    const chance = f64x2.mul(shown, v128.load(at, pulls));
    const satisfaction = f64x2.add(
      f64x2.pmax(score, pairOf(first, second, BEST)),
      f64x2.mul(noise, v128.load(at, totals)),
    );
    v128.store(at, chance, pulls);
    pay = f64x2.add(pay, f64x2.mul(f64x2.mul(weight, chance), payForChoice(satisfaction, share, flat)));
    gain = f64x2.add(
      gain,
      v128.and(beats, f64x2.mul(weight, f64x2.sub(satisfaction, pairOf(first, second, SATISFACTION)))),
    );
    at += 16;
  } while (at < bytes);
  entrantPay += laneSum(pay);
  entrantGain += laneSum(gain);
}
