import type { BenchOptions, Timing } from "@counterplay/benchmarks";
import { type Command, Option } from "commander";
import { exitOnInterrupt } from "../exit.js";
import { wholeNumber } from "../options.js";
import { outputFile } from "../output-file.js";
import { note, print, showProgress } from "../terminal/output.js";
import { facts, table } from "../terminal/table.js";

const MAX_BYTES = 2 ** 20;

type Options = Pick<BenchOptions, "size" | "seed"> & { save?: string; compare?: string; json?: boolean };

export function addBench(program: Command): void {
  program
    .command("bench")
    .description("time each feature through the library, the command line and the HTTP API")
    .argument("[filters...]", "keep the cases whose names contain any of these, such as poa or http")
    .addOption(new Option("--size <name>", "the size of the inputs (default: both)").choices(["small", "large"]))
    .option("--save <file>", "save the run as JSON")
    .option("--compare <file>", "set the times beside those of a saved run")
    .option("--seed <n>", "seed of the inputs", wholeNumber, 0)
    .option("--json", "print one JSON value")
    .action(runBench);
}

async function runBench(filters: string[], options: Options): Promise<void> {
  const { benchRows, compareTimings, runBenchmarks } = await import("@counterplay/benchmarks");
  const save =
    options.save === undefined
      ? undefined
      : await outputFile("bench", "--save", options.save, ".json", options.compare);
  const earlier = options.compare === undefined ? undefined : await readSaved(options.compare);
  exitOnInterrupt();
  const { size, seed } = options;
  const run = await runBenchmarks({ size, seed, filters, script: process.argv[1], onProgress: showProgress });
  save?.(`${JSON.stringify(run, null, 2)}\n`);

  const timings = earlier ? compareTimings(run.timings, earlier) : run.timings;
  const { header, rows } = benchRows(timings);
  const { processor, cores, node } = run.machine;
  print(options, { ...run, timings }, () => [table(header, rows), facts({ processor, cores: `${cores}`, node })]);
  const failed = timings.filter(({ error }) => error !== undefined);
  for (const { name, size, error } of failed) note(`failed: ${name}, ${size}: ${error?.trim().replaceAll("\n", " ")}`);
  if (failed.length > 0) throw new Error(`${failed.length} of ${timings.length} cases failed.`);
}

async function readSaved(file: string): Promise<readonly Timing[]> {
  const { parseBenchRun } = await import("@counterplay/benchmarks");
  const { readInput } = await import("@counterplay/datasets/node");
  return parseBenchRun(new TextDecoder().decode(await readInput(file, MAX_BYTES)), file);
}
