export { BACKWARD, BY_CHOICE, MARGINAL, SHAPLEY, TILE } from "../assembly/shared.js";
export { type Chooser, loadChooser } from "./choice/chooser.js";
export { noiseFloor, type UserOutcome, userOutcome } from "./choice/user-outcome.js";
export type { Incentive, ShownList } from "./incentive.js";
export { loadKernels as loadListKernels } from "./kernels.generated.js";
export { checkLevers, type IncentiveMix, LEVER_KEYS, type LeverOptions, type Levers } from "./levers.js";
export { LARGEST_NUMBER, MOST_CREATORS } from "./limits.js";
export { checkLiveSize, type LiveLists, type LiveMarket, loadLiveLists } from "./live/live-lists.js";
export {
  checkRules,
  type IncentiveName,
  incentiveNames,
  type NoiseName,
  needsQuadrature,
  noiseNames,
  type RuleOptions,
  type Rules,
  shapleyRules,
} from "./rules.js";
export { readWeights } from "./weights.js";
