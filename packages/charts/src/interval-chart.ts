import { checkKeys } from "@counterplay/checks";
import { GROUPED_KEYS, type GroupedOptions, type GroupedRow, groupedChart, type Mark } from "./grouped.js";
import { dot } from "./series.js";

const DOTS: Mark = {
  height: 16,
  swatch: (style) => dot(style, 14, 0),
  draw: (value, x, y, style) => dot(style, x(value), y),
  errorColour: ({ colour }) => colour,
};

/** A dot and an interval for each row. The axis need not start at zero, so small differences show. */
export function intervalChart(rows: readonly GroupedRow[], options: GroupedOptions): string {
  checkKeys("intervalChart", options, GROUPED_KEYS);
  return groupedChart(rows, DOTS, options);
}
