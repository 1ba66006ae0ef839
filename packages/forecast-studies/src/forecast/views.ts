import { minutesOf } from "@counterplay/calendar";
import type { LineOptions, TextTable } from "@counterplay/charts";
import { greatest, max } from "d3-array";
import { dayChart } from "../day-chart.js";
import type { DayCurve, DayForecast } from "./types.js";

/** Whole people, unless the counts are so small that they may be shares. */
function digitsFor(slots: DayCurve["slots"]): number {
  const peak = max(slots, ({ forecast }) => forecast) ?? 0;
  return peak >= 20 ? 0 : peak >= 2 ? 1 : 2;
}

/** A day's date, with its holiday and its kind. */
export function dayName({
  weekday,
  date,
  holiday,
  kind,
}: Pick<DayCurve, "weekday" | "date" | "holiday" | "kind">): string {
  const labels = [holiday, kind].filter(Boolean).join(", ");
  return `${weekday} ${date}${labels && ` (${labels})`}`;
}

/** A row for each day, with its busiest slot. */
export function outlookRows(days: readonly DayCurve[]): TextTable {
  const digits = digitsFor(days.flatMap(({ slots }) => slots));
  const row = (day: DayCurve): string[] => {
    const peak = greatest(day.slots, ({ forecast }) => forecast);
    if (!peak) return [dayName(day), day.closed.length > 0 ? "closed" : "no forecast", "", "", ""];
    return [dayName(day), peak.start, ...[peak.forecast, peak.low, peak.high].map((value) => value.toFixed(digits))];
  };
  return { header: ["day", "busiest at", "forecast", "low", "high"], rows: days.map(row) };
}

export function forecastRows({ slots }: DayCurve): TextTable {
  const digits = digitsFor(slots);
  return {
    header: ["start", "forecast", "low", "high"],
    rows: slots.map(({ start, forecast, low, high }) => [
      start,
      ...[forecast, low, high].map((value) => value.toFixed(digits)),
    ]),
  };
}

/** The day's curve and its range as SVG. The line breaks at slots that have no forecast. */
export function forecastChart(
  { date, weekday, slots, closed, unrecorded, data }: DayForecast,
  layout?: Partial<LineOptions>,
): string {
  const day = `${weekday} ${date}${data.synthetic ? " (synthetic)" : ""}`;
  const without = unrecorded.length > 0 ? `No forecast for ${day}` : `Closed on ${day}`;
  const title = slots.length > 0 ? `Forecast for ${day}, with its 80% range` : without;
  const rows = [
    ...slots.map(({ start, forecast, low, high }) => ({ x: minutesOf(start) / 60, y: forecast, low, high })),
    ...[...closed, ...unrecorded].map((start) => ({ x: minutesOf(start) / 60, y: null })),
  ];
  return dayChart(rows, { title, yLabel: title, xLabel: "start of slot", width: 640, height: 280, ...layout });
}
