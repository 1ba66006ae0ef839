import { allBytes, detectTable, notUtf8, plainName, readRows, type Source } from "@counterplay/tables";
import { plainId } from "./id-index.js";
import type { Ratings } from "./ratings.js";

/** The files of one MovieLens release, and how its list of movies is written. */
export interface Release {
  readonly ratings: string;
  readonly movies: string;
  /** Absent if the list is a CSV file. The older lists quote nothing, and may be Latin-1. */
  readonly separator?: string;
}

export const RELEASES: readonly Release[] = [
  { ratings: "ratings.dat", movies: "movies.dat", separator: "::" },
  { ratings: "u.data", movies: "u.item", separator: "|" },
  { ratings: "ratings.csv", movies: "movies.csv" },
];

/** What the flags at the end of a row of `u.item` stand for. The flag before them means "unknown". */
const FLAGGED_GENRES = (
  "Action Adventure Animation Children's Comedy Crime Documentary Drama Fantasy " +
  "Film-Noir Horror Musical Mystery Romance Sci-Fi Thriller War Western"
).split(" ");

/** Adds titles and genres. An item that is not listed gets its id for a title. */
export async function withMovies(ratings: Ratings, release: Release, list: Source): Promise<Ratings> {
  const { separator } = release;
  // 1M and 10M give a Latin-1 and a UTF-8 list one name, so only the bytes can tell.
  const encoding = isUtf8(await allBytes(list)) ? "utf-8" : "latin1";
  if (encoding === "latin1" && separator === undefined) throw notUtf8(list.name);
  const source = { ...list, encoding, literalQuotes: separator !== undefined };
  const table = await detectTable(source, { separator });
  const header = table.header?.map(plainName);
  const id = header?.findIndex((name) => /^(movie|item)?id$/.test(name)) ?? 0;
  const title = header?.indexOf("title") ?? 1;
  const genres = header?.findIndex((name) => /^genres?$/.test(name)) ?? 2;
  if (Math.min(id, title, genres) < 0 || table.width < 3) {
    return withNote(ratings, `${release.movies} was not used: it lacks a movieId, title or genres column.`);
  }

  const movies = new Map<string, { title: string; genres: string[] }>();
  await readRows(source, table, (cells) => {
    const named =
      release.movies === "u.item"
        ? FLAGGED_GENRES.filter((_, flag) => cells[table.width - FLAGGED_GENRES.length + flag] === "1")
        : cells[genres].split("|").map((genre) => genre.trim());
    movies.set(plainId(cells[id]), {
      title: cells[title],
      genres: named.filter((genre) => genre !== "" && genre !== "(no genres listed)"),
    });
  });
  const listed = ratings.itemIds.map((item) => movies.get(item));
  const unlisted = listed.filter((movie) => !movie).length;
  const noted = unlisted
    ? withNote(ratings, `${release.movies} does not list ${unlisted} of the rated items.`)
    : ratings;
  if (unlisted === listed.length) return noted;
  return {
    ...noted,
    titles: listed.map((movie, item) => movie?.title || ratings.itemIds[item]),
    genres: listed.map((movie) => movie?.genres ?? []),
  };
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function withNote(ratings: Ratings, note: string): Ratings {
  return { ...ratings, notes: [...ratings.notes, note] };
}
