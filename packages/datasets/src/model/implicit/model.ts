import { checkNumber } from "@counterplay/checks";
import type { Rng } from "@counterplay/rng";
import { type Embeddings, withTastes } from "../embeddings.js";
import { countPairs, type Pairs } from "./pairs.js";
import { learnTastes, type TasteSettings, type Training } from "./tastes.js";

export interface ImplicitSettings {
  /** Absent where the model is popularity alone. */
  readonly tastes?: TasteSettings;
  /** What popularity adds to the score of the item with the most users. */
  readonly popularity: number;
}

export const POPULARITY_ALONE: ImplicitSettings = { popularity: 1 };

export function checkSettings(settings: ImplicitSettings): void {
  checkNumber("settings.popularity", settings.popularity, { min: 0, max: 1e6 });
  if (settings.tastes) {
    checkNumber("settings.tastes.unseenWeight", settings.tastes.unseenWeight, { min: 0, max: 1e6 });
    checkNumber("settings.tastes.penalty", settings.tastes.penalty, { above: 0, max: 1e6 });
    checkNumber("settings.tastes.countPower", settings.tastes.countPower, { min: 0, max: 2 });
  }
}

/** Tastes, then one column for popularity. */
export function learnModel(pairs: Pairs, settings: ImplicitSettings, rng: Rng, training: Training): Embeddings {
  const { dimensions } = pairs.shape;
  const tastes =
    settings.tastes && dimensions > 0 ? learnTastes(pairs, settings.tastes, rng.child("start"), training) : undefined;
  const { users, items } = popularityModel(pairs, training.hidden);
  const model = {
    users: withTastes(users, dimensions, tastes?.users),
    items: withTastes(items, dimensions, tastes?.items),
  };
  return weighPopularity(model, settings.popularity);
}

/** One column: each item's users, as a share of the most that any has. */
export function popularityModel({ items, shape }: Pairs, hidden: Uint8Array): Embeddings {
  const sizes = countPairs(items, shape.items, hidden);
  const most = sizes.reduce((largest, size) => Math.max(largest, size), 1);
  return {
    users: { rows: shape.users, columns: 1, values: new Float32Array(shape.users).fill(1) },
    items: { rows: shape.items, columns: 1, values: Float32Array.from(sizes, (size) => size / most) },
  };
}

/** Changes the model in place, and returns it. */
export function weighPopularity(model: Embeddings, weight: number): Embeddings {
  const { rows, columns, values } = model.users;
  for (let row = 1; row <= rows; row++) values[row * columns - 1] = weight;
  return model;
}
