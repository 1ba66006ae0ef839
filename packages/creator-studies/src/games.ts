// All but the audit, so that a program or thread that never audits does not wait for the charts to load.
export * from "./game-file/index.js";
export type { CreatorCatalogue, PluginContentLearner, PluginLearner } from "./names/catalogue.js";
export { checkIncentiveName } from "./names/check-incentive.js";
export { resolveIncentive } from "./names/incentives.js";
export {
  type LearnerDealer,
  type Learners,
  optionsTakenBy,
  resolveContentLearners,
  resolveLearners,
} from "./names/learners.js";
export { type Policy, parsePolicyName, policyName } from "./names/policies.js";
export * from "./simulate/index.js";
export { type Anarchy, solveGame } from "./solve-game.js";
export { genreMetrics } from "./trial/choices.js";
export { type ContentSource, type ContentTrial, drawContentTrial } from "./trial/content-trial.js";
export { learnModel, type Model } from "./trial/model.js";
export {
  describePlatform,
  type MarketTerms,
  marketTerms,
  type Platform,
  type PlatformSource,
} from "./trial/platform.js";
export { drawTrial, type MarketSource, relativeGap, type Trial } from "./trial/trial.js";
