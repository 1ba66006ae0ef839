import type { DayForecast, ForecastOptions } from "@counterplay/forecast-studies";
import type { Command } from "commander";
import { type CountsCommandOptions, readCountsSource, withCounts } from "../counts-source.js";
import { pick, withControllerSettings } from "../options.js";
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
    .option("--controller <name>", "how to forecast (default: auto)")
    .option("--svg <file>", "save the curve as a chart");
  withCounts(withControllerSettings(command)).action(runForecast);
}

type Options = CountsCommandOptions & ForecastOptions & { readonly svg?: string };

async function runForecast(file: string | undefined, options: Options): Promise<void> {
  const { forecastChart, forecastCounts, forecastRows } = await import("@counterplay/forecast-studies");
  const save = options.svg === undefined ? undefined : await outputFile("forecast", "--svg", options.svg, ".svg", file);
  const result = forecastCounts(
    await readCountsSource(file, options),
    pick(options, ["controller", "date", "alpha", "byWeekday"]),
  );
  save?.(forecastChart(result));

  for (const warning of result.warnings) note(`warning: ${warning}`);
  const { header, rows } = forecastRows(result);
  const bars = rangeBars(result.slots);
  const withBars = rows.map((row, slot) => [...row, bars[slot]]);
  print(options, result, () => [
    overview(result),
    ...(rows.length > 0 ? [table([...header, "▓ to forecast, ░ to high"], withBars)] : []),
    ...result.findings.map(wrap),
  ]);
  if (save) note(`Wrote ${options.svg}`);
}

function overview({ date, weekday, controller, data }: DayForecast): string {
  return facts({
    forecast: `${weekday} ${date}, by ${controller}`,
    history: `${data.name}: ${data.firstDay} to ${data.lastDay}`,
  });
}
