import type { Rng } from "@counterplay/rng";
import type { Embeddings } from "../embeddings.js";
import { isClearlyPositive } from "../evidence.js";
import { type ImplicitSettings, learnModel, POPULARITY_ALONE, popularityModel, weighPopularity } from "./model.js";
import { mean, ndcgScorer } from "./ndcg.js";
import { countPairs, holdOut, type Pairs, sampleUsers } from "./pairs.js";
import type { TasteSettings, Training } from "./tastes.js";

interface Trial {
  readonly tastes: TasteSettings;
  readonly popularity: number;
  readonly model: Embeddings;
  readonly scores: number[];
}

const SAMPLE_PAIRS = 1_000_000;
/** A larger log is sampled in proportion, so that the settings suit its size. */
const SAMPLE_SHARE = 0.03;
const SCORED_USERS = 4_000;
const PASSES = 4;
const MOST_FITS = 10;
/** Tastes must beat popularity by this factor, so that a lucky order of tied items does not pass for taste. */
const LEAST_GAIN = 1.01;
const POPULARITIES = [0.003, 0.03, 0.1, 0.3, 1];
/** The search multiplies or divides each setting by its factor, for as long as that helps. */
const FACTORS = [
  ["penalty", 1.6],
  ["unseenWeight", 2],
  ["countPower", 2],
] as const;

/** Searches for the settings that best rank a validation fifth of the pairs that are not hidden. */
export function chooseSettings(all: Pairs, rng: Rng, { hidden, onProgress }: Training): ImplicitSettings {
  if (all.shape.dimensions === 0) return POPULARITY_ALONE;
  const pairs = sampleUsers(all, hidden, Math.max(SAMPLE_PAIRS, SAMPLE_SHARE * hidden.length), rng.child("sample"));
  const held = holdOut(pairs, rng.child("split"));
  const score = ndcgScorer(pairs, held, SCORED_USERS, rng.child("users"));
  let fits = 0;
  const attempt = (tastes: TasteSettings, popularity: number): Trial => {
    const model = learnModel(pairs, { tastes, popularity }, rng, { hidden: held, passes: PASSES });
    fits++;
    onProgress?.(fits / MOST_FITS);
    return { tastes, popularity, model, scores: score(model) };
  };
  const withBestPopularity = (trial: Trial): Trial =>
    POPULARITIES.map((popularity) => ({
      ...trial,
      popularity,
      scores: score(weighPopularity(trial.model, popularity)),
    })).reduce(better);

  let best = withBestPopularity(attempt(firstGuess(pairs), 0));
  for (const [name, factor] of FACTORS) {
    const before = best;
    for (const step of [1 / factor, factor]) {
      for (let next = best; next === best && fits < MOST_FITS; best = better(best, next)) {
        const value = best.tastes[name] * step;
        if (name === "countPower" && (value === 0 || value > 1)) break;
        next = attempt({ ...best.tastes, [name]: value }, best.popularity);
      }
      if (best !== before) break;
    }
  }
  const { tastes, popularity, scores } = withBestPopularity(best);
  const gains = score(popularityModel(pairs, held)).map((plain, user) => scores[user] - LEAST_GAIN * plain);
  if (!isClearlyPositive(gains)) return POPULARITY_ALONE;
  // In a sample, each item has fewer users.
  const growth = noiseLevel(all, hidden) / noiseLevel(pairs, new Uint8Array(held.length));
  return { tastes: { ...tastes, penalty: growth * tastes.penalty }, popularity };
}

function better(old: Trial, next: Trial): Trial {
  return mean(next.scores) > mean(old.scores) ? next : old;
}

/** Denser logs need more of both weights. These rules are near the best for MovieLens, Last.fm and Deskdrop. */
function firstGuess({ items, values, shape }: Pairs): TasteSettings {
  const perUser = values.length / shape.users;
  return {
    unseenWeight: 5 * Math.sqrt(perUser / new Set(items).size),
    penalty: 1.25 * Math.sqrt(perUser),
    countPower: values.some((value) => value !== values[0]) ? 0.5 : 0,
  };
}

/** About the largest singular value that chance gives a table of this density. The penalty must hold that back. */
function noiseLevel({ users, items, shape }: Pairs, hidden: Uint8Array): number {
  const rootOfMean = (owners: Int32Array, count: number): number => {
    const sizes = countPairs(owners, count, hidden).filter((size) => size > 0);
    return Math.sqrt(sizes.reduce((sum, size) => sum + size, 0) / sizes.length);
  };
  return rootOfMean(users, shape.users) + rootOfMean(items, shape.items);
}
