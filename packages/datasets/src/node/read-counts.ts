import { checkKeys } from "@counterplay/checks";
import type { Counts } from "../counts/counts.js";
import { type CountsOptions, READINGS_KEYS } from "../counts/options.js";
import { parseCounts } from "../counts/parse-counts.js";
import { MAX_FILE_BYTES } from "../limits.js";
import { readInput } from "./read-input.js";

/** Reads a facility's history from a table of times and counts. */
export async function readCounts(path: string, options: CountsOptions = {}): Promise<Counts> {
  checkKeys("readCounts", options, ["slotMinutes", ...READINGS_KEYS]);
  return parseCounts(await readInput(path, MAX_FILE_BYTES), { ...options, name: path });
}
