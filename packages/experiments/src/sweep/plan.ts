import { InputError, inFile, quote } from "@counterplay/checks";
import { type Runner, runInline } from "@counterplay/runner";
import type { Plugin } from "../plugins.js";
import { resolveCell } from "./cell.js";
import { checkSweep, DEFAULT_TRIALS, gridName, valuesOf } from "./check.js";
import { cellChecker } from "./check-cell.js";
import { givenAt, type NumberedGrid, numberGrid, positionOn, workOrder } from "./grid.js";
import type { CellParameters, Inputs, Job } from "./job.js";
import { inputName, notesOn, pack } from "./pack.js";
import { skipRule } from "./skip.js";
import { loadSources, type Source, type SweepSources, sourceName } from "./sources.js";
import type { SweepSpec } from "./spec.js";

export interface PlanOptions {
  readonly sources?: SweepSources;
  /** Trains the models. */
  readonly run?: Runner;
  readonly catalogue?: Plugin;
  /** The spec's file, for messages. */
  readonly file?: string;
}

/** A checked spec with its data. Jobs are numbered in the order of their rows, with gaps where cells are skipped. */
export interface SweepPlan {
  readonly spec: SweepSpec & Required<Pick<SweepSpec, "seed" | "trials" | "measures">>;
  /** The grids as written, with the defaults that hold in all their cells. */
  readonly resolvedGrids: readonly CellParameters[];
  readonly jobCount: number;
  /** One more than the highest job number. */
  readonly numbers: number;
  /** Every parameter that some cell has. */
  readonly keys: readonly string[];
  readonly inputs: Inputs;
  /** Each input's content hash, by its name. */
  readonly hashes: Readonly<Record<string, string>>;
  /** What the user should know about the data, a sentence each. */
  readonly notes: readonly string[];
  /** In the order of the rows. A cell's trials are numbered on from `first`. */
  cells(): Iterable<{ readonly grid: number; readonly first: number; readonly parameters: CellParameters }>;
  /** In the order that shares most work. Jobs of one `group` share an optimum. */
  jobs(): Iterable<{ readonly number: number; readonly group: number; readonly job: Job }>;
}

/** Checks a whole spec, reads its data, and then trains each model once. */
export async function planSweep(written: SweepSpec, options: PlanOptions = {}): Promise<SweepPlan> {
  const { sources = {}, run = runInline, file, catalogue } = options;
  const { seed = 0, trials = DEFAULT_TRIALS, measures = ["pota"], skip = [] } = inFile(file, () => checkSweep(written));
  const spec = { ...written, seed, trials, measures };
  const inGrid = <Result>(index: number, work: () => Result): Result =>
    inFile(file, () => inFile(gridName(spec, index), work));
  const rules = inFile(file, () => valuesOf(skip).map(skipRule));
  const grids = valuesOf(spec.grid).map((grid, index) => inGrid(index, () => numberGrid(grid, measures)));
  const loaded = await loadSources(valuesOf(spec.grid), sources);
  const sourceOf = (parameters: CellParameters): Source => loaded.get(sourceName(parameters)) as Source;
  const starts = [0];
  for (const { cells } of grids) starts.push(starts[starts.length - 1] + cells * trials);

  function resolve(grid: NumberedGrid, cell: number): CellParameters {
    const given = givenAt(grid, cell);
    return resolveCell(given, sourceOf(given), grid.measures, catalogue);
  }
  /** A key that does not apply to a cell would only repeat it, so just its first value counts. */
  const isKept = (grid: NumberedGrid, cell: number, parameters: CellParameters): boolean =>
    grid.axes.every((axis) => axis.key in parameters || positionOn(axis, cell) === 0) &&
    !rules.some((rule) => rule.matches(parameters));

  const checkCell = cellChecker(catalogue);
  const [keys, known] = [new Set<string>(), new Set<string>()];
  const wanted = new Map<string, CellParameters>();
  let jobCount = 0;
  const resolvedGrids = grids.map((grid, index) =>
    inGrid(index, () => {
      const applied = new Set<string>();
      const common = { ...resolve(grid, 0) };
      for (let cell = 0; cell < grid.cells; cell++) {
        const parameters = resolve(grid, cell);
        for (const key in parameters) applied.add(key);
        for (const key in common) if (common[key] !== parameters[key]) common[key] = undefined;
        if (!isKept(grid, cell, parameters)) continue;
        checkCell(parameters, sourceOf(parameters), grid.measures);
        for (const key in parameters) keys.add(key);
        wanted.set(inputName(parameters), parameters);
        jobCount += trials;
      }
      const idle = grid.axes.find(({ key }) => !applied.has(key));
      if (idle)
        throw new InputError(`${idle.key} changes nothing for this population, learner and measures. Leave it out.`);
      for (const key of applied) known.add(key);
      const asWritten = valuesOf(spec.grid)[index];
      return { ...asWritten, ...common, ...asWritten };
    }),
  );
  for (const rule of rules) {
    const unknown = rule.keys.find((key) => !known.has(key));
    if (unknown) {
      throw new InputError(`skip names ${quote(unknown)}, but the parameters are ${[...known].join(", ")}.`, { file });
    }
  }
  if (jobCount === 0) throw new InputError("skip leaves out every cell. Loosen its rules.", { file });

  const packed = await Promise.all([...wanted].map(([name, cell]) => pack(name, cell, sourceOf(cell), seed, run)));
  const hashes = Object.fromEntries(packed.flat().map(({ name, hash }) => [name, hash]));
  return {
    spec,
    resolvedGrids,
    jobCount,
    numbers: starts[grids.length],
    keys: [...keys],
    inputs: Object.fromEntries(packed.flat().map(({ hash, bytes }) => [hash, bytes])),
    hashes,
    notes: [...loaded.values()].flatMap(notesOn),
    *cells() {
      for (const [index, grid] of grids.entries()) {
        for (let cell = 0; cell < grid.cells; cell++) {
          const parameters = resolve(grid, cell);
          if (isKept(grid, cell, parameters)) yield { grid: index, first: starts[index] + cell * trials, parameters };
        }
      }
    },
    *jobs() {
      for (const [index, grid] of grids.entries()) {
        for (const { cell, trial, group } of workOrder(grid, trials)) {
          const parameters = resolve(grid, cell);
          if (!isKept(grid, cell, parameters)) continue;
          const job = { parameters, measures: grid.measures, seed, trial, input: hashes[inputName(parameters)] };
          yield { number: starts[index] + cell * trials + trial, group: starts[index] + group, job };
        }
      }
    },
  };
}
