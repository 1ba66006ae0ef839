import { checkNumber } from "@counterplay/checks";
import type { Rng } from "@counterplay/rng";
import type { Matrix } from "../../matrix.js";
import type { Embeddings } from "../embeddings.js";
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
  const { users, items, dimensions } = pairs.shape;
  const tastes =
    settings.tastes && dimensions > 0 ? learnTastes(pairs, settings.tastes, rng.child("start"), training) : undefined;
  const sizes = countPairs(pairs.items, items, training.hidden);
  const most = sizes.reduce((largest, size) => Math.max(largest, size), 1);
  const model = { users: widen(users, dimensions, tastes?.users), items: widen(items, dimensions, tastes?.items) };
  setLastColumn(model.items, (item) => sizes[item] / most);
  return weighPopularity(model, settings.popularity);
}

/** A model with no columns for tastes, which is quick to rank with. */
export function popularityModel(pairs: Pairs, hidden: Uint8Array, rng: Rng): Embeddings {
  return learnModel({ ...pairs, shape: { ...pairs.shape, dimensions: 0 } }, POPULARITY_ALONE, rng, { hidden });
}

/** Changes the model in place, and returns it. */
export function weighPopularity(model: Embeddings, weight: number): Embeddings {
  setLastColumn(model.users, () => weight);
  return model;
}

function setLastColumn({ rows, columns, values }: Matrix, value: (row: number) => number): void {
  for (let row = 0; row < rows; row++) values[(row + 1) * columns - 1] = value(row);
}

function widen(rows: number, dimensions: number, tastes?: Matrix): Matrix {
  const columns = dimensions + 1;
  const values = new Float32Array(rows * columns);
  for (let row = 0; tastes && row < rows; row++) {
    for (let at = 0; at < dimensions; at++) values[row * columns + at] = tastes.values[row * tastes.columns + at];
  }
  return { rows, columns, values };
}
