import type { Command } from "commander";
import { count } from "../options.js";
import { withPlugins } from "../plugin-option.js";
import { note } from "../terminal/output.js";

export function addWorker(program: Command): void {
  const command = program
    .command("worker")
    .description("run the jobs of sweeps on a Redis queue, until stopped")
    .requiredOption("--queue <url>", "the Redis that the sweeps use, such as redis://HOST:6379")
    .option("--threads <n>", "most threads to use (default: all cores)", count);
  withPlugins(command).action(async ({ queue, threads }: { queue: string; threads?: number }) => {
    const { work } = await import("@counterplay/sweep-queue");
    const stop = new AbortController();
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop.abort());
    await work(queue, { threads, signal: stop.signal, onNote: note });
    note("Stopped.");
  });
}
