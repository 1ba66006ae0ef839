import { max } from "d3-array";
import { bottomAxis, bottomAxisHeight, isPresent, RIGHT_MARGIN, type Scale, scaleOver, ticksOf } from "./axes.js";
import { CHART_KEYS, type ChartOptions, chartWidth, frame, legend } from "./frame.js";
import { type Markup, svg } from "./markup.js";
import { type SeriesStyle, seriesNames, styleSeries } from "./series.js";
import { fitText, textWidth } from "./text.js";

export interface GroupedRow {
  /** The label at the left. Groups come in the order of their first rows. */
  readonly group: string;
  readonly series?: string;
  /** Null draws nothing. */
  readonly value: number | null;
  /** The ends of an error bar. */
  readonly low?: number | null;
  readonly high?: number | null;
}

export interface GroupedOptions extends ChartOptions {
  /** Values that the axis covers whatever the data. */
  readonly includeX?: readonly number[];
}

export const GROUPED_KEYS = [...CHART_KEYS, "includeX"] as const;

/** What sets one kind of grouped chart apart. */
export interface Mark {
  readonly height: number;
  swatch(style: SeriesStyle): Markup;
  draw(value: number, x: Scale, y: number, style: SeriesStyle): Markup;
  errorColour(style: SeriesStyle): string;
}

const GROUP_GAP = 10;

/** Groups down the page, where long labels fit, with a mark for each series along a horizontal axis. */
export function groupedChart(rows: readonly GroupedRow[], mark: Mark, options: GroupedOptions): string {
  const width = chartWidth(options);
  const names = seriesNames(rows);
  const styleOf = styleSeries(rows);
  const key = legend(names, (name) => mark.swatch(styleOf(name)), width);
  const groups = [...new Set(rows.map((row) => row.group))];
  const step = names.length * mark.height + GROUP_GAP;
  const tops = new Map(groups.map((name, index) => [name, key.height + index * step]));
  const bottom = key.height + groups.length * step;

  const room = Math.ceil(Math.min(max(groups, textWidth) ?? 0, 0.4 * width));
  const values = rows.flatMap((row) => [row.value, row.low, row.high]);
  const count = Math.round((width - room) / 70);
  const x = scaleOver([...values, ...(options.includeX ?? [])]).nice(count);
  x.rangeRound([room + 12, width - RIGHT_MARGIN]);

  const labels = [...tops].map(
    ([name, top]) => svg`<text x="${room + 2}" y="${top + step / 2 + 4}">${fitText(name, room)}</text>`,
  );
  const marks = rows.map(({ group, series = "", value, low, high }) => {
    if (!isPresent(value)) return null;
    const style = styleOf(series);
    const y = (tops.get(group) as number) + GROUP_GAP / 2 + (names.indexOf(series) + 0.5) * mark.height;
    const error = isPresent(low) && isPresent(high) && errorBar(x(low), x(high), y, mark.errorColour(style));
    return [mark.draw(value, x, y, style), error];
  });
  const axis = bottomAxis(x, ticksOf(x, count, options.formatX), key.height, bottom, options);
  const content = [key.markup, axis, svg`<g text-anchor="end">${labels}</g>`, marks];
  return frame(content, bottom + bottomAxisHeight(options), options);
}

function errorBar(from: number, to: number, y: number, colour: string): Markup {
  return svg`<path d="M${from},${y - 3}v6m0,-3H${to}m0,-3v6" fill="none" stroke="${colour}" stroke-width="1.5"/>`;
}
