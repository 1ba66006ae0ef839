import type { AccuracyDay, ForecastSlot } from "@counterplay/assistant-core";
import { addDays, daysBetween } from "@counterplay/calendar";
import { html, type LineRow, lineChart, type Markup, trusted } from "@counterplay/charts";
import { clockTicks, startMinutes } from "../times.js";
import { clockText, dayText } from "./wording.js";

export function dayChart({ date, slots }: AccuracyDay): Markup {
  const minutes = startMinutes(slots.map((slot) => slot.start));
  const rows = slots.flatMap(({ forecast, low, high, outcome }, at): LineRow[] => [
    { x: minutes[at], y: forecast, low, high, series: "forecast and range" },
    { x: minutes[at], y: outcome, series: "outcome" },
  ]);
  const chart = lineChart(rows, {
    title: `Forecast against outcome on ${dayText(date)}`,
    yLabel: "people",
    includeY: [0],
    standAlone: false,
    xTicks: clockTicks(minutes[0], minutes[minutes.length - 1]),
    formatX: clockText,
  });
  return html`<figure>${trusted(chart)}</figure>`;
}

export function overrideChart(shown: readonly ForecastSlot[], original: readonly ForecastSlot[]): Markup {
  const rowsOf = (slots: readonly ForecastSlot[], series: string): LineRow[] =>
    startMinutes(slots.map((slot) => slot.start)).map((x, at) => ({ x, y: slots[at].forecast, series }));
  const rows = rowsOf(shown, "override");
  const chart = lineChart([...rows, ...rowsOf(original, "original forecast")], {
    title: "The override beside the original forecast",
    yLabel: "people",
    includeY: [0],
    standAlone: false,
    xTicks: clockTicks(rows[0].x, rows[rows.length - 1].x),
    formatX: clockText,
  });
  return html`<figure>${trusted(chart)}</figure>`;
}

/** Each day's error beside that of "same day last week", on the slots that have both. */
export function errorChart(days: readonly AccuracyDay[]): Markup {
  const first = days[0].date;
  const rows = days.flatMap(({ date, score }): LineRow[] => [
    { x: daysBetween(first, date), y: score?.againstLastWeek?.mae ?? null, series: "forecast" },
    { x: daysBetween(first, date), y: score?.againstLastWeek?.lastWeekMae ?? null, series: "same day last week" },
  ]);
  const chart = lineChart(rows, {
    title: "Each day's error, beside that of the same day last week",
    yLabel: "mean error in people",
    includeY: [0],
    standAlone: false,
    xTicks: [0, 7, 14, 21].filter((day) => day <= rows[rows.length - 1].x),
    formatX: (day) => dayText(addDays(first, day), "d LLL"),
  });
  return html`<figure>${trusted(chart)}</figure>`;
}
