import { isAbsolute, join } from "node:path";
import { readGame, readIncentive } from "@counterplay/creator-markets/node";
import { downloadDataset, readInput, readMatrix, readRatings } from "@counterplay/datasets/node";
import type { SweepSources } from "../../sweep/sources.js";
import type { SweepSpec } from "../../sweep/spec.js";

const MOST_BYTES = 16 * 2 ** 20;

async function readText(file: string): Promise<string> {
  return new TextDecoder().decode(await readInput(file, MOST_BYTES));
}

/** Reads and checks a spec file. */
export async function readSweep(file: string): Promise<SweepSpec> {
  const { parseSweep } = await import("../../sweep/check.js");
  return parseSweep(await readText(file), { file });
}

/** Reads what a spec names from disk, with paths relative to `folder`. */
export function fileSources(folder = "."): Required<SweepSources> {
  const locate = (path: string): string => (isAbsolute(path) ? path : join(folder, path));
  const read: Required<SweepSources>["ratings"] = (path, { itemFile, ...reading } = {}) =>
    readRatings(path, { ...reading, itemFile: itemFile && locate(itemFile) });
  return {
    ratings: (path, reading) => read(locate(path), reading),
    dataset: async (name, reading) => read(await downloadDataset(name), reading),
    matrix: (path) => readMatrix(locate(path)),
    game: (path) => readGame(locate(path)),
    policy: (path) => readIncentive(path, folder),
    async scenario(path) {
      const { parseScenario } = await import("@counterplay/forecast-studies");
      return parseScenario(await readText(locate(path)), { file: locate(path) });
    },
  };
}
