import { checkKeys, checkNumber } from "@counterplay/checks";
import { group, sort } from "d3-array";
import { area, line } from "d3-shape";
import {
  bottomAxis,
  bottomAxisHeight,
  gridLine,
  isPresent,
  RIGHT_MARGIN,
  type Scale,
  scaleOver,
  ticksOf,
  widestLabel,
} from "./axes.js";
import { CHART_KEYS, type ChartOptions, chartWidth, frame, LINE_HEIGHT, legend } from "./frame.js";
import { type Markup, svg } from "./markup.js";
import { dot, type SeriesStyle, seriesNames, styleSeries } from "./series.js";
import { fitText } from "./text.js";

export interface LineRow {
  readonly x: number;
  /** Null leaves a gap. */
  readonly y: number | null;
  readonly series?: string;
  /** The edges of a band around the line. */
  readonly low?: number | null;
  readonly high?: number | null;
}

export interface LineOptions extends ChartOptions {
  /** The height of the plot, without legend and labels. Default 180. */
  readonly height?: number;
  readonly yLabel?: string;
  readonly formatY?: (value: number) => string;
  /** Where the ticks go, if not at round numbers. */
  readonly xTicks?: readonly number[];
  /** Values that the axis covers whatever the data: 0, say, or the range of the charts beside this one. */
  readonly includeY?: readonly number[];
  /** Horizontal lines to compare with. */
  readonly references?: readonly { readonly y: number; readonly label: string }[];
  /** A vertical line, such as "now". */
  readonly marker?: { readonly x: number; readonly label: string };
}

const KEYS = [...CHART_KEYS, "height", "yLabel", "formatY", "xTicks", "includeY", "references", "marker"] as const;

/** A line for each series, with its band if the rows have one. */
export function lineChart(rows: readonly LineRow[], options: LineOptions): string {
  const { height = 180, yLabel, includeY = [], references = [], marker } = checkKeys("lineChart", options, KEYS);
  for (const reference of references) checkKeys("A reference", reference, ["y", "label"]);
  if (marker) checkKeys("The marker", marker, ["x", "label"]);
  const width = chartWidth(options);
  const styleOf = styleSeries(rows);
  const key = legend(seriesNames(rows), (name) => stroke("M0,0H20", styleOf(name)), width);
  const top = key.height + (yLabel ? LINE_HEIGHT : 0) + (references.length > 0 ? 16 : 8);
  const bottom = top + checkNumber("height", height, { min: 40 });

  const levels = rows.flatMap((row) => [row.y, row.low, row.high]);
  const y = scaleOver([...levels, ...includeY, ...references.map((reference) => reference.y)]);
  const yTicks = ticksOf(y.nice(5).rangeRound([bottom, top]), 5, options.formatY);
  const left = widestLabel(yTicks) + 8;
  const right = width - RIGHT_MARGIN;
  const x = scaleOver([...rows.map((row) => row.x), ...(options.xTicks ?? []), marker?.x]).rangeRound([left, right]);

  const placed = sort(
    rows.filter((row) => isPresent(row.x)),
    (row) => row.x,
  );
  const lines = [...group(placed, (row) => row.series ?? "")];
  const content = [
    key.markup,
    yLabel && svg`<text y="${key.height + 12}">${fitText(yLabel, width)}</text>`,
    yTicks.map(({ value, label }) => [
      gridLine(`M${left},${y(value)}H${right}`),
      svg`<text x="${left - 6}" y="${y(value) + 4}" text-anchor="end">${label}</text>`,
    ]),
    bottomAxis(x, ticksOf(x, width / 80, options.formatX, options.xTicks), top, bottom, options),
    lines.map(([name, points]) => drawBand(points, x, y, styleOf(name))),
    lines.map(([name, points]) => drawLine(points, x, y, styleOf(name))),
    references.map(({ y: level, label }) => [
      rule(`M${left},${y(level)}H${right}`),
      svg`<text x="${left + 4}" y="${y(level) - 5}">${fitText(label, right - left)}</text>`,
    ]),
    marker && drawMarker(marker.label, x, marker.x, top, bottom),
  ];
  return frame(content, bottom + bottomAxisHeight(options), options);
}

function drawBand(points: LineRow[], x: Scale, y: Scale, { colour }: SeriesStyle): Markup | null {
  const path = area<LineRow>()
    .defined(({ low, high }) => isPresent(low) && isPresent(high))
    .x((row) => x(row.x))
    .y0((row) => y(row.low as number))
    .y1((row) => y(row.high as number))(points);
  return path ? svg`<path d="${path}" fill="${colour}" fill-opacity=".16"/>` : null;
}

function drawLine(points: LineRow[], x: Scale, y: Scale, style: SeriesStyle): Markup {
  const isDrawn = (index: number): boolean => isPresent(points[index]?.y);
  const path = line<LineRow>()
    .defined((_, index) => isDrawn(index))
    .x((row) => x(row.x))
    .y((row) => y(row.y as number))(points);
  // A point with no neighbour makes no line, and would be invisible.
  const alone = points.filter((_, index) => isDrawn(index) && !isDrawn(index - 1) && !isDrawn(index + 1));
  return svg`${path && stroke(path, style)}${alone.map((row) => dot(style, x(row.x), y(row.y as number)))}`;
}

function drawMarker(label: string, x: Scale, at: number, top: number, bottom: number): Markup {
  const [left, right] = x.range();
  const [offset, anchor] = x(at) > (left + right) / 2 ? [-4, "end"] : [4, "start"];
  const text = fitText(label, (right - left) / 2);
  return svg`${rule(`M${x(at)},${top}V${bottom}`)}<text x="${x(at) + offset}" y="${top + 12}" text-anchor="${anchor}">${text}</text>`;
}

function stroke(path: string, { colour, dashes }: SeriesStyle): Markup {
  return svg`<path d="${path}" fill="none" stroke="${colour}" stroke-width="2" stroke-linejoin="round" stroke-dasharray="${dashes}"/>`;
}

function rule(path: string): Markup {
  return svg`<path d="${path}" stroke="currentColor" stroke-opacity=".75"/>`;
}
