import { dayOf, minutesOf, WEEKDAYS, weekdayOf } from "@counterplay/calendar";
import {
  barChart,
  definitions,
  figure,
  formatCount,
  grid,
  html,
  lineChart,
  type Markup,
  plural,
  reportPage,
  section,
  table,
  trusted,
} from "@counterplay/charts";
import { dayChart } from "../day-chart.js";
import { minutesAhead, namesOf } from "./ahead.js";
import { caveats, conclusions, ranked } from "./findings.js";
import { backtestRows, horizonRows, worstRows, worthRows } from "./tables.js";
import type { CountsBacktest, ErrorCurves } from "./types.js";

const MOST_LINES = 4;

const TERMS = [
  ["mean miss", "How far a slot's forecast was from its count, on average."],
  ["RMSE", "The root of the MSE. It is in people too, and weighs large misses more."],
  ["MSE", "The mean squared error of a slot. The table is in its order."],
  ["inside 80% range", "The share of counts that fell in the forecast's range. An honest range catches about 80%."],
] as const;

/** The backtest as one HTML page that needs no other file and runs no script. */
export function backtestReport(result: CountsBacktest): string {
  const { data, scored } = result;
  const leaders = ranked(result)
    .slice(0, MOST_LINES)
    .flatMap(({ name }) => result.curves.controllers.find((curves) => curves.name === name) ?? []);
  return reportPage(`Forecast backtest: ${data.name}`, [
    html`<p class="lead">Each slot was forecast ${namesOf(minutesAhead(result.ahead)).long} ahead, and compared with what happened.</p>`,
    caveats(result).map((caveat) => html`<p class="notice">${caveat}</p>`),
    section("Findings", null, html`<ul>${conclusions(result).map((finding) => html`<li>${finding}</li>\n`)}</ul>`),
    section("Results", null, [
      table(backtestRows(result)),
      html`<details><summary>What the columns mean</summary>${definitions(TERMS)}</details>`,
    ]),
    detailSections(result),
    section("Where the errors fall", "Lines are for the best controllers.", grid(errorCharts(result, leaders))),
    section(
      "The last days",
      `The forecast by ${leaders[0].name} and its 80% range, beside the counts.`,
      grid(latestDays(result, leaders[0])),
    ),
    section("Data", null, [
      definitions([
        ["Counts", `${data.name}, ${data.firstDay} to ${data.lastDay}`],
        ["Readings", `${formatCount(data.readings)}, and ${formatCount(data.skipped)} skipped`],
        ["Scored", `${plural(scored.slots, "slot")} on ${plural(scored.days, "day")}`],
        ["Rule", "From the 29th day on, every slot with a count that also had one earlier on the same weekday"],
      ]),
      data.notes.map((note) => html`<p class="notice">${note}</p>`),
    ]),
  ]);
}

function detailSections(result: CountsBacktest): Markup[] {
  const { controller, horizons, horizonsFrom, worth, worstDays } = result.details;
  const bars = horizons.map(({ ahead, mae }) => ({ group: namesOf(minutesAhead(ahead)).long, value: mae }));
  const title = "Mean miss by horizon";
  return [
    horizons.length > 0 &&
      section(
        "Error by horizon",
        `How ${controller} did when it looked less or further ahead, from ${horizonsFrom} on.`,
        [table(horizonRows(result)), grid([figure(title, trusted(barChart(bars, { title, xLabel: "people" })))])],
      ),
    worth.length > 0 &&
      section(
        "What each input is worth",
        `The backtest of ${controller} was run again without each in turn.`,
        table(worthRows(result)),
      ),
    worstDays.length > 0 &&
      section(
        "The worst days",
        `Where ${controller} missed most. A calendar or an input may explain such days.`,
        table(worstRows(result)),
      ),
  ].filter((part) => part !== false);
}

/** A bar for each controller's mean miss, as SVG. */
export function backtestChart(result: CountsBacktest, width?: number): string {
  const bars = ranked(result).map(({ name, mae }) => ({ group: name, value: mae }));
  return barChart(bars, { title: "Mean miss", xLabel: "people", width });
}

function errorCharts(result: CountsBacktest, leaders: readonly ErrorCurves[]): Markup[] {
  const { slotStarts, periodStarts } = result.curves;
  const chart = (title: string, draw: (title: string) => string): Markup => figure(title, trusted(draw(title)));
  const bySlot = leaders.flatMap(({ name, bySlot }) =>
    bySlot.map((y, slot) => ({ series: name, x: minutesOf(slotStarts[slot]) / 60, y })),
  );
  const byPeriod = leaders.flatMap(({ name, byPeriod }) => byPeriod.map((y, x) => ({ series: name, x, y })));
  const xTicks = [...new Set([0.15, 0.5, 0.85].map((share) => Math.round(share * (periodStarts.length - 1))))];
  const overTime = { yLabel: "people", includeY: [0], xTicks, formatX: (x: number): string => periodStarts[x] };
  return [
    figure("Mean miss", trusted(backtestChart(result))),
    chart("Mean miss by time of day", (title) => dayChart(bySlot, { title, yLabel: "people" })),
    chart("Mean miss over time", (title) => lineChart(byPeriod, { title, ...overTime })),
  ];
}

function latestDays({ curves }: CountsBacktest, { latest }: ErrorCurves): Markup[] {
  const hours = curves.slotStarts.map((start) => minutesOf(start) / 60);
  const top = Math.max(
    ...latest.flatMap((day) => day.outcome.map((y, slot) => (y === null ? 0 : Math.max(y, day.high[slot])))),
  );
  return latest.map(({ date, outcome, forecast, low, high }) => {
    const title = `${WEEKDAYS[weekdayOf(dayOf(date))]} ${date}`;
    const expected = hours.map((x, slot) =>
      outcome[slot] === null
        ? { series: "forecast", x, y: null }
        : { series: "forecast", x, y: forecast[slot], low: low[slot], high: high[slot] },
    );
    const counted = hours.map((x, slot) => ({ series: "count", x, y: outcome[slot] }));
    return figure(title, trusted(dayChart([...expected, ...counted], { title, yLabel: "people", includeY: [0, top] })));
  });
}
