// The lists of a tile of users, which the kernels of this folder turn into choices and pay.
import { int } from "../arrays";
import { TILE } from "../shared";

/** The lists' arrays have one line of TILE entries for each rank. */
export const INT_LINE: usize = TILE * 4;
export const FLOAT_LINE: usize = TILE * 8;

/** i32: how many of the K places an entry takes. */
export declare const listPlaces: usize;
/** f64. */
export declare const listScores: usize;

export let listLength: i32 = 0;
/** How many ranks can take a place. */
export let ranks: i32 = 0;

export function setListShape(k: i32, entries: i32): void {
  listLength = k;
  ranks = min(k, entries);
}

export function setRanks(count: i32): void {
  ranks = count;
}

export function lastPlacedEntry(user: i32): i32 {
  let last = user;
  for (let rank = 1; rank < ranks; rank++) last += TILE * i32(int(listPlaces, rank * TILE + user) > 0);
  return last;
}
