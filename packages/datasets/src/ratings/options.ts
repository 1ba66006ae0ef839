import { type Column, TABLE_KEYS, type TableOptions } from "@counterplay/tables";
import type { Ratings } from "./ratings.js";

/** Each is worked out from the file unless given. */
export interface RatingsOptions extends TableOptions {
  readonly userColumn?: Column;
  readonly itemColumn?: Column;
  readonly ratingColumn?: Column;
  /** The lowest and highest possible rating. Rows with other values are left out. */
  readonly scale?: Ratings["scale"];
}

export const RATINGS_KEYS = ["userColumn", "itemColumn", "ratingColumn", "scale", ...TABLE_KEYS] as const;
