import type { Sized } from "../size.js";
import { contentGame, exactGame, gambitGame, marketGame, relevanceMatrix } from "./games.js";
import type { Input } from "./input.js";
import { countsTable, ratingsTable } from "./tables.js";

/** Twelve cells of a creator game. */
function sweepSpec(rounds: number, trials: Sized): Input {
  const grid = { population: "trend", delta: 0.3, creators: [5, 10, 20], k: [1, 2, 3, 5], rounds };
  return ({ size }) => JSON.stringify({ version: 1, trials: trials[size], grid: [grid] });
}

export const inputs: Readonly<Record<string, Input>> = {
  "binary.npy": relevanceMatrix("binary"),
  "graded.npy": relevanceMatrix("graded"),
  "binary-2.json": marketGame("binary.npy", 2),
  "binary-10.json": marketGame("binary.npy", 10),
  "binary-40.json": marketGame("binary.npy", 40),
  "binary-1000.json": marketGame("binary.npy", 1000),
  "binary-weighted.json": marketGame("binary.npy", 10, { weighted: true }),
  "graded-2.json": marketGame("graded.npy", 2),
  "graded-10.json": marketGame("graded.npy", 10),
  "graded-40.json": marketGame("graded.npy", 40),
  "graded-1000.json": marketGame("graded.npy", 1000),
  "graded-weighted.json": marketGame("graded.npy", 10, { weighted: true }),
  "content-10.json": contentGame(10),
  "content-100.json": contentGame(100),
  "asymmetric.json": exactGame({ small: 3, large: 6 }),
  "symmetric.json": exactGame({ small: 4, large: 12 }, { symmetric: true }),
  "random.nfg": gambitGame,
  "ratings.csv": ratingsTable,
  "counts.csv": countsTable({ small: 60, large: 730 }),
  // Ten thousand rows, or a million.
  "long-counts.csv": countsTable({ small: 35, large: 3473 }),
  "sweep.json": sweepSpec(5000, { small: 1, large: 16 }),
  "tiny-jobs.json": sweepSpec(10, { small: 10, large: 200 }),
};
