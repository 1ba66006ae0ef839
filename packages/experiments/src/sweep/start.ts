import { checkKeys, InputError } from "@counterplay/checks";
import { type Kind, nameExtensions, type Progress, runInline } from "@counterplay/runner";
import type { Plugin } from "../plugins.js";
import { valuesOf } from "./check.js";
import { runnerExecutor } from "./execute.js";
import type { Executor } from "./job.js";
import { type PlanOptions, planSweep, type SweepPlan } from "./plan.js";
import type { Grid, SweepSpec } from "./spec.js";

const EXTENSION_KEYS: Record<string, Kind> = {
  learner: "learners",
  incentive: "incentives",
  controller: "controllers",
};

export interface SweepOptions extends PlanOptions {
  /** How many batches `run` can take at once; 1 by default. */
  readonly threads?: number;
  /** Runs the jobs in place of `run`. */
  readonly executor?: Executor;
  readonly onProgress?: Progress;
}

/** A sweep's plan and where its jobs will run. `catalogue` is set if they need code that no plug-in file holds. */
export async function startSweep(
  written: SweepSpec,
  options: SweepOptions,
): Promise<{ plan: SweepPlan; executor: Executor; catalogue?: Plugin }> {
  checkKeys("sweep", options, ["sources", "run", "file", "catalogue", "threads", "executor", "onProgress"]);
  const { spec, catalogue } = withNames(written, options.catalogue);
  if (catalogue && options.executor) {
    throw new InputError("An executor's jobs hold names, not code. Load your extensions from a plug-in file.");
  }
  const { run = runInline, threads = 1, executor = runnerExecutor(run, threads, catalogue) } = options;
  return { plan: await planSweep(spec, { ...options, catalogue }), executor, catalogue };
}

/** The spec with a name in place of each extension that it gives as a value. */
function withNames(spec: SweepSpec, known?: Plugin): { spec: SweepSpec; catalogue?: Plugin } {
  let catalogue = known;
  const grids = valuesOf(spec?.grid).map((grid) => {
    const axes = Object.entries(grid ?? {}).map(([key, values]) => {
      if (!Object.hasOwn(EXTENSION_KEYS, key)) return [key, values];
      const named = nameExtensions(EXTENSION_KEYS[key], valuesOf(values), catalogue);
      catalogue = named.catalogue;
      return [key, named.names];
    });
    return Object.fromEntries(axes) as Grid;
  });
  return { spec: catalogue === known ? spec : { ...spec, grid: grids }, catalogue };
}
