import { checkKeys, InputError } from "@counterplay/checks";
import type { Rng } from "@counterplay/rng";
import type { Embeddings } from "../embeddings.js";
import type { FactoriseOptions } from "../factorise.js";
import type { RatingTable } from "../rating-table.js";
import { type ImplicitSettings, implicitFitter } from "./fit.js";
import { holdOut, mean, ndcgScorer } from "./ndcg.js";
import { checkPairs } from "./pairs.js";
import { chooseSettings, POPULARITY_ALONE } from "./settings.js";

export interface ImplicitOptions extends FactoriseOptions {
  /** As `heldOutRanking` gave them. Without them, they are chosen on a validation split first. */
  readonly settings?: ImplicitSettings;
}

export interface HeldOutRanking {
  /** NDCG@10 on the held-out fifth of the pairs. */
  readonly ndcg: number;
  /** The same for ranking the items by how many users they have. */
  readonly popularityNdcg: number;
  /** False if the chosen model is popularity alone. */
  readonly personalised: boolean;
  readonly settings: ImplicitSettings;
}

/** Chooses settings and trains without a fifth of the pairs, and scores the ranking of that fifth. */
export function heldOutRanking(table: RatingTable, rng: Rng, options: FactoriseOptions = {}): HeldOutRanking {
  checkKeys("heldOutRanking", options, ["dimensions", "onProgress"]);
  if (table.values.length < 100)
    throw new InputError(`${table.values.length} pairs are too few to learn from. Give at least 100.`);
  const pairs = checkPairs(table, options.dimensions);
  const held = holdOut(pairs.values.length, 0.2, rng.child("held out"));
  const settings = chooseSettings(pairs, held, rng.child("settings"), (share) => options.onProgress?.(share / 2));
  const learn = implicitFitter(pairs, held);
  const score = ndcgScorer(pairs, held, 10_000, rng.child("users"));
  const ndcg = mean(score(learn(settings, rng)));
  options.onProgress?.(1);
  return { ndcg, popularityNdcg: mean(score(learn(POPULARITY_ALONE, rng))), personalised: settings.tastes, settings };
}

/** Learns tastes and a popularity term from all the pairs. */
export function factoriseImplicit(table: RatingTable, rng: Rng, options: ImplicitOptions = {}): Embeddings {
  checkKeys("factoriseImplicit", options, ["dimensions", "settings", "onProgress"]);
  const pairs = checkPairs(table, options.dimensions);
  const none = new Uint8Array(pairs.values.length);
  const settings = options.settings ?? chooseSettings(pairs, none, rng.child("settings"));
  return implicitFitter(pairs, none)(settings, rng, options.onProgress);
}
