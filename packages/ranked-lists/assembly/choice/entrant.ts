// What one more item would earn by being chosen, and add to welfare, in closed form: for a batch of users whose list it
// makes, each with her record of the field.
import { laneSum, setInt } from "../arrays";
import { constant, expInPlace, logInPlace } from "../math";
import { BEST, CUTOFF, FIELD_BYTES, SATISFACTION, STAYING_PULL, TIE_CHANCE, WEIGHT } from "./field";
import { beta, engagementShare, payForChoice, sharpness } from "./rules";

export const BATCH = 256;

/** f64 for each user of the batch. The caller fills the first, and the others are results, the last two weighted. */
export const entrantScores = memory.data(8 * (BATCH + 2), 64);
export const entrantChances = memory.data(8 * (BATCH + 2), 64);
export const entrantPays = memory.data(8 * (BATCH + 2), 64);
export const entrantGains = memory.data(8 * (BATCH + 2), 64);
export let batchPay: f64 = 0;
export let batchGain: f64 = 0;

/** For each set of four lanes, the numbers of those that are in it. */
const lanesOf = memory.data(16 * 16, 64);
for (let lanes = 0; lanes < 16; lanes++) {
  for (let left = lanes, index = lanes * 4; left !== 0; left &= left - 1) setInt(lanesOf, index++, ctz(left));
}

/** Adds to a list of users those of four who have their bit set, and returns its new length. */
export function appendUsers(reached: usize, count: i32, firstOfFour: v128, bits: i32): i32 {
  v128.store(reached + ((<usize>count) << 2), i32x4.add(firstOfFour, v128.load((<usize>bits) << 4, lanesOf)));
  return count + popcnt(bits);
}

function pairOf(first: usize, second: usize, offset: usize): v128 {
  return v128.load64_lane(second + offset, v128.load64_zero(first + offset), 1);
}

/** `reached` has the users' numbers as i32. After an odd count it needs one more, whose record has no weight. */
export function serveEntrant(field: usize, reached: usize, count: i32): void {
  const bytes = (<usize>((count + 1) & ~1)) << 3;
  const scale = f64x2.splat(-sharpness);
  const one = constant(1);
  // On the way, the chances hold pulls and the gains their totals.
  for (let at: usize = 0; at < bytes; at += 16) {
    const first = field + <usize>load<i32>(reached + (at >> 1)) * FIELD_BYTES;
    const second = field + <usize>load<i32>(reached + (at >> 1), 4) * FIELD_BYTES;
    const lead = f64x2.sub(v128.load(at, entrantScores), pairOf(first, second, BEST));
    v128.store(at, f64x2.mul(f64x2.abs(lead), scale), entrantChances);
    v128.store(at, lead, entrantPays);
    v128.store(at, pairOf(first, second, STAYING_PULL), entrantGains);
  }
  expInPlace(entrantChances, entrantChances + bytes);
  const zero = constant(0);
  for (let at: usize = 0; at < bytes; at += 16) {
    const leads = f64x2.gt(v128.load(at, entrantPays), zero);
    const lesser = v128.load(at, entrantChances);
    const pull = v128.bitselect(one, lesser, leads);
    const rivalsPull = f64x2.mul(v128.load(at, entrantGains), v128.bitselect(lesser, one, leads));
    const total = f64x2.pmax(f64x2.add(pull, rivalsPull), one);
    v128.store(at, total, entrantGains);
    v128.store(at, f64x2.div(pull, total), entrantChances);
  }
  logInPlace(entrantGains, entrantGains + bytes);
  addUpBatch(field, reached, bytes);
}

function addUpBatch(field: usize, reached: usize, bytes: usize): void {
  const noise = f64x2.splat(beta);
  const share = f64x2.splat(engagementShare);
  const flat = f64x2.splat(1 - engagementShare);
  const one = constant(1);
  let pay = f64x2.splat(0);
  let gain = pay;
  let at: usize = 0;
  do {
    const first = field + <usize>load<i32>(reached + (at >> 1)) * FIELD_BYTES;
    const second = field + <usize>load<i32>(reached + (at >> 1), 4) * FIELD_BYTES;
    const score = v128.load(at, entrantScores);
    const cutoff = pairOf(first, second, CUTOFF);
    const weight = pairOf(first, second, WEIGHT);
    const beats = f64x2.gt(score, cutoff);
    const shown = v128.or(v128.and(beats, one), v128.and(f64x2.eq(score, cutoff), pairOf(first, second, TIE_CHANCE)));
    const chance = f64x2.mul(shown, v128.load(at, entrantChances));
    const satisfaction = f64x2.add(
      f64x2.pmax(score, pairOf(first, second, BEST)),
      f64x2.mul(noise, v128.load(at, entrantGains)),
    );
    const paid = f64x2.mul(f64x2.mul(weight, chance), payForChoice(satisfaction, share, flat));
    const added = v128.and(beats, f64x2.mul(weight, f64x2.sub(satisfaction, pairOf(first, second, SATISFACTION))));
    v128.store(at, chance, entrantChances);
    v128.store(at, paid, entrantPays);
    v128.store(at, added, entrantGains);
    pay = f64x2.add(pay, paid);
    gain = f64x2.add(gain, added);
    at += 16;
  } while (at < bytes);
  batchPay = laneSum(pay);
  batchGain = laneSum(gain);
}
