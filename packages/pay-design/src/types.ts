import type { Audit, AuditOptions, AuditSettings, Policy } from "@counterplay/creator-studies";
import type { Interval } from "@counterplay/statistics";
import type { Incentive } from "@counterplay/topk-game";

export const SHARED_OPTIONS = [
  "implicit",
  "threshold",
  "graded",
  "scale",
  "dimensions",
  "minRatings",
  "creators",
  "catalogueSize",
  "sampledUsers",
  "beta",
  "noise",
  "trials",
  "seed",
  "catalogue",
] as const;

/** The options that are not listed here are the audit's. */
export interface DesignOptions extends Pick<AuditOptions, (typeof SHARED_OPTIONS)[number]> {
  /** Today's way of paying. Default engagement. */
  readonly current?: string | Incentive;
  /** The most pay that may move on the day of the switch, as a share of the budget. Default 0.1. */
  readonly maxMoved?: number;
  /** The ways that may be mixed in. Default marginal, backward, shapley, engagement and exposure. */
  readonly incentives?: readonly (string | Incentive)[];
  /** The list length (K). Default 5. */
  readonly k?: number;
  /** For the check with creators who learn by trial and error. Default local-search, for 500 rounds. */
  readonly learner?: AuditOptions["learner"];
  readonly learningRate?: number;
  readonly rounds?: number;
}

/** The options as they were used. `incentives` has today's first. */
export interface DesignSettings extends Omit<AuditSettings, "k" | "folds" | "sensitivity" | "newContent"> {
  readonly current: string;
  readonly maxMoved: number;
  readonly k: number;
  /** How many creators make new content. `creators` is for the check with catalogues. */
  readonly contentCreators: number;
}

/** A change in welfare as a share of today's, with its 95% confidence interval. */
export interface Gain extends Interval {
  readonly mean: number;
}

export interface FrontierPoint {
  /** Each incentive's share of the budget on the day of the switch. */
  readonly mix: Policy["mix"];
  readonly bonus: NonNullable<Policy["bonus"]> | null;
  /** The policy as an incentive's name. */
  readonly name: string;
  /** On users and in trials that played no part in choosing it. */
  readonly gain: Gain;
  /** Half the sum of the changes in creators' shares of the budget, before anyone reacts. */
  readonly payMoved: number;
}

/** A creator's share of the budget. */
export interface CreatorChange {
  /** A real creator's name, or else the well-known item that her content is most like. */
  readonly name: string;
  readonly today: number;
  readonly onTheDay: number;
  readonly settled: number;
}

export type Point = readonly [x: number, y: number];

/** What else comes of the recommended policy. */
export interface Effects {
  /** The gain of the fifth of the held-out users who are served worst today. */
  readonly worstFifth: Gain;
  /** From the one who loses most once all have settled. Real creators' are means, and others' from the first trial. */
  readonly creators: readonly CreatorChange[];
  /** The largest share of her own income that any creator loses, in the mean trial. */
  readonly largestLoss: { readonly onTheDay: number; readonly settled: number };
  /** The gain if creators choose among existing items, and if they learn by trial and error. */
  readonly withCatalogues: Gain;
  readonly withLearning: Gain;
}

/** Tastes along the two directions in which they differ most, in the first trial. */
export interface TasteMap {
  readonly users: readonly Point[];
  readonly before: readonly Point[];
  /** Empty if no change is recommended. */
  readonly after: readonly Point[];
}

/** Adaptive re-weighting at one tuning. */
export interface Reweighting {
  readonly alpha: number;
  /** Weights stay between this and its reciprocal. */
  readonly clip: number;
  readonly gain: Gain;
  readonly payMoved: number;
}

export interface Design {
  readonly data: Audit["data"];
  readonly settings: DesignSettings;
  /** How many users the creators see, and how many others the gains are measured on. */
  readonly users: { readonly seen: number; readonly heldOut: number };
  /** How many policies were tried. */
  readonly tried: number;
  /** By rising pay moved, from no change. */
  readonly frontier: readonly FrontierPoint[];
  readonly recommended: FrontierPoint | null;
  /** Null with no recommendation. */
  readonly effects: Effects | null;
  /** The rival at its best within `maxMoved`, if any tuning is, and at its best with no limit. */
  readonly reweighting: { readonly withinLimit: Reweighting | null; readonly best: Reweighting };
  readonly map: TasteMap;
}

export interface DesignProgress {
  readonly stage: "training" | "searching" | "checking";
  /** How much of this stage is done, from 0 to 1. */
  readonly fraction: number;
}
