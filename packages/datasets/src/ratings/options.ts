import { type Column, type Source, TABLE_KEYS, type TableOptions } from "@counterplay/tables";
import type { Ratings } from "./ratings.js";

/** What is not given is worked out from the file, or done without. `File` is a path in `readRatings`. */
export interface RatingsOptions<File = Pick<Source, "name" | "bytes">> extends TableOptions {
  readonly userColumn?: Column;
  readonly itemColumn?: Column;
  /** The ratings, or the counts. */
  readonly ratingColumn?: Column;
  /** The lowest and highest possible rating. Rows with other values are left out. */
  readonly scale?: Ratings["scale"];
  /** True for plays, clicks or purchases, and false for ratings. */
  readonly implicit?: boolean;
  /** A table with a row for each item, which may give its title, genres and creator. */
  readonly itemFile?: File;
  /** In the item file, or else in the log. */
  readonly creatorColumn?: Column;
  /** A table with a row for each user. */
  readonly userFile?: File;
  /** In the user file, or else in the log. */
  readonly segmentColumn?: Column;
}

export const RATINGS_KEYS = [
  "userColumn",
  "itemColumn",
  "ratingColumn",
  "scale",
  "implicit",
  "itemFile",
  "creatorColumn",
  "userFile",
  "segmentColumn",
  ...TABLE_KEYS,
] as const;
