import type { Learner, LearnerOptions, LearnerSetting } from "@counterplay/no-regret-learners";
import type { Incentive } from "@counterplay/topk-game";

/** A `LearnerFactory` that may also take some of the learner options. */
export interface PluginLearner {
  (setting: LearnerSetting, options?: LearnerOptions): Learner;
  /** The options that it reads. Giving it any other is an error. */
  readonly takes?: readonly (keyof LearnerOptions)[];
}

/** Your own learners and incentives by name. The default is what plug-ins have supplied. */
export interface CreatorCatalogue {
  readonly learners?: Readonly<Record<string, PluginLearner>>;
  readonly incentives?: Readonly<Record<string, Incentive>>;
}
