import { formatCount, type LineOptions, type LineRow, lineChart } from "@counterplay/charts";
import { extent } from "d3-array";

/** Errors that span more than this factor are drawn on a logarithmic axis. */
const WIDE_SPAN = 30;
/** Below this an error is rounding, and has no useful logarithm. */
const NO_ERROR = 1e-9;
/** A diverging run is drawn until it has grown by this factor. More would flatten the start. */
const TAKE_OFF = 100;

export function daysToDraw(outcomes: readonly number[], diverged: boolean): number {
  const limit = TAKE_OFF * (1 + Math.abs(outcomes[0]));
  return (diverged && outcomes.findIndex((value) => Math.abs(value) > limit) + 1) || Infinity;
}

/** Squared errors by day, as far as `lastDay`. The axes fit all the rows, so they hold still as days are added. */
export function squaredErrorChart(rows: readonly LineRow[], layout: Partial<LineOptions>, lastDay = Infinity): string {
  const [least = 0, most = 0] = extent(rows, ({ y }) => y);
  const isWide = least > NO_ERROR && most >= WIDE_SPAN * least;
  const place = (error: number): number => (isWide ? Math.log10(error) : error);
  const axis = isWide
    ? {
        yLabel: "squared error, logarithmic",
        includeY: [least, most].map(place),
        formatY: (power: number): string => formatPower(10 ** power),
      }
    : { yLabel: "squared error", includeY: [0, most] };
  return lineChart(
    rows.map((row) => ({ ...row, y: row.y === null || row.x > lastDay ? null : place(row.y) })),
    { title: "Squared error over time", xLabel: "day", ...layout, ...axis },
  );
}

function formatPower(value: number): string {
  const rounded = Number(value.toPrecision(2));
  if (rounded < 1e-3) return rounded.toExponential();
  return rounded < 10 ? String(rounded) : formatCount(rounded);
}
