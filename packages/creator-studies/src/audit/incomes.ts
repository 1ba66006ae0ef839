import { average } from "@counterplay/statistics";
import { sum } from "d3-array";
import type { Incomes } from "./types.js";

/** A share of the budget below this is rounding. */
const NOTHING = 1e-9;

/** Thousands of creators' shares make the same curve as this many. */
const MOST_RANKS = 200;

/** From each trial's pay for each creator. */
export function summariseIncomes(trials: readonly (readonly number[])[]): Incomes {
  // A trial in which nobody is paid has no shares.
  const paying = trials.filter((payoffs) => payoffs.some(Boolean));
  const ranked = (paying.length > 0 ? paying : trials).map((payoffs) => {
    const budget = sum(payoffs, Math.abs) || 1;
    return payoffs.map((pay) => pay / budget).sort((first, second) => second - first);
  });
  const spreads = ranked.map((shares) => {
    const least = shares[shares.length - 1];
    return least > NOTHING ? shares[0] / least : Infinity;
  });
  const rising = Array.from(Float64Array.from(spreads).sort(), (spread) => (spread < Infinity ? spread : null));
  const shares = ranked[0].map((_, rank) => average(ranked.map((trial) => trial[rank])));
  return {
    creators: shares.length,
    shares: shares.filter((_, rank) => rank % Math.ceil(shares.length / MOST_RANKS) === 0),
    topShare: shares[0],
    spread: rising[rising.length >> 1],
    widestSpread: rising[rising.length - 1],
    earningNothing: average(ranked.map((trial) => trial.filter((share) => share <= NOTHING).length)),
  };
}
