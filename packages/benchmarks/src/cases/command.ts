import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Case } from "../case.js";
import { inputs } from "../inputs/index.js";
import type { Size } from "../size.js";

const lines: [line: string, only?: Size][] = [
  ["--help", "small"],
  ["evaluate graded-2.json --profile 0,1"],
  ["simulate binary-10.json"],
  ["simulate content-10.json"],
  ["simulate content-100.json --rounds 100 --no-optimum"],
  ["optimum random.nfg"],
  ["nash random.nfg"],
  ["nash symmetric.json"],
  ["poa asymmetric.json"],
  ["poa asymmetric.json --concept ce", "small"],
  ["export asymmetric.json --out exported.nfg"],
  ["audit ratings.csv"],
  ["audit ratings.csv --graded --trials 2"],
  ["design ratings.csv --trials 5"],
  ["forecast long-counts.csv"],
  ["backtest counts.csv --slot 5"],
  ["loop linear", "small"],
  ["loop cafeteria", "large"],
  ["sweep sweep.json --threads 1"],
  ["sweep sweep.json --threads 2", "large"],
  ["sweep tiny-jobs.json"],
];

/** Whole processes, start-up included. */
export const commandCases: Case[] = lines.map(([line, only]) => ({
  name: `command ${line}`,
  only,
  async prepare(bench) {
    const words = line.split(" ");
    for (const word of words) if (word in inputs) bench.file(word);
    return {
      run() {
        // A sweep would resume, and so have nothing to do.
        rmSync(join(bench.folder, "counterplay-sweep"), { recursive: true, force: true });
        return bench.command([...words, "--seed", String(bench.seed)]);
      },
    };
  },
}));
