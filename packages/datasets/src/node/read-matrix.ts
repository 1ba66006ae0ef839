import { checkKeys } from "@counterplay/checks";
import { MAX_FILE_BYTES } from "../limits.js";
import { parseMatrix } from "../matrices/parse-matrix.js";
import type { Matrix } from "../matrix.js";
import { TABLE_KEYS, type TableOptions } from "../table/table.js";
import { readInput } from "./read-input.js";

/** Reads a `.npy` file or a table of numbers. */
export async function readMatrix(path: string, options: TableOptions = {}): Promise<Matrix> {
  checkKeys("readMatrix", options, TABLE_KEYS);
  return parseMatrix(await readInput(path, MAX_FILE_BYTES), { ...options, name: path });
}
