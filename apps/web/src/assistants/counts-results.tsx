import { phraseText } from "@counterplay/checks";
import {
  backtestChart,
  backtestRows,
  type CountsBacktest,
  type DayForecast,
  forecastChart,
  forecastRows,
} from "@counterplay/forecast-studies";
import type { ReactNode } from "react";
import { CommandLine, DataTable, Figure, Problem, Progress } from "../shell/index.js";
import { columnNames } from "./counts-controls.js";
import { asControl, faultText, flagOf } from "./questions.js";
import type { CountsState } from "./use-counts.js";

const PREVIEW_ROWS = 4;

export function CountsResults({ counts, seed }: { counts: CountsState; seed: number }): ReactNode {
  const { file, preview, job } = counts;
  const { fault, notes = [], forecast, backtest } = job.value ?? {};
  const source = file ? fileArguments(file.name, counts) : ["--seed", seed];
  const problem = <Problem>{fault ? faultText(fault) : job.error}</Problem>;
  return (
    <>
      {!file && <p className="card">These counts are from a simulated cafeteria. Open a CSV to use your own.</p>}
      {!forecast && problem}
      {preview && (
        <div className="preview">
          <DataTable
            caption="The first rows"
            columns={columnNames(preview)}
            rows={preview.rows.slice(0, PREVIEW_ROWS)}
          />
        </div>
      )}
      {notes.length > 0 && <small>{notes.map((note) => phraseText(note, asControl)).join(" ")}</small>}
      {forecast && <Tomorrow forecast={forecast} />}
      {forecast && problem}
      {job.running && <Progress label={forecast ? "Forecasting each past day" : "Reading the counts"} />}
      {backtest && <Backtest backtest={backtest} />}
      {forecast && <CommandLine title="The forecast on the command line" args={["forecast", ...source]} />}
      {backtest && <CommandLine title="The backtest on the command line" args={["backtest", ...source]} />}
    </>
  );
}

function fileArguments(name: string, { reading }: CountsState): (string | number)[] {
  const { time, value, where, dateOrder, slotMinutes, aggregate } = reading;
  const options = Object.entries({ time, value, where: where?.[0], dateOrder, slotMinutes, aggregate });
  const path = name.startsWith("-") ? `./${name}` : name;
  return [path, ...options.flatMap(([option, given]) => (given === undefined ? [] : [flagOf(option), given]))];
}

function Tomorrow({ forecast }: { forecast: DayForecast }): ReactNode {
  const { header, rows } = forecastRows(forecast);
  return (
    <>
      {forecast.warnings.map((warning) => (
        <p key={warning} className="notice">
          {warning}
        </p>
      ))}
      <Figure
        wide
        title={`Forecast for ${forecast.weekday} ${forecast.date}`}
        caption={forecast.findings.join(" ")}
        draw={(width) => forecastChart(forecast, { width, height: 200, yLabel: "people, with the 80% range" })}
        rows={forecast.slots}
      />
      <details>
        <summary>The forecast as a table</summary>
        <DataTable caption="Forecast by slot" columns={header} rows={rows} />
      </details>
    </>
  );
}

function Backtest({ backtest }: { backtest: CountsBacktest }): ReactNode {
  const { header, rows } = backtestRows(backtest);
  return (
    <>
      <Figure
        wide
        title="How far past forecasts missed"
        caption={backtest.findings.join(" ")}
        draw={(width) => backtestChart(backtest, width)}
        rows={backtest.controllers}
      />
      <DataTable caption={`Backtest on ${backtest.scored.days} days`} columns={header} rows={rows} />
    </>
  );
}
