// Runs all users' machines side by side.
import { int, setInt } from "@counterplay/ranked-lists/assembly/arrays";
import { creators, users } from "../market";
import { actionCount, moves, outcomes, states } from "./machines";

/** For each action of the first creator, f64: every creator's pay, and each action's welfare. */
declare const runPay: usize;
declare const runWelfare: usize;

const CHUNK = 10;
const sums = memory.data(CHUNK * 8, 16);

/** Fills the line of the creator before this one with the states that follow her action. */
export function readAction(creator: i32, action: i32): void {
  for (let from = creator * users, end = from + users; from < end; from++) {
    setInt(states, from - users, int(moves, int(states, from) + action));
  }
}

/** Adds up the users' outcomes for each action of the first creator. */
export function sumOutcomes(): void {
  for (let action = 0; action < actionCount(0); action++) {
    for (let first = 0; first <= creators; first += CHUNK) {
      sumChunk(moves + ((<usize>action) << 2), outcomes + ((<usize>first) << 3), states + ((<usize>users) << 2));
      for (let column = first; column <= min(creators, first + CHUNK - 1); column++) {
        const target =
          column < creators
            ? runPay + ((<usize>(action * creators + column)) << 3)
            : runWelfare + ((<usize>action) << 3);
        store<f64>(target, load<f64>(sums + ((<usize>(column - first)) << 3)));
      }
    }
  }
}

/** Sums past the end of an outcome are not read. */
function sumChunk(actionMoves: usize, columns: usize, end: usize): void {
  let first = f64x2.splat(0);
  let second = first;
  let third = first;
  let fourth = first;
  let fifth = first;
  let state = states;
  do {
    const outcome = columns + ((<usize>int(actionMoves, load<i32>(state))) << 3);
    first = f64x2.add(first, v128.load(outcome));
    second = f64x2.add(second, v128.load(outcome, 16));
    third = f64x2.add(third, v128.load(outcome, 32));
    fourth = f64x2.add(fourth, v128.load(outcome, 48));
    fifth = f64x2.add(fifth, v128.load(outcome, 64));
    state += 4;
  } while (state < end);
  v128.store(sums, first);
  v128.store(sums, second, 16);
  v128.store(sums, third, 32);
  v128.store(sums, fourth, 48);
  v128.store(sums, fifth, 64);
}
