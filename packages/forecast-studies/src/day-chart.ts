import { clockOf, MINUTE } from "@counterplay/calendar";
import { type LineOptions, type LineRow, lineChart } from "@counterplay/charts";
import { min, pairs, sort } from "d3-array";

const STEPS = [0.25, 0.5, 1, 2, 3];
const MOST_TICKS = 9;

/** Curves over a day, with `x` in hours. A line breaks where slots are absent, as over a closed afternoon. */
export function dayChart(rows: readonly LineRow[], options: LineOptions): string {
  const hours = rows.map(({ x }) => x);
  const [first, last] = hours.length > 0 ? [Math.min(...hours), Math.max(...hours)] : [0, 23];
  const step = STEPS.find((size) => (last - first) / size < MOST_TICKS) as number;
  const start = Math.floor(first / step);
  const xTicks = Array.from({ length: Math.floor(last / step) - start + 1 }, (_, index) => (start + index) * step);
  return lineChart([...rows, ...breaks(rows)], {
    xTicks,
    formatX: (hour) => clockOf(Math.round(hour * 60) * MINUTE),
    includeY: [0],
    ...options,
  });
}

function breaks(rows: readonly LineRow[]): LineRow[] {
  const steps = pairs(sort(new Set(rows.map(({ x }) => x))));
  const slotLength = min(steps, ([from, to]) => to - from) ?? 0;
  const gaps = steps.filter(([from, to]) => to - from > 1.5 * slotLength);
  const names = new Set(rows.map(({ series }) => series));
  return [...names].flatMap((series) => gaps.map(([from]) => ({ series, x: from + slotLength, y: null })));
}
