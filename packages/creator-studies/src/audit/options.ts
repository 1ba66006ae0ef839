import type { Embeddings, Ratings } from "@counterplay/datasets";
import type { LearnerOptions } from "@counterplay/no-regret-learners";
import type { Incentive, NoiseName } from "@counterplay/topk-game";
import type { CreatorCatalogue } from "../names/catalogue.js";
import type { Learners } from "../names/learners.js";

/** Ratings to learn a relevance model from, or a model that is already trained. */
export type AuditSource = { readonly ratings: Ratings } | { readonly embeddings: Embeddings; readonly name?: string };

export interface Scale {
  readonly min: number;
  readonly max: number;
}

export interface AuditOptions extends LearnerOptions {
  /** How many creators compete (n). Default 10. */
  readonly creators?: number;
  /** How many items each creator can choose from. Default 500, or every item if there are fewer. */
  readonly catalogueSize?: number;
  /** Catalogues hold only items with this many ratings. Default 10, or fewer if that would leave under 50 items. */
  readonly minRatings?: number;
  /** The list lengths to compare (K). Default 1, 3 and 5. */
  readonly k?: readonly number[];
  /** The noise in users' choices. Default 0.1. */
  readonly beta?: number;
  /** The kind of that noise. Default gumbel. */
  readonly noise?: string;
  /** The ways of paying to compare, today's first. Default engagement, exposure, backward and, if graded, marginal. */
  readonly incentives?: readonly (string | Incentive)[];
  /** Rounds of play in a trial (T). Default 1,000. */
  readonly rounds?: number;
  /** How many times to draw new catalogues and play again. Default 10. */
  readonly trials?: number;
  /** An item is relevant to a user from this predicted rating up. Default: three quarters up the scale. */
  readonly threshold?: number;
  /** Use the predicted rating's place on the scale, from 0 to 1, as relevance. Excludes `threshold`. */
  readonly graded?: boolean;
  /** The lowest and highest rating. Default: the ratings' own, or 1 to 5 for embeddings. */
  readonly scale?: Scale;
  /** The size of the trained vectors (d). Default 32. */
  readonly dimensions?: number;
  /** Score the model by cross-validation with this many folds. Default: one held-out split. */
  readonly folds?: number;
  /** Default exp3. */
  readonly learner?: Learners;
  readonly catalogue?: CreatorCatalogue;
  /** Whether to repeat the audit with other thresholds and numbers of creators. Default true. */
  readonly sensitivity?: boolean;
  readonly seed?: number;
}

/** The options as they were used. What does not apply is null. A learner's defaults are left out. */
export interface AuditSettings extends LearnerOptions {
  readonly creators: number;
  readonly catalogueSize: number;
  readonly minRatings: number | null;
  readonly k: readonly number[];
  readonly beta: number;
  readonly noise: NoiseName;
  readonly incentives: readonly string[];
  readonly rounds: number;
  readonly trials: number;
  /** Null for graded relevance. */
  readonly threshold: number | null;
  readonly scale: Scale;
  readonly dimensions: number;
  readonly folds: number | null;
  readonly learner: string;
  readonly sensitivity: boolean;
  readonly seed: number;
}

export interface AuditProgress {
  readonly stage: "training" | "playing";
  /** How much of this stage is done, from 0 to 1. */
  readonly fraction: number;
}
