// Works out each user's record of the field that one more item would enter.
import { float, setFloat, setInt } from "@counterplay/ranked-lists/assembly/arrays";
import { choose } from "@counterplay/ranked-lists/assembly/choice/choose";
import { FIELD_BYTES, NO_SCORE, setRecord, stayingPull } from "@counterplay/ranked-lists/assembly/choice/field";
import { places, satisfactions, totalPulls } from "@counterplay/ranked-lists/assembly/choice/rules";
import { lastPlacedEntry, listScores } from "@counterplay/ranked-lists/assembly/choice/tile";
import { TILE } from "@counterplay/ranked-lists/assembly/shared";
import { creators, users, weights } from "../market";
import { point } from "../relaxation";
import { assignSlots, slotCount } from "../slots";
import { findTile } from "./evaluate";
import { prepareLists } from "./lists";
import { keyOfScore } from "./rows";
import { tieChance } from "./ties";

/** A record for each user. */
export declare const field: usize;
/** i32 for each user: the key of her cutoff. */
export declare const cutoffKeys: usize;

export let fieldWelfare: f64 = 0;

function setField(user: i32, best: f64, staying: f64, cutoff: f64, chance: f64, satisfaction: f64): void {
  setRecord(field + <usize>user * FIELD_BYTES, best, staying, cutoff, chance, satisfaction, float(weights, user));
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
      setField(
        first + user,
        best,
        stayingPull(user, last),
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
