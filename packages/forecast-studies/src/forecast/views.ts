import { minutesOf } from "@counterplay/calendar";
import type { LineOptions, TextTable } from "@counterplay/charts";
import { dayChart } from "../day-chart.js";
import type { DayForecast } from "./forecast.js";

export function forecastRows({ slots }: DayForecast): TextTable {
  // Whole people, unless the counts are so small that they may be shares.
  const peak = Math.max(...slots.map(({ forecast }) => forecast));
  const digits = peak >= 20 ? 0 : peak >= 2 ? 1 : 2;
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
