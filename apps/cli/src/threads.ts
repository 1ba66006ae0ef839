import type { Runner } from "@counterplay/runner";
import { exitOnInterrupt } from "./exit.js";
import type { CommonOptions } from "./options.js";

/** Lends `work` a pool of threads. */
export async function withThreads<Result>(
  { threads }: CommonOptions,
  work: (run: Runner) => Promise<Result>,
): Promise<Result> {
  const { createPool } = await import("@counterplay/runner/node");
  const pool = createPool({ threads });
  // Not sooner: a listener would have to wait for a large file to be parsed, whereas without one Ctrl-C acts at once.
  exitOnInterrupt();
  try {
    return await work(pool.run);
  } finally {
    await pool.close();
  }
}
