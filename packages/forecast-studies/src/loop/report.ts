import {
  definitions,
  figure,
  grid,
  html,
  type LineRow,
  lineChart,
  type Markup,
  reportPage,
  section,
  table,
  trusted,
} from "@counterplay/charts";
import { daysToDraw, squaredErrorChart } from "./charts.js";
import { loopFacts, loopFindings, loopRows } from "./rows.js";
import type { ForecastAndOutcome, LoopComparison } from "./types.js";

const TERMS = [
  ["MSE", "The squared error, summed over slots and averaged over days and runs."],
  ["95% interval", "Where the MSE of endless runs is likely to lie."],
  ["crowd met", "How many people are in the average visitor's slot."],
  ["point loss", "The squared error against the expected outcome, without the day's noise."],
  ["probabilistic loss", "How far the last forecast is from the distribution that it brings about, from 0 to 1."],
  ["equilibrium loss", "The share of runs in which the response to the last forecast is no equilibrium."],
] as const;

/** The comparison as one HTML page that needs no other file and runs no script. */
export function loopReport(result: LoopComparison): string {
  const { slotNames, controllers } = result.curves;
  const rows = loopRows(result);
  const hasSlots = slotNames.length > 1;
  const slot = hasSlots ? `, in the busiest slot (${slotNames[controllers[0].trace.slot]})` : "";
  const omitted = result.controllers.some(({ diverged }) => diverged) ? " Those that diverged are left out." : "";
  return reportPage(`Forecasts in a closed loop: ${result.scenario.name}`, [
    html`<p class="lead">Simulated visitors see each day's forecast and react to it. Every controller meets the same visitors.</p>`,
    definitions(Object.entries(loopFacts(result))),
    section("Results", null, [
      table(rows),
      loopFindings(result).map((finding) => html`<p>${finding}</p>`),
      html`<details><summary>What the columns mean</summary>${definitions(TERMS.filter(([term]) => rows.header.includes(term)))}</details>`,
    ]),
    section("Error over time", `Means over the runs.${omitted}`, figure("Squared error", trusted(errorChart(result)))),
    section("Forecast against outcome", `The start of the first run${slot}.`, grid(overDays(result))),
    hasSlots && section("The last day", "Every slot, at the end of the first run.", grid(lastDays(result))),
  ]);
}

function errorChart({ controllers, curves }: LoopComparison): string {
  const rows = controllers.flatMap(({ name, diverged }, index) =>
    diverged
      ? []
      : curves.controllers[index].errors.map((y, period) => ({ series: name, x: curves.periodStarts[period] + 1, y })),
  );
  return squaredErrorChart(rows, { width: 480, height: 240 });
}

function overDays({ controllers, curves, settings }: LoopComparison): Markup[] {
  return controllers.map(({ name, diverged, divergedRuns }, index) => {
    const lines = curves.controllers[index].trace.overDays;
    const lastDay = daysToDraw(lines.outcome, diverged);
    const rows = bothLines(lines, 1).filter(({ x }) => x <= lastDay);
    const title = diverged ? `${name} (diverged in ${divergedRuns} of ${settings.runs})` : name;
    return figure(title, trusted(lineChart(rows, { title, xLabel: "day", includeY: [0] })));
  });
}

function lastDays({ controllers, curves }: LoopComparison): Markup[] {
  const { slotNames } = curves;
  const axes = { xTicks: [...slotNames.keys()], formatX: (slot: number): string => slotNames[slot], includeY: [0] };
  return controllers.flatMap(({ name, diverged }, index) =>
    diverged
      ? []
      : figure(
          name,
          trusted(lineChart(bothLines(curves.controllers[index].trace.lastDay, 0), { title: name, ...axes })),
        ),
  );
}

function bothLines(lines: ForecastAndOutcome, firstX: number): LineRow[] {
  return (["forecast", "outcome"] as const).flatMap((series) =>
    lines[series].map((y, index) => ({ series, x: firstX + index, y })),
  );
}
