import { firstBytes, type Source, textBytes } from "@counterplay/tables";
import { fileName } from "./file-name.js";
import { isUtf8 } from "./lost-letters.js";
import type { Side } from "./sides.js";

/** The files of one MovieLens release. */
export interface Release {
  readonly ratings: string;
  readonly movies: string;
  readonly users?: string;
}

export const RELEASES: readonly Release[] = [
  { ratings: "ratings.dat", movies: "movies.dat", users: "users.dat" },
  { ratings: "u.data", movies: "u.item", users: "u.user" },
  { ratings: "ratings.csv", movies: "movies.csv" },
];

/** What the flags at the end of a row of `u.item` stand for. */
const FLAGGED_GENRES = (
  "Action Adventure Animation Children's Comedy Crime Documentary Drama Fantasy " +
  "Film-Noir Horror Musical Mystery Romance Sci-Fi Thriller War Western"
).split(" ");

/** One of the older lists of movies or users, which have no header, quote nothing, and may be Latin-1. */
export interface OldList {
  readonly side: Side;
  readonly name: string;
  readonly firstRow: RegExp;
  readonly separator: string;
  readonly header: readonly string[];
  /** The genres that the last columns flag. */
  readonly flags?: readonly string[];
}

const OLD_LISTS: readonly OldList[] = [
  {
    side: "item",
    name: "movies.dat",
    firstRow: /^\d+::.* \(\d{4}\)::\D*$/,
    separator: "::",
    header: ["movieId", "title", "genres"],
  },
  {
    side: "item",
    name: "u.item",
    firstRow: /^\d+\|.* \(\d{4}\)\|.*(\|[01]){19}$/,
    separator: "|",
    header: ["movieId", "title", "release date", "video release date", "IMDb URL", "unknown", ...FLAGGED_GENRES],
    flags: FLAGGED_GENRES,
  },
  {
    side: "user",
    name: "users.dat",
    firstRow: /^\d+::[MF]::\d+::\d+::[^:]+$/,
    separator: "::",
    header: ["userId", "gender", "age", "occupation", "zip code"],
  },
  {
    side: "user",
    name: "u.user",
    firstRow: /^\d+\|\d+\|[MF]\|\D+\|[^|]+$/,
    separator: "|",
    header: ["userId", "age", "gender", "occupation", "zip code"],
  },
];

/** Goes by the first row, or by the name if that row has the list's separator. */
export async function findOldList(source: Source): Promise<OldList | undefined> {
  const [row] = new TextDecoder()
    .decode(await firstBytes(await textBytes(source)))
    .trim()
    .split(/[\r\n]/);
  return OLD_LISTS.find(
    (list) => list.firstRow.test(row) || (list.name === fileName(source.name) && row.includes(list.separator)),
  );
}

/** A list as the table reader needs it. 1M and 10M give a Latin-1 and a UTF-8 list one name, so only the bytes can tell. */
export async function listSource(source: Source): Promise<Source> {
  if (!(await findOldList(source))) return source;
  return { ...source, encoding: (await isUtf8(source)) ? "utf-8" : "latin1", literalQuotes: true };
}
