import type { Trial } from "@counterplay/creator-markets";
import { deviationPayoffs, type Profile } from "@counterplay/finite-game";
import type { TopKGame } from "@counterplay/topk-game";
import { flatRollup, maxIndex, mean, sort, sum } from "d3-array";
import { payoffsFor } from "./settling.js";
import type { Move } from "./types.js";

const MOVES_SHOWN = 10;
/** A smaller share of welfare is rounding. */
const LEAST_GAIN = 1e-9;

/** A change from one item to another, with what it adds to users' welfare and to the creator's pay. */
export interface ItemMove {
  readonly from: number;
  readonly to: number;
  /** Shares of today's welfare and of today's budget. */
  readonly gain: number;
  readonly payChange: number;
}

/** For each real creator who could help users by changing alone, the change that helps them most. */
export function helpfulMoves(trial: Trial<TopKGame>, today: Profile, paying: TopKGame): ItemMove[] {
  const { k, beta, noise } = paying;
  const marginal = trial.game({ k, beta, noise, incentive: "marginal" });
  const payoffs = payoffsFor(paying);
  const welfare = paying.evaluate(today, payoffs);
  const budget = sum(payoffs, Math.abs) || 1;
  return trial.catalogues.flatMap((items, creator) => {
    if (items.length === 1) return [];
    const added = deviationPayoffs(marginal, today, creator);
    const best = maxIndex(added);
    const gain = (added[best] - added[today[creator]]) / welfare;
    if (!(gain > LEAST_GAIN)) return [];
    const payChange = (deviationPayoffs(paying, today, creator)[best] - payoffs[creator]) / budget;
    return { from: items[today[creator]], to: items[best], gain, payChange };
  });
}

/** The moves that help most over all trials. One that a trial did not choose counts there as no gain. */
export function bestMoves(
  trials: readonly (readonly ItemMove[])[],
  itemName: (item: number) => string,
  creatorName: (item: number) => string,
): Move[] {
  const pooled = flatRollup(
    trials.flat(),
    (alike) => ({
      ...alike[0],
      gain: sum(alike, ({ gain }) => gain) / trials.length,
      payChange: mean(alike, ({ payChange }) => payChange) as number,
    }),
    ({ to }) => to,
  ).map(([, move]) => move);
  return sort(pooled, ({ gain }) => -gain)
    .filter(({ from }, rank, all) => all.findIndex((move) => move.from === from) === rank)
    .slice(0, MOVES_SHOWN)
    .map((move) => ({ creator: creatorName(move.from), ...move, from: itemName(move.from), to: itemName(move.to) }));
}
