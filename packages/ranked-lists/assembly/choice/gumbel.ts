// What a tile of users makes of their lists under Gumbel noise (Eqs. 17 and 24), relative to each user's best score.
import { laneSum } from "../arrays";
import { constant, expInPlace, logInPlace } from "../math";
import { beta, engagementShare, listPay, payForChoice, satisfactions, sharpness, totalPulls } from "./rules";
import { FLOAT_LINE, INT_LINE, listPlaces, listScores, ranks } from "./tile";

const payRates = memory.data(<i32>FLOAT_LINE, 64);

/** An entry's pull is its places × exp((score − best) / beta). `bytes` is the tile's length as f64. */
export function chooseGumbel(bytes: usize): void {
  const best = listScores;
  for (let at: usize = 0, places = listPlaces, pay = listPay; at < bytes; at += 16) {
    const pull = f64x2.convert_low_i32x4_s(v128.load64_zero(places + (at >> 1)));
    v128.store(pay + at, pull);
    v128.store(totalPulls + at, pull);
  }
  for (let rank: usize = 1; rank < <usize>ranks; rank++) {
    addPulls(best + rank * FLOAT_LINE, listPlaces + rank * INT_LINE, listPay + rank * FLOAT_LINE, bytes);
  }
  memory.copy(satisfactions, totalPulls, bytes);
  logInPlace(satisfactions, satisfactions + bytes);
  const noise = f64x2.splat(beta);
  for (let at: usize = 0; at < bytes; at += 16) {
    v128.store(satisfactions + at, f64x2.add(v128.load(best + at), f64x2.mul(noise, v128.load(satisfactions + at))));
  }
}

function addPulls(scores: usize, places: usize, pulls: usize, bytes: usize): void {
  const best = listScores;
  const scale = f64x2.splat(sharpness);
  const zero = constant(0);
  let at: usize = 0;
  do {
    // An entry with no place may be out of order, and must not overflow.
    const behind = f64x2.pmin(f64x2.sub(v128.load(scores + at), v128.load(best + at)), zero);
    v128.store(pulls + at, f64x2.mul(behind, scale));
    at += 16;
  } while (at < bytes);
  expInPlace(pulls, pulls + bytes);
  at = 0;
  do {
    const pull = f64x2.mul(v128.load(pulls + at), f64x2.convert_low_i32x4_s(v128.load64_zero(places + (at >> 1))));
    v128.store(pulls + at, pull);
    v128.store(totalPulls + at, f64x2.add(v128.load(totalPulls + at), pull));
    at += 16;
  } while (at < bytes);
}

/** Turns each entry's pull into its pay, and returns the tile's welfare. */
export function payGumbelChoices(tileWeights: usize, bytes: usize): f64 {
  const share = f64x2.splat(engagementShare);
  const flat = f64x2.splat(1 - engagementShare);
  let welfare = f64x2.splat(0);
  let at: usize = 0;
  do {
    const weight = v128.load(tileWeights + at);
    const satisfaction = v128.load(satisfactions + at);
    welfare = f64x2.add(welfare, f64x2.mul(weight, satisfaction));
    v128.store(
      at,
      f64x2.div(f64x2.mul(weight, payForChoice(satisfaction, share, flat)), v128.load(totalPulls + at)),
      payRates,
    );
    at += 16;
  } while (at < bytes);
  for (let pay = listPay, end = pay + <usize>ranks * FLOAT_LINE; pay < end; pay += FLOAT_LINE) {
    at = 0;
    do {
      v128.store(pay + at, f64x2.mul(v128.load(pay + at), v128.load(at, payRates)));
      at += 16;
    } while (at < bytes);
  }
  return laneSum(welfare);
}
