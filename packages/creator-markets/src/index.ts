export * from "./game-file/index.js";
export type { CreatorCatalogue, PluginContentLearner, PluginLearner } from "./names/catalogue.js";
export { checkIncentiveName } from "./names/check-incentive.js";
export { resolveIncentive } from "./names/incentives.js";
export {
  type LearnerDealer,
  type Learners,
  nameLearners,
  optionsTakenBy,
  resolveContentLearners,
  resolveLearners,
} from "./names/learners.js";
export {
  grossPay,
  isPolicyName,
  type Policy,
  parsePolicyName,
  payUnder,
  policyName,
  type Today,
  withBonus,
} from "./names/policies.js";
export { drawCatalogues, ownCatalogues } from "./trial/catalogues.js";
export { type Choices, evenly, genreMetrics, genresOrNone, itemsAt, tally } from "./trial/choices.js";
export {
  type ContentSource,
  type ContentTrial,
  drawContentTrial,
  todayAt,
  usersWithTastes,
} from "./trial/content-trial.js";
export { ENOUGH_RATINGS, FEWEST_TO_LEARN_FROM, shareRarelyRated } from "./trial/known-items.js";
export { learnModel, type Model, ratingTable, relevanceRule, sampleUsers } from "./trial/model.js";
export {
  bestKnownItems,
  denseItems,
  describePlatform,
  hasTooLittleData,
  type MarketTerms,
  marketTerms,
  openItems,
  type Platform,
  type PlatformSource,
  type Scale,
  threeQuartersUp,
} from "./trial/platform.js";
export { tastesOf } from "./trial/taste-columns.js";
export { drawTrial, type MarketSource, type PlaySettings, relativeGap, type Trial } from "./trial/trial.js";
