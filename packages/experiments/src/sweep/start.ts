import { checkKeys, InputError, quote } from "@counterplay/checks";
import { isPolicyPath } from "@counterplay/creator-studies/games";
import { type Kind, nameExtensions, type Progress, runInline } from "@counterplay/runner";
import type { Plugin } from "../plugins.js";
import { valuesOf } from "./check.js";
import { runnerExecutor } from "./execute.js";
import type { Executor } from "./job.js";
import { type PlanOptions, planSweep, type SweepPlan } from "./plan.js";
import type { SweepSources } from "./sources.js";
import type { Grid, SweepSpec } from "./spec.js";

/** Which kind of learner a grid needs is known only once its game is read. */
const EXTENSION_KEYS: Record<string, readonly Kind[]> = {
  learner: ["learners", "contentLearners"],
  incentive: ["incentives"],
  controller: ["controllers"],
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
  const { spec, catalogue } = withNames(await withPolicies(written, options.sources), options.catalogue);
  if (catalogue && options.executor) {
    throw new InputError("An executor's jobs hold names, not code. Load your extensions from a plug-in file.");
  }
  const { run = runInline, threads = 1, executor = runnerExecutor(run, threads, catalogue) } = options;
  return { plan: await planSweep(spec, { ...options, catalogue }), executor, catalogue };
}

/** The spec with each policy file's policy in place of its path, so that jobs carry it and notice a change. */
async function withPolicies(spec: SweepSpec, sources: SweepSources = {}): Promise<SweepSpec> {
  const incentivesOf = (grid: Grid): readonly unknown[] => valuesOf(grid?.incentive);
  if (!valuesOf(spec?.grid).flatMap(incentivesOf).some(isPolicyPath)) return spec;
  function read(value: unknown): unknown {
    if (!isPolicyPath(value)) return value;
    if (sources.policy) return sources.policy(value);
    throw new InputError(`incentive is ${quote(value)}, which cannot be read here. Pass sources.policy.`);
  }
  const grids = valuesOf(spec.grid).map(async (grid) =>
    incentivesOf(grid).some(isPolicyPath)
      ? ({ ...grid, incentive: await Promise.all(incentivesOf(grid).map(read)) } as Grid)
      : grid,
  );
  return { ...spec, grid: Array.isArray(spec.grid) ? await Promise.all(grids) : await grids[0] };
}

/** The spec with a name in place of each extension that it gives as a value. */
function withNames(spec: SweepSpec, known?: Plugin): { spec: SweepSpec; catalogue?: Plugin } {
  let catalogue = known;
  const grids = valuesOf(spec?.grid).map((grid) => {
    const axes = Object.entries(grid ?? {}).map(([key, values]) => {
      if (!Object.hasOwn(EXTENSION_KEYS, key)) return [key, values];
      const [names] = EXTENSION_KEYS[key].map((kind) => {
        const named = nameExtensions(kind, valuesOf(values), catalogue);
        catalogue = named.catalogue;
        return named.names;
      });
      return [key, names];
    });
    return Object.fromEntries(axes) as Grid;
  });
  return { spec: catalogue === known ? spec : { ...spec, grid: grids }, catalogue };
}
