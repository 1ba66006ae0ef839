import { type BacktestDay, backtest, type Controller, type Series } from "@counterplay/assistant-controllers";
import type { CountDay } from "@counterplay/counts";
import { defineTask, type Progress } from "@counterplay/runner";
import { mean, range } from "d3-array";
import { type ControllerSettings, factoryFor } from "../controllers.js";
import type { ControllerScore, ErrorCurves } from "./types.js";

const MOST_PERIODS = 40;
const SHORTEST_PERIOD = 5;
const LATEST_DAYS = 6;

export interface Job extends ControllerSettings {
  readonly days: readonly CountDay[];
  readonly name: string;
}

export interface Replay {
  readonly score: ControllerScore;
  readonly curves: ErrorCurves;
  readonly scored: { readonly days: number; readonly slots: number; readonly meanCount: number };
  readonly periodStarts: readonly string[];
}

/** Backtests one controller. It returns summaries, since years of forecasts are slow to send between threads. */
export const backtestTask = defineTask("backtest", replayHistory, import.meta.url);

function replayHistory(job: Job, progress: Progress): Replay {
  const { days, name } = job;
  const factory = factoryFor(name, job);
  const result = backtest(days, { [name]: (series: Series) => reporting(factory(series), days.length, progress) });
  const [{ mse, rmse, mae, coverage, daily, description = null }] = result.controllers;

  const slots = range(days[0].values.length);
  const miss = ({ day, forecast }: BacktestDay, slot: number): number | null => {
    const value = days[day].values[slot];
    return value === null ? null : Math.abs(value - forecast.values[slot]);
  };
  const length = Math.max(SHORTEST_PERIOD, Math.ceil(daily.length / MOST_PERIODS));
  const periods = range(0, daily.length, length).map((first) => daily.slice(first, first + length));
  const misses = (day: BacktestDay): (number | null)[] => slots.map((slot) => miss(day, slot));
  const curves = {
    name,
    bySlot: slots.map((slot) => mean(daily, (day) => miss(day, slot)) ?? null),
    byPeriod: periods.map((period) => mean(period.flatMap(misses)) ?? null),
    latest: daily.slice(-LATEST_DAYS).map(({ day, forecast: { values, low = values, high = values } }) => {
      return { date: days[day].date, outcome: days[day].values, forecast: values, low, high };
    }),
  };
  const meanCount = mean(daily.flatMap(({ day }) => days[day].values)) as number;
  return {
    score: { name, mse, rmse, mae, coverage, learned: description },
    curves,
    scored: { days: result.scoredDays, slots: result.scoredSlots, meanCount },
    periodStarts: periods.map(([{ day }]) => days[day].date),
  };
}

function reporting(controller: Controller, days: number, progress: Progress): Controller {
  let done = 0;
  return {
    forecast: (...given) => controller.forecast(...given),
    update(...given) {
      controller.update(...given);
      progress(++done / days);
    },
    save: () => controller.save(),
    describe: controller.describe?.bind(controller),
  };
}
