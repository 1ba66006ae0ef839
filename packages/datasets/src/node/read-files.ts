import { readdir } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { checkKeys, InputError } from "@counterplay/checks";
import type { Progress } from "@counterplay/tables";
import { MAX_FILE_BYTES, type Source, TABLE_KEYS, type TableOptions } from "@counterplay/tables";
import type { Counts } from "../counts/counts.js";
import { COUNTS_KEYS, type CountsOptions } from "../counts/options.js";
import { parseCounts } from "../counts/parse-counts.js";
import { parseMatrix } from "../matrices/parse-matrix.js";
import type { Matrix } from "../matrix.js";
import { ratingsFromCollection } from "../ratings/collection.js";
import { RATINGS_KEYS, type RatingsOptions } from "../ratings/options.js";
import type { Ratings } from "../ratings/ratings.js";
import { isZip, openZip } from "../ratings/zip.js";
import { readInput } from "./read-input.js";

/** Reads a facility's history from a table of times and counts. */
export async function readCounts(path: string, options: CountsOptions = {}): Promise<Counts> {
  checkKeys("readCounts", options, COUNTS_KEYS);
  return parseCounts(await readInput(path, MAX_FILE_BYTES), { ...options, name: path });
}

/** Reads a `.npy` file or a table of numbers. */
export async function readMatrix(path: string, options: TableOptions = {}): Promise<Matrix> {
  checkKeys("readMatrix", options, TABLE_KEYS);
  return parseMatrix(await readInput(path, MAX_FILE_BYTES), { ...options, name: path });
}

/** Reads a ratings file, gzipped or not, or a folder or zip that holds one. The result is named after the last part of the path. */
export async function readRatings(
  path: string,
  options: RatingsOptions<string> = {},
  onProgress?: Progress,
): Promise<Ratings> {
  checkKeys("readRatings", options, RATINGS_KEYS);
  const [itemFile, userFile] = await Promise.all(
    [options.itemFile, options.userFile].map((file) => (file === undefined ? undefined : load(file))),
  );
  const named = { ...options, itemFile, userFile, name: basename(resolve(path)) };
  const paths = await filesIn(path);
  if (paths)
    return ratingsFromCollection({ name: path, paths, open: (file) => load(join(path, file)) }, named, onProgress);

  const source = await load(path);
  if (isZip(source.bytes)) return ratingsFromCollection(await openZip(source), named, onProgress);
  const folder = dirname(path);
  const open = async (file: string): Promise<Source> => (file === basename(path) ? source : load(join(folder, file)));
  return ratingsFromCollection(
    { name: path, paths: (await filesIn(folder)) ?? [], open },
    named,
    onProgress,
    basename(path),
  );
}

async function load(path: string): Promise<Source & { bytes: Uint8Array }> {
  const bytes = await readInput(path, MAX_FILE_BYTES);
  return { name: path, bytes: /\.gz$/i.test(path) ? gunzip(bytes, path) : bytes };
}

function gunzip(bytes: Uint8Array, file: string): Uint8Array {
  try {
    // A gzip file ends with its unpacked size, modulo 4 GB, so most that are too large need not be unpacked.
    const statedSize = new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true);
    if (statedSize > MAX_FILE_BYTES) throw new RangeError("Too large");
    return gunzipSync(bytes, { maxOutputLength: MAX_FILE_BYTES, chunkSize: 1 << 20 });
  } catch {
    const problem = `This gzip file is damaged, or holds more than ${MAX_FILE_BYTES / 1e9} GB.`;
    throw new InputError(`${problem} Fetch it again, or use a smaller part of it.`, { file });
  }
}

/** Whatever is wrong with a path that cannot be listed, `readInput` will say. */
function filesIn(folder: string): Promise<string[] | undefined> {
  return readdir(folder).catch(() => undefined);
}
