// What an offer earns under Gumbel noise, by the closed form. Each user's record of a creator's rivals is worked out
// when the creator first reaches her, and kept until her standings change.
import { addFloat, float, int, setFloat, setInt } from "../arrays";
import { choose } from "../choice/choose";
import { BATCH, batchGain, batchPay, entrantGains, entrantPays, entrantScores, serveEntrant } from "../choice/entrant";
import { CUTOFF, FIELD_BYTES, NO_SCORE, setRecord, stayingPull, TIE_CHANCE } from "../choice/field";
import { places, satisfactions } from "../choice/rules";
import { listScores, ranks } from "../choice/tile";
import { TILE } from "../shared";
import { hasTies, payWeights, reached, userPay } from "./reached";
import { changedAt, placed, users } from "./standings";
import { shapeLists, tieChance, writeRivals } from "./write-list";

/** Some fields, each a record for each user and one of no weight. And i32 for each record: `placed` when it was made. */
declare const fields: usize;
declare const recordedAt: usize;

const UNKNOWN: f64 = -1;
const stale = memory.data(4 * (BATCH + 1), 64);

/**
 * Pays `choiceRate` times what being chosen earns, and `gainRate` times what the offer adds to welfare. `slot` is the
 * creator's field. Adds `tracked` times each user's pay to `userPay`.
 */
export function payByFormula(
  creator: i32,
  slot: i32,
  scores: usize,
  count: i32,
  rivals: i32,
  choiceRate: f64,
  gainRate: f64,
  tracked: f64,
): f64 {
  const field = fields + <usize>(slot * (users + 1)) * FIELD_BYTES;
  const times = recordedAt + ((<usize>(slot * users)) << 2);
  let total: f64 = 0;
  setInt(reached, count, users);
  for (let first = 0; first < count; first += BATCH) {
    const batch = reached + ((<usize>first) << 2);
    const size = min(BATCH, count - first);
    const staleCount = gatherScores(times, batch, size, scores);
    if (staleCount > 0) renewRecords(field, times, staleCount, creator, rivals);
    if (hasTies) settleTies(field, batch, size, creator);
    serveEntrant(field, batch, size);
    total += choiceRate * batchPay + gainRate * batchGain;
    for (let index = 0; tracked !== 0 && index < size; index++) {
      const pay = choiceRate * float(entrantPays, index) + gainRate * float(entrantGains, index);
      addFloat(userPay, int(batch, index), tracked * pay);
    }
  }
  return total;
}

/** Also lists the users whose records are out of date, and counts them. */
function gatherScores(times: usize, batch: usize, size: i32, scores: usize): i32 {
  const changes = changedAt;
  let count = 0;
  let index = 0;
  do {
    const user = int(batch, index);
    setFloat(entrantScores, index, float(scores, user));
    setInt(stale, count, user);
    count += i32(int(times, user) < int(changes, user));
  } while (++index < size);
  setFloat(entrantScores, size, 0);
  return count;
}

function renewRecords(field: usize, times: usize, count: i32, creator: i32, rivals: i32): void {
  shapeLists(rivals);
  writeRivals(stale, count, creator);
  choose(count);
  for (let column = 0; column < count; column++) {
    const user = int(stale, column);
    const last = (ranks - 1) * TILE + column;
    setRecord(
      field + <usize>user * FIELD_BYTES,
      float(listScores, column),
      stayingPull(column, last),
      rivals < places ? NO_SCORE : float(listScores, last),
      UNKNOWN,
      float(satisfactions, column),
      float(payWeights, user),
    );
    setInt(times, user, placed);
  }
}

/** A tie takes a look at every creator, so its chance is worked out only once there is one. */
function settleTies(field: usize, batch: usize, size: i32, creator: i32): void {
  for (let index = 0; index < size; index++) {
    const user = int(batch, index);
    const score = float(entrantScores, index);
    const record = field + <usize>user * FIELD_BYTES;
    if (score === load<f64>(record, CUTOFF) && load<f64>(record, TIE_CHANCE) === UNKNOWN) {
      store<f64>(record, tieChance(user, creator, score), TIE_CHANCE);
    }
  }
}
