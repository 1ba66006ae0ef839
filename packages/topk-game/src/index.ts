export type { Incentive, IncentiveMix, LeverOptions, ShownList } from "@counterplay/ranked-lists";
export {
  checkRules,
  type IncentiveName,
  incentiveNames,
  type NoiseName,
  noiseFloor,
  noiseNames,
  type RuleOptions,
} from "@counterplay/ranked-lists";
export type { Creators } from "./catalogues.js";
export { checkIncentive } from "./check-incentive.js";
export type { TopKGame } from "./game.js";
export { checkMarketSize, type MarketSize } from "./limits.js";
export { createMarket, type Market, type MarketOptions, topKGame } from "./market.js";
export { poaBound, smoothness } from "./poa-bound.js";
export type { Relevance, RelevanceMatrix, RelevanceRows } from "./relevance.js";
export type { Shortlists } from "./shortlists.js";
export * from "./theory/index.js";
