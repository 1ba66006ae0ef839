import { InputError } from "@counterplay/checks";
import { valuesOf } from "./check.js";
import type { CellParameters } from "./job.js";
import { READING_KEYS, SOURCE_KEYS } from "./sources.js";
import type { Grid, Measure } from "./spec.js";

/** Jobs that agree on these, and on the trial, share a market. */
export const MARKET_KEYS: readonly string[] = [
  ...SOURCE_KEYS,
  ...READING_KEYS,
  ...[
    "dimensions",
    "creators",
    "clusters",
    "users",
    "delta",
    "catalogueSize",
    "minRatings",
    "sampledUsers",
    "threshold",
    "newContent",
    "costs",
  ],
];
/** Those that agree on these as well share an optimum: pay and learning do not change what a profile is worth. */
const OPTIMUM_KEYS: readonly string[] = ["k", "beta", "noise"];

interface GridAxis {
  readonly key: string;
  readonly values: readonly unknown[];
  /** How many cells apart its values are. */
  readonly stride: number;
}

/** A grid whose cells are numbered, the last key changing fastest, and made only when asked for. */
export interface NumberedGrid {
  readonly axes: readonly GridAxis[];
  readonly cells: number;
  readonly measures: readonly Measure[];
}

export function numberGrid(grid: Grid, usualMeasures: readonly Measure[]): NumberedGrid {
  const isCreators = !("scenario" in grid);
  const entries = Object.entries(grid).filter(
    ([key, value]) => value !== undefined && !(isCreators && key === "measures"),
  );
  const sources = entries.map(([key]) => key).filter((key) => (SOURCE_KEYS as readonly string[]).includes(key));
  if (sources.length === 0) {
    throw new InputError(`a grid needs one of ${SOURCE_KEYS.join(", ")}. Add one, such as "population: clusters".`);
  }
  if (sources.length > 1)
    throw new InputError(`a grid has both ${sources.join(" and ")}. Give each a grid of its own.`);
  let cells = 1;
  const axes = entries.toReversed().map(([key, axis]) => {
    const [values, stride] = [valuesOf(axis), cells];
    cells *= values.length;
    return { key, values, stride };
  });
  return { axes: axes.reverse(), cells, measures: isCreators ? (grid.measures ?? usualMeasures) : [] };
}

export function positionOn({ values, stride }: GridAxis, cell: number): number {
  return Math.floor(cell / stride) % values.length;
}

export function givenAt({ axes }: NumberedGrid, cell: number): CellParameters {
  return Object.fromEntries(axes.map((axis) => [axis.key, axis.values[positionOn(axis, cell)]]));
}

/** Visits every job so that those that can share work are neighbours. A `group` shares an optimum. */
export function* workOrder(
  grid: NumberedGrid,
  trials: number,
): Generator<{ cell: number; trial: number; group: number }> {
  const tier = ({ key }: GridAxis): number => (MARKET_KEYS.includes(key) ? 0 : OPTIMUM_KEYS.includes(key) ? 1 : 2);
  const [markets, optima, others] = [0, 1, 2].map((level) => grid.axes.filter((axis) => tier(axis) === level));
  let group = 0;
  for (const market of offsets(markets)) {
    for (let trial = 0; trial < trials; trial++) {
      for (const optimum of offsets(optima)) {
        group++;
        for (const other of offsets(others)) yield { cell: market + optimum + other, trial, group };
      }
    }
  }
}

function* offsets(axes: readonly GridAxis[]): Generator<number> {
  const count = axes.reduce((product, { values }) => product * values.length, 1);
  for (let combination = 0; combination < count; combination++) {
    let [rest, offset] = [combination, 0];
    for (const { values, stride } of axes) {
      offset += (rest % values.length) * stride;
      rest = Math.floor(rest / values.length);
    }
    yield offset;
  }
}
