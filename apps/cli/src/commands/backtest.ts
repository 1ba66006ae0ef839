import type { BacktestOptions, CountsBacktest } from "@counterplay/forecast-studies";
import type { Command } from "commander";
import { type CountsCommandOptions, readCountsSource, withCounts } from "../counts-source.js";
import { names, pick, withControllerSettings } from "../options.js";
import { outputIn } from "../output-folder.js";
import { note, print, showProgress } from "../terminal/output.js";
import { facts, table } from "../terminal/table.js";
import { wrap } from "../terminal/text.js";
import { withThreads } from "../threads.js";

const REPORT = "report.html";

export function addBacktest(program: Command): void {
  const command = program
    .command("backtest")
    .description("compare how well each controller would have forecast a place's past")
    .option("--controllers <list>", "default: auto,last-week,average,naive,expodamp,kalman", names)
    .option("--ahead <time>", "how far ahead, as 30m, 3h or 7d (default: 1d)")
    .option("--out <folder>", `where to write ${REPORT}`, "counterplay-out");
  withCounts(withControllerSettings(command)).action(runBacktest);
}

type Options = CountsCommandOptions & BacktestOptions & { readonly out: string };

async function runBacktest(file: string | undefined, options: Options): Promise<void> {
  const { backtestCounts, backtestReport, backtestRows, horizonRows, worthRows } = await import(
    "@counterplay/forecast-studies"
  );
  const save = await outputIn("backtest", options.out, REPORT);
  const counts = await readCountsSource(file, options);
  const onProgress = (fraction: number): void => showProgress("Forecasting the past", fraction);
  const result = await withThreads(options, (run) =>
    backtestCounts(counts, pick(options, ["controllers", "ahead", "alpha", "byWeekday"]), run, onProgress),
  );

  const path = save(backtestReport(result));
  const tables = [backtestRows, horizonRows, worthRows]
    .map((rowsOf) => rowsOf(result))
    .filter(({ rows }) => rows.length > 0);
  const { curves: _, ...summary } = result;
  print(options, summary, () => [
    overview(result),
    ...tables.map(({ header, rows }) => table(header, rows)),
    ...result.findings.map(wrap),
  ]);
  note(`Wrote ${path}`);
}

function overview({ data, scored, ahead }: CountsBacktest): string {
  const counted = (amount: number): string => amount.toLocaleString("en");
  return facts({
    data: `${data.name}: ${data.firstDay} to ${data.lastDay}`,
    readings: `${counted(data.readings)}, and ${counted(data.skipped)} skipped`,
    scored: `${counted(scored.slots)} slots on ${counted(scored.days)} days, ${ahead} ahead`,
  });
}
