// Each creator's score for each user, and each user's best creators, kept in order as creators change their offers.
import { float, int, setFloat, setInt } from "../arrays";

/** f64 for each user: the scores to place or try. Then such a row for each creator, which is −∞ while she is absent. */
export declare const offer: usize;
export declare const rows: usize;
/** i32 for each user: her K. */
declare const listLengths: usize;
/** For each user, her `depth` best creators as i32, and their scores as f64. */
export declare const topCreators: usize;
export declare const topScores: usize;
/** f64 for each user: her K-th best score, the one after it, and the last that is kept in order. */
export declare const lastShown: usize;
export declare const firstUnshown: usize;
declare const lastKept: usize;
/** i32 for each user: how many offers had been placed when her best creators last changed. */
export declare const changedAt: usize;

export let users: i32 = 0;
export let creators: i32 = 0;
export let depth: i32 = 0;
let rowBytes: usize = 0;
export let placed: i32 = 1;

/** Starts with every creator absent. */
export function setMarket(userCount: i32, creatorCount: i32, kept: i32, bytesPerRow: usize): void {
  users = userCount;
  creators = creatorCount;
  depth = kept;
  rowBytes = bytesPerRow;
  for (let user = 0; user < users; user++) {
    for (let rank = 0; rank < depth; rank++) setRank(user * depth + rank, rank, -Infinity);
    noteChange(user);
  }
}

export function rowOf(creator: i32): usize {
  return rows + <usize>creator * rowBytes;
}

export function placeOffer(creator: i32): void {
  const row = rowOf(creator);
  const scores = offer;
  const kept = lastKept;
  const end = users;
  let user = 0;
  placed++;
  do {
    const before = float(row, user);
    const after = float(scores, user);
    setFloat(row, user, after);
    const least = float(kept, user);
    if ((i32(before >= least) | i32(after >= least)) & i32(before !== after)) rerank(user, creator, after);
  } while (++user < end);
}

function setRank(at: i32, creator: i32, score: f64): void {
  setInt(topCreators, at, creator);
  setFloat(topScores, at, score);
}

/** Her place, or `last` if she has none before it. */
function rankOf(creator: i32, first: i32, last: i32): i32 {
  let at = first;
  while (at < last && int(topCreators, at) !== creator) at++;
  return at;
}

function rerank(user: i32, creator: i32, score: f64): void {
  const first = user * depth;
  const last = first + depth - 1;
  const least = float(topScores, last);
  let at = rankOf(creator, first, last);
  if (int(topCreators, at) === creator || score > least) {
    for (; at > first && float(topScores, at - 1) < score; at--)
      setRank(at, int(topCreators, at - 1), float(topScores, at - 1));
    for (; at < last && float(topScores, at + 1) > score; at++)
      setRank(at, int(topCreators, at + 1), float(topScores, at + 1));
    setRank(at, creator, score);
    if (score < least && depth < creators) refillLast(user, first, last);
  }
  noteChange(user);
}

/** The last kept creator has fallen, so one who was not kept may now be ahead of her. */
function refillLast(user: i32, first: i32, last: i32): void {
  for (let other = 0; other < creators; other++) {
    const score = float(rowOf(other), user);
    if (score > float(topScores, last) && rankOf(other, first, last) === last) setRank(last, other, score);
  }
}

function noteChange(user: i32): void {
  const first = user * depth;
  const k = int(listLengths, user);
  setFloat(lastShown, user, k <= depth ? float(topScores, first + k - 1) : -Infinity);
  setFloat(firstUnshown, user, k < depth ? float(topScores, first + k) : -Infinity);
  setFloat(lastKept, user, float(topScores, first + depth - 1));
  setInt(changedAt, user, placed);
}
