import { checkKeys, InputError } from "@counterplay/checks";
import type { Matrix } from "../matrix.js";
import { isZip } from "../ratings/zip.js";
import { blameGarbledText } from "../table/garbled.js";
import { TABLE_KEYS, type TableOptions } from "../table/table.js";
import { matrixFromTable } from "./from-table.js";
import { isNpy, parseNpy } from "./npy.js";

/** Reads a `.npy` file, whose values may share memory with `bytes`, or a table. `name` is the file's name in messages. */
export async function parseMatrix(
  bytes: Uint8Array,
  options: TableOptions & { readonly name: string },
): Promise<Matrix> {
  checkKeys("parseMatrix", options, ["name", ...TABLE_KEYS]);
  const { name } = options;
  if (isNpy(bytes)) return parseNpy(bytes, name);
  if (isZip(bytes) || /\.npy$/i.test(name)) {
    throw new InputError("This is not a .npy file. Save one array with numpy.save, or as CSV.", { file: name });
  }
  return matrixFromTable({ name, bytes }, options).catch(blameGarbledText);
}
