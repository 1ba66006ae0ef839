// A state machine for each user. It reads a profile from the last creator to the first, and its state is her list so
// far. There are far fewer lists than profiles, and each one's outcome is worked out once.
import { float, int, setFloat, setInt } from "@counterplay/ranked-lists/assembly/arrays";
import { choose } from "@counterplay/ranked-lists/assembly/choice/choose";
import { payLists } from "@counterplay/ranked-lists/assembly/choice/pay";
import { listPay, satisfactions } from "@counterplay/ranked-lists/assembly/choice/rules";
import { listLength, listPlaces, listScores } from "@counterplay/ranked-lists/assembly/choice/tile";
import { TILE } from "@counterplay/ranked-lists/assembly/shared";
import { creators } from "../market";
import {
  actionCodes,
  actionScores,
  admit,
  CUTOFF,
  ENTRIES,
  listCount,
  SIZE,
  STAGE,
  STATE,
  scoreOf,
  startLists,
} from "./partial-lists";

/** i32 for each creator and one more: the number of her first action. And i32 for each action: its creator. */
declare const firstActions: usize;
declare const actionOwners: usize;
/** i32: one line of states for each creator, with one for each user. */
export declare const states: usize;
/** i32 at a state plus an action: the next state or, after the first creator, the position of an outcome. */
export declare const moves: usize;
/** f64 for each outcome: every creator's pay, and then the welfare. */
export declare const outcomes: usize;
/** i32: the lists reached after each creator, in the order of their states. */
declare const reachedLists: usize;

const tileWeights = memory.data(TILE * 8, 64);

let moveCount: i32 = 0;
let outcomeCount: i32 = 0;

export function actionCount(creator: i32): i32 {
  return int(firstActions, creator + 1) - int(firstActions, creator);
}

/** Adds the machine of the user whose `actionScores` are in place, and returns her first state, or −1 past a limit. */
export function addMachine(weight: f64, mostLists: i32, mostMoves: i32, hashBits: i32): i32 {
  const start = moveCount;
  let first = 0;
  let end = 1;
  let radix: u64 = 1;
  setInt(reachedLists, 0, <i32>startLists(hashBits));
  for (let creator = creators - 1; creator >= 0; creator--) {
    const actions = actionCount(creator);
    const width = creator > 0 ? actionCount(creator - 1) : creators + 1;
    let nextState = creator > 0 ? moveCount + (end - first) * actions : outcomeCount;
    setCodes(creator, radix);
    for (const last = end; first < last; first++) {
      if (listCount + actions > mostLists || moveCount + actions > mostMoves) return -1;
      for (let action = int(firstActions, creator), stop = action + actions; action < stop; action++) {
        const next = inline.always(admit(<usize>int(reachedLists, first), action));
        if (load<i32>(next, STAGE) !== creator) {
          store<i32>(next, creator, STAGE);
          store<i32>(next, nextState, STATE);
          setInt(reachedLists, end++, <i32>next);
          nextState += width;
        }
        setInt(moves, moveCount++, load<i32>(next, STATE));
      }
    }
    radix *= actions + 1;
  }
  for (let column = 0; column < TILE; column++) setFloat(tileWeights, column, weight);
  for (; first < end; first += TILE) addOutcomes(reachedLists + ((<usize>first) << 2), min(TILE, end - first), weight);
  return start;
}

/** Actions that the user scores alike get one code, so that their lists are one. */
function setCodes(creator: i32, radix: u64): void {
  const first = int(firstActions, creator);
  for (let action = first; action < int(firstActions, creator + 1); action++) {
    let twin = first;
    while (float(actionScores, twin) !== float(actionScores, action)) twin++;
    store<u64>(actionCodes + ((<usize>action) << 3), radix * (twin - first + 1));
  }
}

/** Shows a tile of finished lists to the user, as if each were another user's. */
function addOutcomes(lists: usize, count: i32, weight: f64): void {
  for (let column = 0; column < count; column++) {
    for (let rank = 0; rank < listLength; rank++) {
      setFloat(listScores, rank * TILE + column, scoreOf(<usize>int(lists, column), rank));
      setInt(listPlaces, rank * TILE + column, 1);
    }
  }
  choose(count);
  payLists(tileWeights, count);
  for (let column = 0; column < count; column++, outcomeCount += creators + 1) {
    const list = <usize>int(lists, column);
    const size = load<i32>(list, SIZE);
    let above = 0;
    while (scoreOf(list, above) > load<f64>(list, CUTOFF)) above++;
    const tieChance = <f64>(listLength - above) / <f64>(size - above);
    for (let place = 0; place < size; place++) {
      const pay =
        place < above ? float(listPay, place * TILE + column) : tieChance * float(listPay, above * TILE + column);
      setFloat(outcomes, outcomeCount + int(actionOwners, int(list + ENTRIES, place)), pay);
    }
    setFloat(outcomes, outcomeCount + creators, weight * float(satisfactions, column));
  }
}
