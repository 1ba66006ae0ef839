// A field of rivals, summed up for each user as all that one more item needs to know of them under Gumbel noise.
import { float, int, setFloat, setInt } from "../arrays";
import { choose } from "../choice/choose";
import { listPay, places, satisfactions, totalPulls } from "../choice/rules";
import { creators, users, weights } from "../market";
import { point } from "../relaxation";
import { TILE } from "../shared";
import { assignSlots, slotCount } from "../slots";
import { findTile } from "./evaluate";
import { lastPlacedEntry, listPlaces, listScores, prepareLists } from "./lists";
import { keyOfScore } from "./rows";
import { tieChance } from "./ties";

/** For each user, the f64 below. */
export declare const field: usize;
export const FIELD_BYTES = 48;
export const BEST = 0;
/** The pull of the K − 1 rivals who stay on the list. */
export const STAYING_PULL = 8;
/** The score to beat, and the chance of a place for one who equals it. */
export const CUTOFF = 16;
export const TIE_CHANCE = 24;
export const SATISFACTION = 32;
export const WEIGHT = 40;

/** i32 for each user: the key of her cutoff. */
export declare const cutoffKeys: usize;

export let fieldWelfare: f64 = 0;

export const NO_SCORE: f64 = -1e300;

function setField(user: i32, best: f64, stayingPull: f64, cutoff: f64, chance: f64, satisfaction: f64): void {
  const record = field + <usize>user * FIELD_BYTES;
  store<f64>(record, best, BEST);
  store<f64>(record, stayingPull, STAYING_PULL);
  store<f64>(record, cutoff, CUTOFF);
  store<f64>(record, chance, TIE_CHANCE);
  store<f64>(record, satisfaction, SATISFACTION);
  store<f64>(record, float(weights, user), WEIGHT);
  setInt(cutoffKeys, user, keyOfScore(cutoff));
  fieldWelfare += float(weights, user) * satisfaction;
}

/** The field is the played items, with one creator left out. */
export function faceRivals(): void {
  assignSlots(places - creators);
  prepareLists(places);
  fieldWelfare = 0;
  if (slotCount === 0) {
    for (let user = 0; user < users; user++) setField(user, NO_SCORE, 0, NO_SCORE, 0, 0);
    return;
  }
  for (let first = 0; first < users; first += TILE) {
    const count = findTile(first);
    choose(count);
    for (let user = 0; user < count; user++) {
      const best = float(listScores, user);
      const total = float(totalPulls, user);
      if (creators <= places) {
        setField(first + user, best, total, NO_SCORE, 0, 0);
        continue;
      }
      const last = lastPlacedEntry(user);
      const stayingPull = total - float(listPay, last) / int(listPlaces, last);
      setField(
        first + user,
        best,
        stayingPull,
        float(listScores, last),
        tieChance(user, last),
        float(satisfactions, user),
      );
    }
  }
}

/** Sets each user's f64 in `point` to the score at which K equal items would satisfy her as the played ones do. */
export function levelWithPlayed(noiseFloor: f64): void {
  assignSlots(places - creators);
  prepareLists(places);
  for (let first = 0; first < users; first += TILE) {
    const count = findTile(first);
    choose(count);
    for (let user = 0; user < count; user++) {
      setFloat(point, first + user, float(satisfactions, user) - noiseFloor);
    }
  }
}

/** The field is, for each user, K items whose score is her f64 in `point`. Returns its welfare. */
export function faceLevels(noiseFloor: f64): f64 {
  fieldWelfare = 0;
  for (let user = 0; user < users; user++) {
    const level = float(point, user);
    setField(user, level, places - 1, level, 0, level + noiseFloor);
  }
  return fieldWelfare;
}
