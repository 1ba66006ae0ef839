import { readdir } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { checkKeys } from "@counterplay/checks";
import { COUNTS_KEYS, type Counts, type CountsOptions, parseCounts } from "@counterplay/counts";
import { MAX_FILE_BYTES, type Progress, type Source, TABLE_KEYS, type TableOptions } from "@counterplay/tables";
import { parseMatrix } from "../matrices/parse-matrix.js";
import type { Matrix } from "../matrix.js";
import { ratingsFromCollection } from "../ratings/collection.js";
import { RATINGS_KEYS, type RatingsOptions } from "../ratings/options.js";
import type { Ratings } from "../ratings/ratings.js";
import { asZip } from "../ratings/zip.js";
import { openInput, readInput } from "./read-input.js";

/** Reads a facility's history from a table of times and counts. */
export async function readCounts(path: string, options: CountsOptions<string> = {}): Promise<Counts> {
  checkKeys("readCounts", options, COUNTS_KEYS);
  const [calendar, future] = await Promise.all(
    [options.calendar, options.future].map(async (name) =>
      name === undefined ? undefined : { name, bytes: await readInput(name, MAX_FILE_BYTES) },
    ),
  );
  return parseCounts(await readInput(path, MAX_FILE_BYTES), { ...options, calendar, future, name: path });
}

/** Reads a `.npy` file or a table of numbers. */
export async function readMatrix(path: string, options: TableOptions = {}): Promise<Matrix> {
  checkKeys("readMatrix", options, TABLE_KEYS);
  return parseMatrix(await readInput(path, MAX_FILE_BYTES), { ...options, name: path });
}

/** Reads a ratings file, or a folder or zip that holds one. The result is named after the last part of the path. */
export async function readRatings(
  path: string,
  options: RatingsOptions<string> = {},
  onProgress?: Progress,
): Promise<Ratings> {
  checkKeys("readRatings", options, RATINGS_KEYS);
  const [itemFile, userFile] = await Promise.all(
    [options.itemFile, options.userFile].map((file) => (file === undefined ? undefined : openInput(file))),
  );
  const named = { ...options, itemFile, userFile, name: basename(resolve(path)) };
  const paths = await filesIn(path);
  if (paths)
    return ratingsFromCollection({ name: path, paths, open: (file) => openInput(join(path, file)) }, named, onProgress);

  const source = await openInput(path);
  const zip = await asZip(source);
  if (zip) return ratingsFromCollection(zip, named, onProgress);
  const folder = dirname(path);
  const open = async (file: string): Promise<Source> =>
    file === basename(path) ? source : openInput(join(folder, file));
  return ratingsFromCollection(
    { name: path, paths: (await filesIn(folder)) ?? [], open },
    named,
    onProgress,
    basename(path),
  );
}

/** Whatever is wrong with a path that cannot be listed, `readInput` will say. */
function filesIn(folder: string): Promise<string[] | undefined> {
  return readdir(folder).catch(() => undefined);
}
