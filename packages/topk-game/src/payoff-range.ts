import type { Game } from "@counterplay/finite-game";
import { type Levers, noiseFloor, type Rules } from "@counterplay/ranked-lists";
import type { LoadedMarket } from "./scorers/scorer.js";

type Range = Game["payoffRange"];

export function payoffRange({ engine, costs }: LoadedMarket, { parts, leaveBelow = 0 }: Levers, weight: number): Range {
  let [min, max] = [0, 0];
  for (const { rules, rate } of parts) {
    const each = rangeForOneUser(engine.scoreRange, rules);
    min += weight * rate * each.min;
    max += weight * rate * each.max;
  }
  const dearest = costs?.reduce((most, cost) => Math.max(most, cost)) ?? 0;
  return { min: min - dearest, max: Math.max(max, leaveBelow) };
}

/** The engine's range of scores includes 0, so this one does too: a creator may go unchosen. */
function rangeForOneUser({ min, max }: Range, rules: Rules): Range {
  const { incentive, engagementShare: share } = rules;
  const mostEngagement = max + noiseFloor(rules);
  if (share !== undefined) return { min: share * min, max: share * mostEngagement + 1 - share };
  if (typeof incentive === "string") return { min, max: max - min };
  const own = incentive.payRange ?? { min, max: Math.max(1, mostEngagement) };
  return { min: Math.min(0, own.min), max: Math.max(0, own.max) };
}
