import type { DayCurve, ForecastOptions } from "@counterplay/forecast-studies";
import type { Command } from "commander";
import { type CountsCommandOptions, readCountsSource, withCounts } from "../counts-source.js";
import { count, pick, withControllerSettings } from "../options.js";
import { outputFile } from "../output-file.js";
import { rangeBars } from "../terminal/bars.js";
import { note, print } from "../terminal/output.js";
import { facts, table } from "../terminal/table.js";
import { wrap } from "../terminal/text.js";

export function addForecast(program: Command): void {
  const command = program
    .command("forecast")
    .description("forecast how crowded a place will be, slot by slot")
    .option("--date <day>", "as YYYY-MM-DD (default: the next day that usually has visitors)")
    .option("--days <n>", "forecast this many days in a row, up to 28", count)
    .option("--now <time>", "forecast the rest of a day, as 2024-03-01T14:30")
    .option("--controller <name>", "how to forecast (default: auto)")
    .option("--svg <file>", "save the curve as a chart");
  withCounts(withControllerSettings(command)).action(runForecast);
}

type Options = CountsCommandOptions & ForecastOptions & { readonly svg?: string };

async function runForecast(file: string | undefined, options: Options): Promise<void> {
  const { dayName, forecastChart, forecastCounts, forecastRows, outlookRows } = await import(
    "@counterplay/forecast-studies"
  );
  const save = options.svg === undefined ? undefined : await outputFile("forecast", "--svg", options.svg, ".svg", file);
  const result = forecastCounts(
    await readCountsSource(file, options),
    pick(options, ["controller", "date", "days", "now", "alpha", "byWeekday"]),
  );
  save?.(forecastChart(result));

  for (const warning of result.warnings) note(`warning: ${warning}`);
  const curve = (day: DayCurve): string[] => {
    const { header, rows } = forecastRows(day);
    const bars = rangeBars(day.slots);
    const withBars = rows.map((row, slot) => [...row, bars[slot]]);
    return rows.length > 0 ? [table([...header, "▓ to forecast, ░ to high"], withBars)] : [];
  };
  const { days = [], now, controller, data } = result;
  const outlook = outlookRows(days);
  print(options, result, () => [
    facts({
      forecast: `${dayName(result)}${now ? ` from ${now}` : ""}, by ${controller}`,
      history: `${data.name}: ${data.firstDay} to ${data.lastDay}`,
    }),
    ...curve(result),
    ...days.slice(1).flatMap((day) => curve(day).flatMap((text) => [dayName(day), text])),
    ...(days.length > 1 ? [table(outlook.header, outlook.rows)] : []),
    ...result.findings.map(wrap),
  ]);
  if (save) note(`Wrote ${options.svg}`);
}
