import type { ForecastScore } from "@counterplay/assistant-controllers";
import { formatAmount, formatPercent, type TextTable } from "@counterplay/charts";
import { dayName } from "../forecast/views.js";
import { minutesAhead, namesOf } from "./ahead.js";
import { ranked, type Scores } from "./findings.js";

const SCORES = ["mean miss (people)", "RMSE (people)", "MSE", "inside 80% range"];

function cellsOf({ mae, rmse, mse, coverage }: ForecastScore): string[] {
  return [...[mae, rmse, mse].map(formatAmount), formatPercent(coverage)];
}

export function backtestRows(result: Scores): TextTable {
  return { header: ["controller", ...SCORES], rows: ranked(result).map((score) => [score.name, ...cellsOf(score)]) };
}

export function horizonRows({ details }: Scores): TextTable {
  return {
    header: [`${details.controller}, ahead`, ...SCORES],
    rows: details.horizons.map((score) => [namesOf(minutesAhead(score.ahead)).long, ...cellsOf(score)]),
  };
}

export function worthRows({ details }: Scores): TextTable {
  return {
    header: ["known ahead", "MSE without it", "error saved"],
    rows: details.worth.map(({ name, mseWithout, saved }) => [name, formatAmount(mseWithout), formatPercent(saved)]),
  };
}

export function worstRows({ details }: Scores): TextTable {
  return {
    header: ["day", "mean count", "mean forecast", "share of all error"],
    rows: details.worstDays.map((day) => [
      dayName(day),
      formatAmount(day.count),
      formatAmount(day.forecast),
      formatPercent(day.share),
    ]),
  };
}
