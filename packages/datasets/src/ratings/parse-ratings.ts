import { checkKeys } from "@counterplay/checks";
import { ratingsFromCollection } from "./collection.js";
import { ratingsFromTable } from "./from-table.js";
import { RATINGS_KEYS, type RatingsOptions } from "./options.js";
import type { Ratings } from "./ratings.js";
import { isZip, openZip } from "./zip.js";

/** Reads a delimited user/item/rating file, or a zip that holds one. `name` is the file's name in messages. */
export async function parseRatings(
  bytes: Uint8Array,
  options: RatingsOptions & { readonly name: string },
): Promise<Ratings> {
  checkKeys("parseRatings", options, ["name", ...RATINGS_KEYS]);
  const source = { name: options.name, bytes };
  return isZip(bytes) ? ratingsFromCollection(await openZip(source), options) : ratingsFromTable(source, options);
}
