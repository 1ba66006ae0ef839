import { figure, intervalChart, lineChart, type Markup, trusted } from "@counterplay/charts";
import { greatest, groups } from "d3-array";
import { type CellSummary, describeParameters, levelsOf, varyingKeys } from "./summary.js";

const MOST_CHARTS = 12;
const MOST_SERIES = 6;
const MOST_GROUPS = 30;
const FEWEST_POINTS = 3;

/** The longest numeric axis runs across, one other gives the series, and each combination of the rest gets a chart. */
export function metricCharts(all: readonly CellSummary[], metric: string): Markup[] {
  const cells = all.filter(({ metrics }) => metric in metrics);
  const keys = varyingKeys(cells);
  const size = (key: string): number => levelsOf(cells, key).length;
  const isNumeric = (key: string): boolean => cells.every(({ parameters }) => typeof parameters[key] === "number");
  const lineKey = greatest(
    keys.filter((key) => isNumeric(key) && size(key) >= FEWEST_POINTS),
    size,
  );
  const across = lineKey ?? greatest(keys, size);
  if (!across || (!lineKey && size(across) > MOST_GROUPS)) return [];
  const seriesKey = greatest(
    keys.filter((key) => key !== across && size(key) <= MOST_SERIES),
    (key) => size(key) + (isNumeric(key) ? 0 : MOST_SERIES),
  );
  const rest = keys.filter((key) => key !== across && key !== seriesKey);
  const panels = groups(cells, ({ parameters }) => describeParameters(parameters, rest));
  if (panels.length > MOST_CHARTS) return [];
  const range = cells.flatMap(({ metrics: { [metric]: value } }) => [
    value.low ?? value.mean,
    value.high ?? value.mean,
  ]);

  return panels.map(([caption, members]) => {
    const points = members.map(({ parameters, metrics: { [metric]: value } }) => ({
      x: parameters[across] as number,
      group: describeParameters(parameters, [across]),
      series: seriesKey && describeParameters(parameters, [seriesKey]),
      y: value.mean,
      value: value.mean,
      low: value.low,
      high: value.high,
    }));
    const title = caption ? `${metric}: ${caption}` : metric;
    const xTicks = size(across) <= MOST_SERIES ? levelsOf(cells, across).map(Number) : undefined;
    const chart = lineKey
      ? lineChart(
          points.toSorted((first, second) => first.x - second.x),
          { title, xLabel: across, yLabel: metric, xTicks, includeY: range },
        )
      : intervalChart(points, { title, xLabel: metric, includeX: range });
    return figure(title, trusted(chart));
  });
}
