import type { Interval } from "@counterplay/statistics";
import type { AuditSettings } from "./options.js";

export type * from "./options.js";
export type { Interval };

/** One trial of one setting, with creators who learn. Welfare is per user. */
export interface TrialScore {
  /** Averaged over the rounds. */
  readonly welfare: number;
  /** The relevance of the best item on a user's list, which is welfare without choice noise. From a sample of rounds. */
  readonly bestRelevance: number;
  /** The best welfare that the search found. */
  readonly optimum: number;
  /** No choice of items has more welfare than this. */
  readonly upperBound: number;
}

/** One trial of one setting, once creators have settled. Welfare is per user. */
export interface SettledScore {
  readonly welfare: number;
  /** The relevance of a user's best item. With a threshold, it is the share of users who see something relevant. */
  readonly bestRelevance: number;
  /** The same two figures for the best choice of items that is known. */
  readonly optimum: number;
  readonly optimumRelevance: number;
  /** The most that a creator could gain by any other item, as a share of a creator's mean pay. */
  readonly gap: number;
  /** False where best responses did not come to rest, so that the figures are averages over no-regret play. */
  readonly pure: boolean;
}

/** Some of the users, and the mean relevance of their best items. */
export interface UserGroup {
  /** Of all users. */
  readonly share: number;
  readonly settled: number;
  readonly atOptimum: number;
  /** The share of `atOptimum` that they go without. It is negative for those who gain. */
  readonly lost: number;
  /** The confidence interval for `atOptimum` less `settled`. Null with one trial. */
  readonly shortfall: Interval | null;
}

/** How settled creators share the budget. */
export interface Incomes {
  readonly creators: number;
  /** From the best-paid creator's down. With over 200 creators, only those of evenly spaced ranks. */
  readonly shares: readonly number[];
  readonly topShare: number;
  /** The best income over the worst, in the median trial and in the least even one. Null if the worst is nothing. */
  readonly spread: number | null;
  readonly widestSpread: number | null;
  /** How many creators earn nothing. */
  readonly earningNothing: number;
}

/** One setting once creators have settled. Figures are means over the trials. */
export interface SettledResult {
  readonly welfarePerUser: number;
  /** The share lost of the best welfare found, and of its upper bound. Null if nothing is relevant to anyone. */
  readonly lost: Interval | null;
  /** Half the 95% interval that chance leaves around `lost`. Null with one trial. */
  readonly margin: number | null;
  /** The largest of any trial. */
  readonly gap: number;
  /** How many trials reached no pure equilibrium. */
  readonly cycling: number;
  readonly bestRelevance: number;
  /** From the users whom the optimum serves worst to those whom it serves best. */
  readonly fifths: readonly UserGroup[];
  /** The platform's own segments or else groups of tastes, which are named by three items that they like. */
  readonly segments: readonly (UserGroup & { readonly name: string })[];
  readonly incomes: Incomes;
  readonly trials: readonly SettledScore[];
}

/** One trial of one setting, with creators who can make anything. Welfare is per user. */
export interface ContentScore {
  /** Where they rest, or else averaged over the later rounds. */
  readonly welfare: number;
  /** The best that was found by climbing from there. */
  readonly optimum: number;
  /** The most that a creator is found to gain by a small step at the end, as a share of a creator's mean pay. */
  readonly gap: number;
  readonly rests: boolean;
}

export interface ContentResult {
  readonly creators: number;
  readonly welfarePerUser: number;
  /** The share lost of the best welfare found, so the true loss is at least this. */
  readonly lost: number;
  /** The largest of any trial. */
  readonly gap: number;
  /** In how many trials creators did not come to rest. */
  readonly cycling: number;
  readonly trials: readonly ContentScore[];
}

/** A real creator's change from her most popular item to another, while everyone else stays. */
export interface Move {
  readonly creator: string;
  readonly from: string;
  readonly to: string;
  /** What users gain, as a share of today's welfare, and what she does, as a share of the budget. */
  readonly gain: number;
  readonly payChange: number;
}

export interface Advice {
  readonly incentive: string;
  /** What it is measured against: today's way of paying or, if that is the one advised, its closest rival. */
  readonly over: string;
  /** In settled creators' welfare, as a share, with its confidence interval. */
  readonly gain: Interval & { readonly mean: number };
}

