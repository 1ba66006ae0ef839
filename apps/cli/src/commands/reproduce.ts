import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import type { ReproduceOptions, Reproduction } from "@counterplay/experiments";
import type { Command } from "commander";
import { type CommonOptions, withCommonOptions } from "../options.js";
import { outputIn } from "../output-folder.js";
import { note, print, showProgress } from "../terminal/output.js";
import { table } from "../terminal/table.js";
import { wrap } from "../terminal/text.js";
import { withThreads } from "../threads.js";

const DATASET = "ml-1m";

export function addReproduce(program: Command): void {
  const command = program
    .command("reproduce")
    .description("compute a table or figure of the papers, beside what they print")
    .argument("<name>", "table-1 to table-6, figure-1 to figure-5, assistants, or all")
    .option("--data <path>", "MovieLens-1M's folder or zip, for Tables 5, 6 and Figures 3 to 5 (default: download it)")
    .option("--out <folder>", "where to write each result's CSV, SVG and sweep spec");
  withCommonOptions(command).action(runReproduce);
}

type Options = CommonOptions & { readonly data?: string; readonly out?: string };

async function runReproduce(name: string, options: Options): Promise<void> {
  const { needsMovieLens, reproduce, reproductionFileNames, reproductionFiles, reproductionNames } = await import(
    "@counterplay/experiments"
  );
  const { data, out, seed, threads = availableParallelism() } = options;
  const names = reproductionNames(name);
  const save: Record<string, (content: string) => string> = {};
  if (out !== undefined) {
    for (const file of names.flatMap(reproductionFileNames)) save[file] = await outputIn("reproduce", out, file);
  }
  const movieLens = names.some(needsMovieLens) ? await readMovieLens(data) : undefined;
  if (!movieLens && data !== undefined) note(`${name} does not use --data.`);
  const onProgress = (fraction: number): void => showProgress("Running the experiments", fraction);
  const results = await withThreads(options, (run) => reproduce(names, { seed, threads, movieLens, run, onProgress }));

  const rows = results.flatMap((result) => result.rows.map((row) => ({ experiment: result.name, ...row })));
  const notes = results.flatMap(({ findings }) => findings);
  print(options, { name, seed, rows, findings: notes }, () => results.flatMap(paragraphs));
  if (out === undefined) return;
  for (const files of results.map(reproductionFiles)) {
    const paths = Object.entries(files).map(([file, content]) => save[file](content));
    note(`Wrote ${paths.join(", ")}`);
  }
}

function paragraphs({ title, tables, findings }: Reproduction): string[] {
  const shown = tables.map(({ caption, header, rows }) => `${wrap(caption)}\n${table(header, rows)}`);
  return [wrap(title), ...shown, ...findings.map(wrap)];
}

async function readMovieLens(path: string | undefined): Promise<ReproduceOptions["movieLens"]> {
  const { downloadDataset, readRatings } = await import("@counterplay/datasets/node");
  if (path !== undefined) return { ratings: await readRatings(path), source: { ratings: resolve(path) } };
  note(`Fetching ${DATASET}, unless it is cached. To use your own copy, give --data.`);
  return { ratings: await readRatings(await downloadDataset(DATASET)), source: { dataset: DATASET } };
}
