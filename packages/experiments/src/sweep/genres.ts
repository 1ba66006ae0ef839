import type { Profile } from "@counterplay/finite-game";
import { evenly, genresOrNone, itemsAt, itemsMade, tally } from "../audit/choices.js";
import type { Model } from "./inputs.js";
import type { Metrics } from "./job.js";

/** Each genre's share of what was made, and of the optimum. An item with several is split equally among them. */
export function genreMetrics(
  { genres = [] }: Model,
  catalogues: readonly number[][],
  actionCounts: readonly number[][],
  optimum: Profile,
): Metrics {
  const itemGenres = genres.map(genresOrNone);
  const names = [...new Set(itemGenres.flat())].sort();
  const sides = { made: itemsMade(actionCounts, catalogues), optimum: evenly([itemsAt(optimum, catalogues)]) };
  return Object.fromEntries(
    Object.entries(sides).flatMap(([side, choices]) => {
      const shares = tally([choices], (item) => itemGenres[item]);
      return names.map((name) => [`${side}:${name}`, shares.get(name) ?? 0]);
    }),
  );
}
