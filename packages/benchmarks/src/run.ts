import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { checkChoice, checkKeys, InputError, quote } from "@counterplay/checks";
import type { Case } from "./case.js";
import { commandCases } from "./cases/command.js";
import { httpCases } from "./cases/http.js";
import { libraryCases } from "./cases/library.js";
import { playCases } from "./cases/play.js";
import { type Size, sizes } from "./size.js";
import type { BenchRun, Timing } from "./timings.js";
import { openWorkbench, type Workbench } from "./workbench.js";

const cases = [...playCases, ...libraryCases, ...commandCases, ...httpCases];

// A case is repeated until it has had this long, or this many runs.
const ENOUGH_MS = 400;
const MOST_RUNS = 5;

export interface BenchOptions {
  /** The path of the command line's script. */
  readonly script: string;
  /** Keeps the cases whose names contain any of these. */
  readonly filters?: readonly string[];
  readonly size?: Size;
  readonly seed?: number;
  readonly onProgress?: (name: string, fraction: number) => void;
}

export async function runBenchmarks(options: BenchOptions): Promise<BenchRun> {
  checkKeys("runBenchmarks", options, ["script", "filters", "size", "seed", "onProgress"]);
  const { script, seed = 0, onProgress } = options;
  const plan = select(options);
  const timings: Timing[] = [];
  for (const size of new Set(plan.map((step) => step.size))) {
    const folder = mkdtempSync(join(tmpdir(), "counterplay-bench-"));
    const tidy = (): void => rmSync(folder, { recursive: true, force: true });
    process.once("exit", tidy);
    const bench = openWorkbench({ size, seed, folder, script });
    for (const step of plan.filter((step) => step.size === size)) {
      onProgress?.(`${step.name}, ${size}`, timings.length / plan.length);
      timings.push(await time(step, bench));
    }
    await bench.close();
    process.off("exit", tidy);
    tidy();
  }
  const machine = { processor: cpus()[0]?.model ?? "unknown", cores: availableParallelism(), node: process.version };
  return { machine, seed, timings };
}

function select({ filters = [], size }: BenchOptions): (Case & { size: Size })[] {
  if (size !== undefined) checkChoice("size", size, sizes);
  const all = (size ? [size] : sizes).flatMap((size) =>
    cases.filter(({ only = size }) => only === size).map((each) => ({ ...each, size })),
  );
  const matches = ({ name }: Case, filter: string): boolean => name.toLowerCase().includes(filter.toLowerCase());
  const idle = filters.find((filter) => !all.some((each) => matches(each, filter)));
  if (idle !== undefined) {
    throw new InputError(`No case has ${quote(idle)} in its name. Try library, command, http or a command's name.`);
  }
  return all.filter((each) => filters.length === 0 || filters.some((filter) => matches(each, filter)));
}

async function time({ name, prepare }: Case, bench: Workbench): Promise<Timing> {
  const { size } = bench;
  try {
    const { run, ...amount } = await prepare(bench);
    const times: number[] = [];
    const began = performance.now();
    while (times.length < MOST_RUNS && performance.now() - began < ENOUGH_MS) {
      const start = performance.now();
      await run();
      times.push(performance.now() - start);
      // Lets a signal be heard between runs that never wait.
      await new Promise(setImmediate);
    }
    return { name, size, milliseconds: Math.min(...times), runs: times.length, ...amount };
  } catch (error) {
    return { name, size, milliseconds: null, runs: 0, error: error instanceof Error ? error.message : String(error) };
  }
}
