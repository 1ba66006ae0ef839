import { execute } from "./execute.js";
import type { JobOutcome, SweepFailure, SweepResult, SweepRow } from "./job.js";
import type { SweepSpec } from "./spec.js";
import { type SweepOptions, startSweep } from "./start.js";

/** Runs a sweep, and keeps its results in memory. */
export async function sweep(spec: SweepSpec, options: SweepOptions = {}): Promise<SweepResult> {
  const { plan, executor } = await startSweep(spec, options);
  const outcomes = new Map<number, JobOutcome>();
  await execute(plan, executor, {
    done: 0,
    has: () => false,
    record(finished) {
      for (const [number, outcome] of finished) outcomes.set(number, outcome);
      options.onProgress?.(outcomes.size / plan.jobCount);
    },
  });
  const rows: SweepRow[] = [];
  const failures: SweepFailure[] = [];
  const { seed, trials } = plan.spec;
  for (const { first, parameters } of plan.cells()) {
    for (let trial = 0; trial < trials; trial++) {
      const outcome = outcomes.get(first + trial) as JobOutcome;
      if ("error" in outcome) failures.push({ parameters, seed, trial, ...outcome });
      else rows.push({ parameters, seed, trial, ...outcome });
    }
  }
  return { rows, failures };
}
