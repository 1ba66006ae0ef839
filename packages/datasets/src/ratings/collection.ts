import { InputError, quote } from "@counterplay/checks";
import type { Named, Progress, Source } from "@counterplay/tables";
import { fileName } from "./file-name.js";
import { ratingsFromTable } from "./from-table.js";
import { RELEASES } from "./movielens.js";
import type { RatingsOptions } from "./options.js";
import type { RatingsPlan } from "./plan.js";
import type { Ratings } from "./ratings.js";
import { withMovies } from "./read-list.js";

const RATINGS_FILES = [...new Set(RELEASES.map(({ ratings }) => ratings))];
/** From the likeliest to hold the ratings. RecBole keeps them in `.inter`. */
const TABLE_NAMES = [/\.inter$/i, /(?<!readme|licen[cs]e)\.(csv|tsv|dat|txt)$/i, /\.(parquet|jsonl|ndjson|xlsx|gz)$/i];

/** A folder or a zip archive. */
export interface Collection {
  readonly name: string;
  readonly paths: readonly string[];
  open(path: string): Promise<Source>;
}

/** Reads the ratings at `path`, with titles and genres if a MovieLens list of movies lies beside them. */
export async function ratingsFromCollection(
  collection: Collection,
  how: RatingsPlan | Named<RatingsOptions>,
  onProgress?: Progress,
  path: string = findRatings(collection),
): Promise<Ratings> {
  const ratings = await ratingsFromTable({ ...(await collection.open(path)), onProgress }, how);
  const beside = (name: string): string => path.slice(0, -fileName(path).length) + name;
  const release = RELEASES.find(
    ({ ratings, movies }) => ratings === fileName(path) && collection.paths.includes(beside(movies)),
  );
  return release ? withMovies(ratings, release, await collection.open(beside(release.movies))) : ratings;
}

export function findRatings({ name, paths }: Collection): string {
  const visible = paths.filter((path) => /^[^.]/.test(fileName(path)));
  const known = visible.filter((path) => RATINGS_FILES.includes(fileName(path)));
  const tables =
    [known, ...TABLE_NAMES.map((name) => visible.filter((path) => name.test(path)))].find(
      (found) => found.length > 0,
    ) ?? [];
  if (tables.length === 1) return tables[0];
  const problem =
    tables.length === 0
      ? `Found no ${RATINGS_FILES.join(", ")} or other table here.`
      : `Several files could hold the ratings, such as ${quote(tables[0])} and ${quote(tables[1])}.`;
  throw new InputError(`${problem} Give the ratings file itself.`, { file: name });
}
