import type { CreatorCatalogue, Learners, MarketTerms, PlatformSource, Scale } from "@counterplay/creator-markets";
import type { ParameterValues } from "@counterplay/creator-markets/parameters";
import type { LearnerOptions } from "@counterplay/no-regret-learners";
import type { Incentive } from "@counterplay/topk-game";

export type AuditSource = PlatformSource;
export type { Scale };

type Shared = Pick<
  ParameterValues,
  "creators" | "sampledUsers" | "catalogueSize" | "beta" | "noise" | "rounds" | "trials" | "dimensions"
>;

/** `parameters` describes the options that are not listed here. */
export interface AuditOptions extends LearnerOptions, Partial<Shared> {
  /** Catalogues hold only items with this many ratings. Default 10, or fewer if that would leave under 50 items. */
  readonly minRatings?: number;
  /** The list lengths to compare (K). Default 1, 3 and 5. */
  readonly k?: readonly number[];
  /** The ways of paying to compare, today's first. Default engagement, exposure, backward and, if graded, marginal. */
  readonly incentives?: readonly (string | Incentive)[];
  /** Take ratings for clicks, or embeddings for scores with no scale. Default: as the source looks. */
  readonly implicit?: boolean;
  /**
   * An item is relevant to a user from this predicted rating up.
   * Default: three quarters up the scale, or graded for implicit feedback and real creators.
   */
  readonly threshold?: number;
  /** Use the predicted rating's place on the scale, from 0 to 1, as relevance. Excludes `threshold`. */
  readonly graded?: boolean;
  /** The lowest and highest rating. Default: the ratings' own, or 1 to 5 for embeddings. */
  readonly scale?: Scale;
  /** Score the model by cross-validation with this many folds. Default: one held-out split. */
  readonly folds?: number;
  /** Default exp3. */
  readonly learner?: Learners;
  readonly catalogue?: CreatorCatalogue;
  /** Whether to repeat the audit with other thresholds and numbers of creators. Default true. */
  readonly sensitivity?: boolean;
  /** Whether to play with creators who can make anything as well. Default true. */
  readonly newContent?: boolean;
  readonly seed?: number;
}

/** The options as they were used. What does not apply is null. A learner's defaults are left out. */
export interface AuditSettings extends LearnerOptions, Shared, MarketTerms {
  readonly k: readonly number[];
  readonly incentives: readonly string[];
  readonly scale: Scale;
  readonly folds: number | null;
  readonly learner: string;
  readonly sensitivity: boolean;
  readonly newContent: boolean;
  readonly seed: number;
}

export interface AuditProgress {
  readonly stage: "training" | "playing";
  /** How much of this stage is done, from 0 to 1. */
  readonly fraction: number;
}
