import type { TextTable } from "@counterplay/charts";
import { valueText } from "@counterplay/datasets";
import { average, pairedInterval } from "@counterplay/statistics";
import type { CellParameters, SweepFailure } from "./job.js";

/** A mean over trials, with Student's 95% interval where there are two or more. */
export interface Estimate {
  readonly mean: number;
  readonly low: number | null;
  readonly high: number | null;
  readonly trials: number;
}

export interface CellSummary {
  /** From 0. */
  readonly grid: number;
  readonly parameters: CellParameters;
  readonly metrics: Readonly<Record<string, Estimate>>;
}

export interface SweepSummary {
  readonly jobs: number;
  /** Jobs that an earlier run had finished. */
  readonly reused: number;
  readonly failed: number;
  readonly cellCount: number;
  /** The first thousand. */
  readonly cells: readonly CellSummary[];
  /** The first hundred. */
  readonly failures: readonly SweepFailure[];
  readonly notes: readonly string[];
}

export function estimate(values: readonly number[]): Estimate {
  const { low = null, high = null } = values.length > 1 ? pairedInterval(values, 1) : {};
  return { mean: average(values), low, high, trials: values.length };
}

export function describeParameters(parameters: CellParameters, keys = Object.keys(parameters)): string {
  return keys
    .filter((key) => key in parameters)
    .map((key) => `${key} ${valueText(parameters[key])}`)
    .join(", ");
}

export function describeFailure({ parameters, seed, trial, error }: SweepFailure): string {
  return `${describeParameters({ ...parameters, seed, trial })}: ${error}`;
}

export function levelsOf(cells: readonly CellSummary[], key: string): string[] {
  return [...new Set(cells.map(({ parameters }) => valueText(parameters[key])))];
}

/** The parameters that tell some cells apart, less those that only copy another, as clusters copies creators. */
export function varyingKeys(cells: readonly CellSummary[]): string[] {
  const keys = [...new Set(cells.flatMap(({ parameters }) => Object.keys(parameters)))];
  const isCopy = (key: string): boolean =>
    key === "clusters" && cells.every(({ parameters: { clusters, creators } }) => (clusters ?? creators) === creators);
  return keys.filter((key) => levelsOf(cells, key).length > 1 && !isCopy(key));
}

export function metricsOf(cells: readonly CellSummary[]): string[] {
  return [...new Set(cells.flatMap(({ metrics }) => Object.keys(metrics)))];
}

/** The metrics that a reader looks for first. */
export function headlineMetrics(cells: readonly CellSummary[]): string[] {
  const present = metricsOf(cells);
  return ["pota", "poa", "welfarePerUser", "settledPerUser", "left", "regretPerRound", "mse"].filter((name) =>
    present.includes(name),
  );
}

/** A row for each cell, with "mean ± margin" under each metric. */
export function sweepRows(cells: readonly CellSummary[], metrics = headlineMetrics(cells)): TextTable {
  // A lone cell is named by its source, which comes first.
  const keys =
    cells.length === 1 && metrics.length > 0 ? Object.keys(cells[0].parameters).slice(0, 1) : varyingKeys(cells);
  return {
    header: [...keys, ...metrics],
    rows: cells.map((cell) => [
      ...keys.map((key) => valueText(cell.parameters[key])),
      ...metrics.map((name) => estimateText(cell.metrics[name])),
    ]),
  };
}

function estimateText(value: Estimate | undefined): string {
  if (!value) return "n/a";
  const size = Math.abs(value.mean);
  const isExtreme = size >= 1e7 || (size > 0 && size < 1e-3);
  const text = (amount: number): string => (isExtreme ? amount.toExponential(2) : amount.toFixed(size < 100 ? 3 : 1));
  const margin = (value.high ?? value.mean) - value.mean;
  return margin > 1e-12 * size ? `${text(value.mean)} ± ${text(margin)}` : text(value.mean);
}
