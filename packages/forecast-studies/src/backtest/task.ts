import {
  type BacktestDay,
  backtestHorizons,
  type Controller,
  type ForecastScore,
  type Horizon,
  type Series,
} from "@counterplay/assistant-controllers";
import { WEEKDAYS } from "@counterplay/calendar";
import type { CountDay } from "@counterplay/counts";
import { defineTask, type Progress } from "@counterplay/runner";
import { count, mean, range, sort, sum } from "d3-array";
import { type ControllerSettings, factoryFor } from "../controllers.js";
import type { ControllerScore, ErrorCurves, WorstDay } from "./types.js";
import { type Knowledge, without } from "./worth.js";

const MOST_PERIODS = 40;
const SHORTEST_PERIOD = 5;
const LATEST_DAYS = 6;
const WORST_DAYS = 8;

export interface Job extends ControllerSettings {
  readonly days: readonly CountDay[];
  readonly name: string;
  /** The first is looked at closely, and the rest are only scored. */
  readonly horizons: readonly Horizon[];
  readonly unknown?: Knowledge;
}

export interface Replay {
  readonly score: ControllerScore;
  readonly curves: ErrorCurves;
  readonly others: readonly ForecastScore[];
  readonly worstDays: readonly WorstDay[];
  readonly meanCount: number;
  readonly periodStarts: readonly string[];
}

/** Backtests one controller. It returns summaries, since years of forecasts are slow to send between threads. */
export const backtestTask = defineTask("backtest", replayHistory, import.meta.url);

function replayHistory(job: Job, progress: Progress): Replay {
  const { name, horizons, unknown } = job;
  const days = unknown ? job.days.map((day) => without(unknown, day)) : job.days;
  const factory = factoryFor(name, job);
  // Only the controller that sees the data reports progress, and not the copies that look ahead.
  const watched = (series: Series, saved?: unknown): Controller =>
    saved === undefined ? reporting(factory(series), days.length, progress) : factory(series, saved);
  const [own, ...others] = backtestHorizons(days, watched, horizons);
  const { mse, rmse, mae, coverage, daily, description = null } = own;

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
    others: others.map(({ mse, rmse, mae, coverage }) => ({ mse, rmse, mae, coverage })),
    worstDays: worstOf(daily, days),
    meanCount,
    periodStarts: periods.map(([{ day }]) => days[day].date),
  };
}

function worstOf(daily: readonly BacktestDay[], days: readonly CountDay[]): WorstDay[] {
  const error = ({ day, mse }: BacktestDay): number => mse * count(days[day].values);
  const total = sum(daily, error);
  const worst = sort(daily, (day) => -error(day)).slice(0, WORST_DAYS);
  return worst.filter(error).map((scored) => {
    const { date, weekday, holiday, kind, values } = days[scored.day];
    const forecast = mean(scored.forecast.values.filter((_, slot) => values[slot] !== null)) as number;
    return {
      date,
      weekday: WEEKDAYS[weekday],
      holiday,
      kind,
      count: mean(values) as number,
      forecast,
      share: error(scored) / total,
    };
  });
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
