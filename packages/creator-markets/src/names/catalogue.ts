import type { ContentLearner, ContentLearnerSetting } from "@counterplay/content-game";
import type { Learner, LearnerOptions, LearnerSetting } from "@counterplay/no-regret-learners";
import type { Incentive } from "@counterplay/topk-game";

/** A `LearnerFactory` that may also take some of the learner options. */
export interface PluginLearner<Setting = LearnerSetting, Made = Learner> {
  (setting: Setting, options?: LearnerOptions): Made;
  /** The options that it reads. Giving it any other is an error. */
  readonly takes?: readonly (keyof LearnerOptions)[];
}

/** The same for creators who make new content. */
export type PluginContentLearner = PluginLearner<ContentLearnerSetting, ContentLearner>;

/** Your own learners and incentives by name. The default is what plug-ins have supplied. */
export interface CreatorCatalogue {
  readonly learners?: Readonly<Record<string, PluginLearner>>;
  readonly contentLearners?: Readonly<Record<string, PluginContentLearner>>;
  readonly incentives?: Readonly<Record<string, Incentive>>;
}
