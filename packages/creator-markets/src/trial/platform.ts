import { InputError, mention, phrase } from "@counterplay/checks";
import { type Embeddings, predictionRange, type Ratings } from "@counterplay/datasets";
import { checkMarketSize } from "@counterplay/topk-game";
import { checkParameter, parameters } from "../parameters.js";
import { defaultMinRatings, FEWEST_TO_LEARN_FROM, knownItems, ratingCounts } from "./known-items.js";

export type Scale = Ratings["scale"];

const STARS = { min: 1, max: 5 };
/** Implicit relevance is a share of the user's best score. */
const SHARES = { min: 0, max: 1 };
/** Past this many real creators, users are shown items from their shortlists alone. */
export const MOST_DENSE_CREATORS = 100;
const BEST_KNOWN = 500;

/** Feedback to learn a relevance model from, or a model that is already trained. */
export type PlatformSource =
  { readonly ratings: Ratings } | { readonly embeddings: Embeddings; readonly name?: string };

/** What is known of a source before training. It has no text, so it is cheap to send to a worker. */
export interface Platform {
  readonly kind: "ratings" | "implicit";
  readonly users: number;
  readonly items: number;
  /** Of the predictions that become relevance. */
  readonly scale: Scale;
  /** How many users each item has, unless the source is embeddings. */
  readonly counts?: Int32Array;
  /** Where the source names creators: how many, and each item's or −1. */
  readonly creators?: { readonly count: number; readonly of: Int32Array };
}

/** How a platform becomes a market. */
export interface MarketTerms {
  readonly creators: number;
  readonly catalogueSize: number;
  /** Null for embeddings. */
  readonly minRatings: number | null;
  /** Null for graded relevance. */
  readonly threshold: number | null;
  /** How many users a trial plays on. */
  readonly sampledUsers: number;
}

interface PlatformOptions {
  readonly implicit?: boolean;
  readonly scale?: Scale;
  readonly threshold?: unknown;
}

export function describePlatform(
  source: PlatformSource,
  { implicit, scale, threshold }: PlatformOptions = {},
): Platform {
  const withScale = (isImplicit: boolean, own: Scale): Pick<Platform, "kind" | "scale"> =>
    isImplicit ? { kind: "implicit", scale: SHARES } : { kind: "ratings", scale: scale ?? own };
  if ("embeddings" in source) {
    const { users, items } = source.embeddings;
    const isImplicit = implicit ?? (!scale && typeof threshold !== "number" && !predictsStars(source.embeddings));
    return { ...withScale(isImplicit, STARS), users: users.rows, items: items.rows };
  }
  const { kind, userIds, itemIds, creators } = source.ratings;
  return {
    ...withScale(kind === "implicit" || implicit === true, source.ratings.scale),
    users: userIds.length,
    items: itemIds.length,
    counts: ratingCounts(source.ratings),
    creators: creators && { count: creators.names.length, of: creators.of },
  };
}

/** A model of ratings overshoots the scale a little at both ends, whereas other scores lie around 0 or far above. */
function predictsStars(embeddings: Embeddings): boolean {
  const { min, max } = predictionRange(embeddings);
  const middle = (min + max) / 2;
  return middle >= 2 && middle <= STARS.max && max >= threeQuartersUp(STARS) && max <= 2 * STARS.max;
}

/** Fills in the defaults, and refuses a market that could not be played. `threshold` is null to ask for grades. */
export function marketTerms(platform: Platform, given: Partial<MarketTerms>): MarketTerms {
  const { kind, scale, counts, creators: own } = platform;
  // With hundreds of real creators, any threshold leaves everybody served.
  const usualThreshold = kind === "implicit" || own ? null : threeQuartersUp(scale);
  const threshold = given.threshold === undefined ? usualThreshold : given.threshold;
  if (threshold !== null && (counts || kind === "implicit")) checkThreshold(threshold, scale);
  if (!counts && given.minRatings !== undefined) {
    throw new InputError(phrase`${mention("minRatings")} is for ratings, and embeddings have none. Leave it out.`);
  }
  const minRatings = counts ? (given.minRatings ?? defaultMinRatings(counts)) : null;
  const items = openItems(platform, minRatings).length;
  const mostCreators = Math.min(own?.count ?? Infinity, parameters.creators.max);
  const creators = Math.min(mostCreators, checkParameter("creators", given.creators ?? (own && mostCreators)));
  const catalogueSize = Math.min(items, checkParameter("catalogueSize", given.catalogueSize));
  const sampledUsers = Math.min(platform.users, checkParameter("sampledUsers", given.sampledUsers));
  const terms = { creators, catalogueSize, minRatings, threshold, sampledUsers };
  checkMarketSize({ items: denseItems(platform, terms), users: sampledUsers, creators, graded: threshold === null });
  return terms;
}

/** At most how many items have a score for every user in a trial. */
export function denseItems({ items, creators: own }: Platform, { creators, catalogueSize }: MarketTerms): number {
  return own && creators > MOST_DENSE_CREATORS ? 1 : Math.min(items, creators * catalogueSize);
}

export function hasTooLittleData({ counts }: Platform): boolean {
  return counts !== undefined && counts.reduce((total, count) => total + count, 0) < FEWEST_TO_LEARN_FROM;
}

/** The items that are known well enough to be in a catalogue. */
export function openItems({ counts, items }: Platform, minRatings: number | null): Int32Array {
  return counts ? knownItems(counts, minRatings ?? 0) : Int32Array.from({ length: items }, (_, item) => item);
}

/** The most popular of those, by which a reader can tell one taste from another. */
export function bestKnownItems(platform: Platform, minRatings: number | null): Int32Array {
  const { counts } = platform;
  const open = openItems(platform, minRatings);
  return counts ? open.sort((first, second) => counts[second] - counts[first]).slice(0, BEST_KNOWN) : open;
}

/** The default threshold. */
export function threeQuartersUp({ min, max }: Scale): number {
  // Rounded, so that a scale of 32-bit tenths does not give a threshold of 0.7750000003725290.
  return Number((min + 0.75 * (max - min)).toPrecision(7));
}

function checkThreshold(threshold: number, scale: Scale): void {
  if (threshold > scale.min && threshold <= scale.max) return;
  throw new InputError(
    phrase`${mention("threshold")} must be above ${scale.min} and at most ${scale.max}, the ends of the scale, not ${threshold}. Try ${threeQuartersUp(scale)}.`,
  );
}
