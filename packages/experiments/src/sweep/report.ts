import { type Content, definitions, formatCount, grid, html, reportPage, section, table } from "@counterplay/charts";
import { groups } from "d3-array";
import { METRICS } from "./metrics.js";
import type { SweepPlan } from "./plan.js";
import { metricCharts } from "./report-charts.js";
import {
  type CellSummary,
  describeFailure,
  describeParameters,
  headlineMetrics,
  levelsOf,
  metricsOf,
  type SweepSummary,
  sweepRows,
} from "./summary.js";

/** A page of means and confidence intervals, with charts and a table for each grid. */
export function sweepReport({ title = "Sweep", seed, trials }: SweepPlan["spec"], summary: SweepSummary): string {
  const { jobs, failed, failures, cells, cellCount } = summary;
  const grids = groups(cells, (cell) => cell.grid);
  const notices = [
    ...(failed > 0 ? [`${formatCount(failed)} of the jobs failed, and are left out of the means.`] : []),
    ...(cellCount > cells.length ? [`This page shows the first ${formatCount(cells.length)} cells.`] : []),
    ...summary.notes,
  ];
  const present = metricsOf(cells);
  return reportPage(title, [
    html`<p class="lead">Cells: ${formatCount(cellCount)}. Trials in each: ${formatCount(trials)}. Seed: ${seed}.
Each figure is a mean over trials, with Student's 95% confidence interval. results.csv has a row for each job: ${formatCount(jobs)} in all.</p>`,
    notices.map((text) => html`<p class="notice">${text}</p>`),
    grids.map(([index, members]) => gridSection(grids.length > 1 ? `Grid ${index + 1}` : "Results", members)),
    failed > 0 &&
      section(
        "Failed jobs",
        failed > failures.length ? `These are the first ${failures.length}.` : null,
        html`<ul>${failures.map((failure) => html`<li>${describeFailure(failure)}</li>`)}</ul>`,
      ),
    section("Metrics", null, definitions(Object.entries(METRICS).filter(([name]) => present.includes(name)))),
  ]);
}

function gridSection(heading: string, cells: readonly CellSummary[]): Content {
  const { parameters } = cells[0];
  const fixed = Object.keys(parameters).filter((key) => levelsOf(cells, key).length === 1);
  const metrics = metricsOf(cells);
  const shares = metrics.filter((name) => !(name in METRICS));
  const others = metrics.filter((name) => name in METRICS);
  return section(heading, fixed.length > 0 ? `In every cell: ${describeParameters(parameters, fixed)}.` : null, [
    headlineMetrics(cells).map((metric) => html`${grid(metricCharts(cells, metric))}<br>`),
    table(sweepRows(cells, others)),
    shares.length > 0 && html`<details><summary>Genre shares</summary>${table(sweepRows(cells, shares))}</details>`,
  ]);
}
