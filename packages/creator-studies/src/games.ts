// All but the audit, so that a program or thread that never audits does not wait for the charts to load.
export * from "./game-file/index.js";
export type { CreatorCatalogue, PluginLearner } from "./names/catalogue.js";
export { resolveIncentive } from "./names/incentives.js";
export { type LearnerDealer, type Learners, optionsTakenBy, resolveLearners } from "./names/learners.js";
export * from "./simulate/index.js";
export { type Anarchy, solveGame } from "./solve-game.js";
export { genreMetrics } from "./trial/choices.js";
export { learnModel, type Model } from "./trial/model.js";
export {
  describePlatform,
  type MarketTerms,
  marketTerms,
  type Platform,
  type PlatformSource,
} from "./trial/platform.js";
export { drawTrial, type MarketSource, type Trial } from "./trial/trial.js";
