import type { Profile } from "@counterplay/finite-game";
import { sum } from "d3-array";

const NO_GENRE = ["(no genre)"];

/** Which items were chosen and how often. An item is listed once for each creator who chose it. */
export interface Choices {
  readonly items: Int32Array;
  readonly counts: ArrayLike<number> & Iterable<number>;
}

/** Each creator's item. */
export function itemsAt(profile: Profile, catalogues: readonly number[][]): Int32Array {
  return Int32Array.from(catalogues, (catalogue, creator) => catalogue[profile[creator]]);
}

/** Choices of an item for each creator, which are equally likely and together count as one. */
export function evenly(made: readonly Int32Array[]): Choices {
  const items = Int32Array.from(made.flatMap((each) => [...each]));
  return { items, counts: new Float64Array(items.length).fill(1 / made.length) };
}

function itemsMade(actionCounts: readonly number[][], catalogues: readonly number[][]): Choices {
  const counts = actionCounts.flat();
  return {
    items: Int32Array.from(catalogues.flat().filter((_, index) => counts[index] > 0)),
    counts: Int32Array.from(counts.filter((count) => count > 0)),
  };
}

/** Each key's share of all the choices. An item with several keys is split equally among them. */
export function tally<Key>(choices: readonly Choices[], keysOf: (item: number) => readonly Key[]): Map<Key, number> {
  const total = sum(choices, ({ counts }) => sum(counts));
  const shares = new Map<Key, number>();
  for (const { items, counts } of choices) {
    items.forEach((item, index) => {
      const keys = keysOf(item);
      for (const key of keys) shares.set(key, (shares.get(key) ?? 0) + counts[index] / keys.length / total);
    });
  }
  return shares;
}

export function genresOrNone(genres: readonly string[]): readonly string[] {
  return genres.length > 0 ? genres : NO_GENRE;
}

/** Each genre's share of what was made, and of the optimum. */
export function genreMetrics(
  genres: readonly (readonly string[])[],
  catalogues: readonly number[][],
  actionCounts: readonly number[][],
  optimum: Profile,
): Record<string, number> {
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
