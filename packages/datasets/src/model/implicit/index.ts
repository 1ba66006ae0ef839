import { checkKeys } from "@counterplay/checks";
import type { Rng } from "@counterplay/rng";
import { between } from "../../progress.js";
import type { Embeddings } from "../embeddings.js";
import type { FactoriseOptions } from "../factorise.js";
import type { RatingTable } from "../rating-table.js";
import { checkSettings, type ImplicitSettings, learnModel, popularityModel } from "./model.js";
import { mean, ndcgScorer } from "./ndcg.js";
import { checkPairs, holdOut, type Pairs } from "./pairs.js";
import { chooseSettings } from "./settings.js";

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

const SCORED_USERS = 10_000;
/** About how much of the work is the search for settings. */
const SEARCH_SHARE = 0.5;

/** Chooses settings and trains without a fifth of the pairs, and scores the ranking of that fifth. */
export function heldOutRanking(table: RatingTable, rng: Rng, options: FactoriseOptions = {}): HeldOutRanking {
  checkKeys("heldOutRanking", options, ["dimensions", "onProgress"]);
  const pairs = checkPairs(table, options.dimensions);
  const hidden = holdOut(pairs, rng.child("held out"));
  const { model, settings } = chooseAndLearn(pairs, hidden, rng, options);
  const score = ndcgScorer(pairs, hidden, SCORED_USERS, rng.child("users"));
  const ndcg = mean(score(model));
  const popularityNdcg = mean(score(popularityModel(pairs, hidden)));
  return { ndcg, popularityNdcg, personalised: settings.tastes !== undefined, settings };
}

/** Learns tastes and a popularity term from all the pairs. */
export function factoriseImplicit(table: RatingTable, rng: Rng, options: ImplicitOptions = {}): Embeddings {
  checkKeys("factoriseImplicit", options, ["dimensions", "settings", "onProgress"]);
  if (options.settings) checkSettings(options.settings);
  const pairs = checkPairs(table, options.dimensions);
  return chooseAndLearn(pairs, new Uint8Array(pairs.values.length), rng, options).model;
}

function chooseAndLearn(
  pairs: Pairs,
  hidden: Uint8Array,
  rng: Rng,
  options: ImplicitOptions,
): { model: Embeddings; settings: ImplicitSettings } {
  const { onProgress } = options;
  const searched = options.settings ? 0 : SEARCH_SHARE;
  const search = { hidden, onProgress: between(onProgress, 0, searched) };
  const settings = options.settings ?? chooseSettings(pairs, rng.child("settings"), search);
  const model = learnModel(pairs, settings, rng, { hidden, onProgress: between(onProgress, searched, 1) });
  onProgress?.(1);
  return { model, settings };
}
