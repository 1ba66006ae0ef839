export type { Creators } from "./catalogues.js";
export { checkIncentive } from "./check-incentive.js";
export { noiseFloor } from "./choice/user-outcome.js";
export type { TopKGame } from "./game.js";
export type { Incentive, ShownList } from "./incentive.js";
export { checkMarketSize, type MarketSize } from "./limits.js";
export { createMarket, type Market, type MarketOptions, topKGame } from "./market.js";
export { poaBound, smoothness } from "./poa-bound.js";
export type { Relevance, RelevanceMatrix, RelevanceRows } from "./relevance.js";
export {
  checkRules,
  type IncentiveName,
  incentiveNames,
  type NoiseName,
  noiseNames,
  type RuleOptions,
} from "./rules.js";
export type { Shortlists } from "./shortlists.js";
export * from "./theory/index.js";
