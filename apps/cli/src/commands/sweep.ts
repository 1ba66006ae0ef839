import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import type { Executor, SweepSummary } from "@counterplay/experiments";
import type { Command } from "commander";
import { type CommonOptions, withCommonOptions } from "../options.js";
import { checkWritable } from "../output-folder.js";
import { note, print, showProgress } from "../terminal/output.js";
import { table } from "../terminal/table.js";

const MOST_ROWS = 60;
const MOST_FAILURES = 10;

type Options = CommonOptions & { readonly out: string; readonly queue?: string };

export function addSweep(program: Command): void {
  const command = program
    .command("sweep")
    .description("run every combination of some parameters; run it again to resume")
    .argument("<spec>", "a sweep spec: YAML or JSON")
    .option("--out <folder>", "where to write results.csv and report.html", "counterplay-sweep")
    .option("--queue <url>", "send the jobs to `counterplay worker` processes through this Redis server");
  withCommonOptions(command).action(runSweep);
}

// No SIGINT listener: finished jobs are on disk already, and without one Ctrl-C acts at once.
async function runSweep(file: string, options: Options, command: Command): Promise<void> {
  const { createPool, fileSources, readSweep, sweepToFolder } = await import("@counterplay/experiments/node");
  const written = await readSweep(file);
  const spec = command.getOptionValueSource("seed") === "default" ? written : { ...written, seed: options.seed };
  checkWritable(options.out, "results.csv");
  const pool = createPool({ threads: options.threads });
  const executor = options.queue === undefined ? undefined : await connect(options.queue);
  const summary = await sweepToFolder(spec, options.out, {
    file,
    sources: fileSources(dirname(file)),
    run: pool.run,
    threads: options.threads ?? availableParallelism(),
    executor,
    onProgress: (fraction) => showProgress("Sweeping", fraction),
  }).finally(() => Promise.all([pool.close(), executor?.close()]));
  await show(summary, options);
}

async function connect(url: string): Promise<Executor & { close(): Promise<void> }> {
  const { queueExecutor } = await import("@counterplay/sweep-queue");
  return queueExecutor(url, { onNote: note });
}

async function show(summary: SweepSummary, options: Options): Promise<void> {
  const { describeFailure, sweepRows } = await import("@counterplay/experiments");
  const { jobs, reused, failed, failures, cells, cellCount } = summary;
  for (const text of summary.notes) note(text);
  if (reused > 0) note(`${reused} of ${jobs} jobs were done already.`);
  const shown = cells.slice(0, MOST_ROWS);
  const tables = [...new Set(shown.map(({ grid }) => grid))].map((index) => {
    const { header, rows } = sweepRows(shown.filter(({ grid }) => grid === index));
    return header.length > 0 ? table(header, rows) : "No job gave a result.";
  });
  print(options, summary, () => [
    ...tables,
    `Means with 95% intervals${cellCount > MOST_ROWS ? `, for the first ${MOST_ROWS} of ${cellCount} cells` : ""}.`,
  ]);
  note(`Wrote ${join(options.out, "results.csv")} and ${join(options.out, "report.html")}`);
  if (failed === 0) return;
  for (const failure of failures.slice(0, MOST_FAILURES)) note(`failed: ${describeFailure(failure)}`);
  throw new Error(`${failed} of ${jobs} jobs failed; see the error column. Run the command again to retry them.`);
}
