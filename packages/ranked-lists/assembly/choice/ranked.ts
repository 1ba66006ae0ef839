// Backward rewarding and Shapley pay: each step down a list is paid, at its rank's worth, to every item above it.
import { float, int, setFloat, setInt } from "../arrays";
import { SHAPLEY, TILE } from "../shared";
import { choose } from "./choose";
import { listPay, payScheme, places, runnersUp, satisfactions } from "./rules";
import { listPlaces, listScores, ranks, setRanks } from "./tile";

/** f64 for each rank from 1: what a user of 0/1 relevance gains from that hit. */
declare const hitWorths: usize;

/** Shows a user every number of hits in turn. It overwrites the tile. */
export function findHitWorths(): void {
  const lines = ranks;
  setRanks(2);
  let before: f64 = 0;
  for (let hits = 0; hits <= places; hits++) {
    const leaders = hits > 0 ? hits : places;
    setFloat(listScores, 0, hits > 0 ? 1 : 0);
    setInt(listPlaces, 0, leaders);
    setFloat(listScores, TILE, 0);
    setInt(listPlaces, TILE, places - leaders);
    choose(1);
    setFloat(hitWorths, hits, float(satisfactions, 0) - before);
    before = float(satisfactions, 0);
  }
  setRanks(lines);
}

/** For ranks from 1 to K. */
export function worthOf(rank: i32): f64 {
  return payScheme === SHAPLEY ? 1 / <f64>rank : float(hitWorths, rank);
}

export function payByRank(count: i32): void {
  for (let user = 0; user < count; user++) {
    let below = float(runnersUp, user);
    let rank = places;
    let pay: f64 = 0;
    for (let entry = (ranks - 1) * TILE + user; entry >= 0; entry -= TILE) {
      const taken = int(listPlaces, entry);
      const score = taken > 0 ? float(listScores, entry) : below;
      pay += inline.always(worthOf(rank)) * (score - below);
      setFloat(listPay, entry, pay * taken);
      below = score;
      rank -= taken;
    }
  }
}