/** Why no way of paying is advised. */
export type Obstacle =
  | "too-little-data"
  | "nothing-relevant"
  | "all-served"
  | "one-incentive"
  | "one-trial"
  | "too-small"
  | "unclear"
  | "depends-on-k"
  | "depends-on-content";

/** The audit of settled creators again, with another threshold or another number of creators. */
export interface Variation {
  readonly creators: number;
  readonly threshold: number | null;
  readonly trials: number;
  /** Under today's way of paying, over all list lengths, against the best choice found. Null if nothing is relevant. */
  readonly lost: number | null;
  readonly advice: Advice | null;
  readonly obstacle: Obstacle | null;
}

/** A genre's or item's share of what settled creators make, and of the best choice of items. */
export interface Share {
  readonly name: string;
  readonly made: number;
  readonly atOptimum: number;
}

/** One list length under one incentive. Figures are means over the trials. */
export interface AuditResult {
  readonly creators: number;
  readonly k: number;
  readonly beta: number;
  readonly incentive: string;
  /** With real creators: each makes her most popular item. `moves` are listed under the first way of paying. */
  readonly today: { readonly welfarePerUser: number; readonly lost: Interval; readonly moves: readonly Move[] } | null;
  readonly settled: SettledResult;
  /** Null if it was not asked for, or the model has no space of tastes. */
  readonly newContent: ContentResult | null;
  /** This, `pota`, `spread`, `bestRelevance`, `trials` and `trajectory` are the figures of creators who learn. */
  readonly welfarePerUser: number;
  readonly optimumPerUser: Interval;
  /** The price of total anarchy, certified: found optimum ÷ welfare to upper bound ÷ welfare. Null without welfare. */
  readonly pota: Interval | null;
  /** The lowest and highest single trial. For `pota` these are of its low end. */
  readonly spread: { readonly welfarePerUser: Interval; readonly pota: Interval | null };
  /** See `TrialScore`. */
  readonly bestRelevance: number;
  /** What a list of irrelevant items scores through choice noise alone: beta · ln K, if it is Gumbel noise. */
  readonly noiseFloor: number;
  /** Theorem 3's limit on the price of anarchy, or null outside its terms. */
  readonly bound: number | null;
  readonly trials: readonly TrialScore[];
  /** Empty if the source has no genres. An item with several counts equally towards each. */
  readonly genres: readonly Share[];
  /** For each of `genres`, its share made less its share at the optimum, in each trial. */
  readonly genreGaps: readonly (readonly number[])[];
  readonly mostMade: readonly Share[];
  /** Welfare per user in the stretch of play that ends at `round`, with the lowest and highest trial. */
  readonly trajectory: readonly (Interval & { readonly round: number; readonly welfare: number })[];
}

export interface Audit {
  readonly data: {
    readonly name: string;
    readonly synthetic: boolean;
    readonly users: number;
    readonly items: number;
    /** How many of them creators can make. */
    readonly knownItems: number;
    /** Distinct pairs of a user and an item. Null for embeddings. */
    readonly ratings: number | null;
    /** How many the source names, if any. */
    readonly creators: number | null;
    readonly segments: number | null;
    readonly notes: readonly string[];
  };
  readonly model: {
    readonly kind: "ratings" | "implicit";
    /** NDCG@10 on held-out implicit feedback, and that of ranking by popularity. What does not apply is null. */
    readonly ndcg: number | null;
    readonly popularityNdcg: number | null;
    /** The error on held-out ratings. */
    readonly rmse: number | null;
    /** The same for user and item biases alone. */
    readonly baselineRmse: number | null;
    /** False if training found no tastes, so that the model ranks items alike for all users. */
    readonly personalised: boolean | null;
    /** The share of items with fewer than five ratings. */
    readonly rarelyRated: number | null;
    /** The mean over user–item pairs, from a sample: with a threshold, the share of pairs that are relevant. */
    readonly meanRelevance: number;
  };
  readonly settings: AuditSettings;
  /** By rising K, then in the order of the incentives. */
  readonly results: readonly AuditResult[];
  readonly advice: Advice | null;
  /** Null if there is advice. */
  readonly obstacle: Obstacle | null;
  readonly variations: readonly Variation[];
}
