import { checkKeys } from "@counterplay/checks";
import { type Detection, isPlan, type Named, type Progress } from "@counterplay/tables";
import { findRatings, ratingsFromCollection } from "./collection.js";
import { ratingsFromTable } from "./from-table.js";
import { RATINGS_KEYS, type RatingsOptions } from "./options.js";
import { planRatingsTable, type RatingsPlan } from "./plan.js";
import type { Ratings } from "./ratings.js";
import { asZip } from "./zip.js";

/** Works out from the first rows how to read a table of ratings, or a zip that holds one. */
export async function planRatings(bytes: Uint8Array, options: Named<RatingsOptions>): Promise<Detection<RatingsPlan>> {
  const { name } = checkKeys("planRatings", options, ["name", ...RATINGS_KEYS]);
  const zip = await asZip({ name, bytes });
  return planRatingsTable(zip ? await zip.open(findRatings(zip)) : { name, bytes }, options);
}

/** Reads ratings by a plan, or with the options of `planRatings`. */
export async function parseRatings(
  bytes: Uint8Array,
  how: RatingsPlan | Named<RatingsOptions>,
  onProgress?: Progress,
): Promise<Ratings> {
  const { name } = isPlan(how) ? how.options : checkKeys("parseRatings", how, ["name", ...RATINGS_KEYS]);
  const zip = await asZip({ name, bytes });
  return zip ? ratingsFromCollection(zip, how, onProgress) : ratingsFromTable({ name, bytes, onProgress }, how);
}
