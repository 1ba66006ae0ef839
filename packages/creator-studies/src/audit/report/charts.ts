import {
  barChart,
  figure,
  formatList,
  formatPercent,
  type GroupedRow,
  intervalChart,
  lineChart,
  type Markup,
  percentTick,
  trusted,
} from "@counterplay/charts";
import { rangeOf } from "@counterplay/statistics";
import { groups } from "d3-array";
import { comparisonCount, contentSettingsOf, type Setting, settledSettings, welfareGain } from "../compare.js";
import { FIFTH_NAMES } from "../findings/who.js";
import { payName, relevanceWords, settingName } from "../format.js";
import type { Audit, AuditResult } from "../types.js";
import { settledLoss } from "../welfare-lost.js";

const GENRES_SHOWN = 12;

function describe(rows: readonly GroupedRow[], format = formatPercent): string {
  return rows
    .map(({ group, series, value }) => `${group}, ${series}: ${value === null ? "n/a" : format(value)}`)
    .join("; ");
}

/** Differences from the optimum or from today, so that the axis is as wide as the gap and starts at none. */
function shareChart(title: string, xLabel: string, rows: readonly GroupedRow[]): Markup {
  const options = { title, description: describe(rows), xLabel, formatX: percentTick, includeX: [0] };
  return figure(title, trusted(intervalChart(rows, options)));
}

export function lossChart({ results }: Audit): Markup {
  const rows = results.map(({ k, incentive, settled }) => ({
    group: `K = ${k}`,
    series: incentive,
    value: settled.lost?.low ?? null,
    ...rangeOf(settled.trials.map((trial) => settledLoss([trial]) ?? 0)),
  }));
  return shareChart("Welfare lost, with the lowest and highest trial", "share of the optimum (less is better)", rows);
}

export function contentLossChart({ results }: Audit): Markup {
  const rows = results.map(({ k, incentive, newContent }) => ({
    group: `K = ${k}`,
    series: incentive,
    value: newContent?.lost ?? null,
    ...rangeOf((newContent?.trials ?? []).map(({ welfare, optimum }) => 1 - welfare / optimum)),
  }));
  return shareChart(
    "Welfare lost at least, with the lowest and highest trial",
    "share of the best found (less is better)",
    rows,
  );
}

/** Each way of paying against today's, trial by trial. Today's is drawn too, so that colours match the other charts'. */
export function gainChart({ results, settings }: Audit, who: "settled" | "learning" | "content"): Markup | false {
  if (settings.incentives.length === 1 || settings.trials === 1) return false;
  const all: readonly Setting[] = {
    settled: settledSettings(results),
    learning: results,
    content: contentSettingsOf(results),
  }[who];
  const rows = groups(all, ({ k }) => k).flatMap(([k, alike]) =>
    alike.map((setting) => {
      const { mean, low, high } = welfareGain([alike[0]], [setting], comparisonCount(all));
      return { group: `K = ${k}`, series: setting.incentive, value: mean, low, high };
    }),
  );
  return shareChart(
    `Gain over ${payName(settings.incentives[0])}, with its confidence interval`,
    "welfare (more is better)",
    rows,
  );
}

export function fifthsChart(alike: readonly AuditResult[], { settings }: Audit): Markup {
  const rows = FIFTH_NAMES.flatMap((group, place) =>
    alike.map(({ incentive, settled }) => {
      const fifth = settled.fifths[place];
      return { group, series: incentive, value: fifth.atOptimum - fifth.settled, ...fifth.shortfall };
    }),
  );
  const title = `K = ${alike[0].k}`;
  const graded = settings.threshold === null;
  const chart = intervalChart(rows, {
    title: `Relevance lost by each fifth of the users at ${title}`,
    description: describe(rows, relevanceWords(settings).format),
    xLabel: graded ? "relevance lost" : "share of the fifth left unserved",
    formatX: graded ? undefined : percentTick,
    includeX: [0],
  });
  return figure(title, trusted(chart));
}

export function incomeChart(alike: readonly AuditResult[]): Markup {
  const { creators, shares } = alike[0].settled.incomes;
  const stride = Math.ceil(creators / shares.length);
  const rows = alike.flatMap(({ incentive, settled }) =>
    settled.incomes.shares.map((y, at) => ({ series: incentive, x: at * stride + 1, y })),
  );
  const tops = alike.map(({ incentive, settled }) => `${formatPercent(settled.incomes.topShare)} under ${incentive}`);
  const chart = lineChart(rows, {
    title: `Creators' incomes at K = ${alike[0].k}`,
    description: `The best-paid creator takes ${formatList(tops)}.`,
    xLabel: "creators, from the best-paid",
    xTicks: [...new Set([1, Math.ceil(creators / 2), creators])],
    yLabel: "share of the budget",
    formatY: percentTick,
    includeY: [0],
  });
  return figure(`K = ${alike[0].k}`, trusted(chart));
}

/** A chart for each list length, all on one scale. */
export function lossOverTime({ results }: Audit): Markup[] {
  const pointsOf = ({ incentive, trajectory, optimumPerUser }: AuditResult) =>
    trajectory.map(({ round, welfare }) => ({ series: incentive, x: round, y: 1 - welfare / optimumPerUser.low }));
  const { low, high } = rangeOf(results.flatMap(pointsOf).map(({ y }) => y));
  return groups(results, ({ k }) => k).map(([k, alike]) => {
    const ends = alike.map((result) => `${formatPercent(pointsOf(result).at(-1)?.y ?? 0)} under ${result.incentive}`);
    const chart = lineChart(alike.flatMap(pointsOf), {
      title: `Welfare lost over time at K = ${k}`,
      description: `It ends at ${formatList(ends)}.`,
      xLabel: "round",
      yLabel: "welfare lost",
      formatY: percentTick,
      includeY: [Math.min(0, low), high],
    });
    return figure(`K = ${k}`, trusted(chart));
  });
}

export function genreChart(result: AuditResult): Markup {
  const genres = result.genres.slice(0, GENRES_SHOWN);
  const rows = genres.flatMap(({ name, made, atOptimum }) => [
    { group: name, series: "made", value: made },
    { group: name, series: "at the optimum", value: atOptimum },
  ]);
  const chart = barChart(rows, {
    title: `Genres at ${settingName(result)}`,
    description: describe(rows),
    xLabel: "share of items",
    formatX: percentTick,
  });
  return figure(genres.length < result.genres.length ? `The ${GENRES_SHOWN} largest genres` : "Genres", trusted(chart));
}
