export type { Board, Outcome, Placement, Position } from "./board.js";
export { type ContentGame, type ContentOptions, contentGame, type Positions } from "./game.js";
export type { ContentLearner, ContentLearnerFactory, ContentLearnerSetting, Turn } from "./learner.js";
export { contentLearners, gradient, localSearch, type StepOptions } from "./learners.js";
export { type ContentOptimum, type ContentOptimumOptions, findContentOptimum } from "./optimum.js";
export {
  type ContentPlay,
  type ContentPlayOptions,
  type ContentPlayResult,
  playContent,
  startContentPlay,
} from "./play.js";
export { type SettleContentOptions, type SettledContent, settleContent } from "./settle.js";
export { smallStepGap } from "./small-steps.js";
export { randomDirection, stepFrom, type Vectors } from "./vectors.js";
