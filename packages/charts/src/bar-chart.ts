import { checkKeys } from "@counterplay/checks";
import { GROUPED_KEYS, type GroupedOptions, type GroupedRow, groupedChart, type Mark } from "./grouped.js";
import { type Markup, svg } from "./markup.js";
import type { SeriesStyle } from "./series.js";

const BARS: Mark = {
  height: 10,
  swatch: (style) => bar(1, 20, 0, style),
  draw: (value, x, y, style) => bar(x(0), x(value), y, style),
  errorColour: () => "currentColor",
};

/** Horizontal bars from zero, side by side for each series, with error bars if the rows have them. */
export function barChart(rows: readonly GroupedRow[], options: GroupedOptions): string {
  checkKeys("barChart", options, GROUPED_KEYS);
  return groupedChart(rows, BARS, { ...options, includeX: [0, ...(options.includeX ?? [])] });
}

function bar(from: number, to: number, y: number, { colour, hollow }: SeriesStyle): Markup {
  return svg`<path d="M${from},${y - 3.5}H${to}v7H${from}z" fill="${colour}" fill-opacity="${hollow ? 0.2 : 1}" stroke="${colour}"/>`;
}
