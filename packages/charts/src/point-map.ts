import { checkKeys } from "@counterplay/checks";
import { extent } from "d3-array";
import { CHART_KEYS, type ChartOptions, chartWidth, frame, legend } from "./frame.js";
import { svg } from "./markup.js";
import { dot, seriesNames, styleSeries } from "./series.js";

const MARGIN = 8;

export interface MapPoint {
  readonly x: number;
  readonly y: number;
}

export interface MapRow extends MapPoint {
  readonly series?: string;
  /** Where it came from, which is drawn as a line. */
  readonly from?: MapPoint;
}

export interface MapOptions extends ChartOptions {
  /** Points that are drawn small and grey, behind the others. */
  readonly crowd?: readonly MapPoint[];
}

/** Points on a plane with no axes, at one scale in both directions. */
export function pointMap(rows: readonly MapRow[], options: MapOptions): string {
  const { crowd = [] } = checkKeys("pointMap", options, [...CHART_KEYS, "crowd"]);
  const width = chartWidth(options);
  const styleOf = styleSeries(rows);
  const key = legend(seriesNames(rows), (name) => dot(styleOf(name), 14, 0), width);
  const all = [...crowd, ...rows, ...rows.flatMap(({ from }) => from ?? [])];
  const [[left = 0, right = 0], [bottom = 0, top = 0]] = [extent(all, ({ x }) => x), extent(all, ({ y }) => y)];
  const scale = (width - 2 * MARGIN) / (Math.max(right - left, top - bottom) || 1);
  const at = ({ x, y }: MapPoint): [number, number] => [
    Math.round(width / 2 + scale * (x - (left + right) / 2)),
    Math.round(key.height + MARGIN + scale * (top - y)),
  ];
  const specks = crowd.map((point) => `M${at(point)}h0`).join("");
  const content = [
    key.markup,
    svg`<path d="${specks}" stroke="currentColor" stroke-opacity=".25" stroke-width="4" stroke-linecap="round"/>`,
    rows.map(
      (row) =>
        row.from &&
        svg`<path d="${`M${at(row.from)}L${at(row)}`}" stroke="${styleOf(row.series).colour}" stroke-opacity=".7"/>`,
    ),
    rows.map((row) => dot(styleOf(row.series), ...at(row))),
  ];
  return frame(content, at({ x: left, y: bottom })[1] + MARGIN, options);
}
