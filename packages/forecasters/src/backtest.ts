import { InputError } from "@counterplay/checks";
import type { ControllerFactory, Forecast, Series } from "./controller.js";
import { withRanges } from "./controllers/with-ranges.js";
import { contextOf, type RecordedDay, seriesOf } from "./history.js";
import { type ForecastScore, ScoreTally } from "./score.js";
import { checked } from "./series.js";

export interface BacktestDay {
  /** The day's index in the history. */
  readonly day: number;
  readonly forecast: Forecast;
  /** The mean squared error over the day's scored slots. */
  readonly mse: number;
}

export interface BacktestScore extends ForecastScore {
  readonly name: string;
  /** The days that had a scored slot. */
  readonly daily: readonly BacktestDay[];
  /** What the controller has learned, if it says. */
  readonly description?: string;
}

export interface BacktestResult {
  readonly scoredDays: number;
  readonly scoredSlots: number;
  /** In the order given. */
  readonly controllers: readonly BacktestScore[];
}

const WARM_UP_DAYS = 28;

/**
 * Predicts each day from the days before it. Scoring starts on the 29th calendar day, and covers each observed slot
 * that was also observed on an earlier day of the same weekday.
 */
export function backtest(
  days: readonly RecordedDay[],
  controllers: Readonly<Record<string, ControllerFactory>>,
): BacktestResult {
  const series = seriesOf(days);
  const scored = slotsToScore(days, series);
  const scoredSlots = scored.reduce((sum, slots) => sum + slots.length, 0);
  if (scoredSlots === 0) {
    throw new InputError(
      `Nothing can be scored in these ${days.length} days. A backtest learns from the first ${WARM_UP_DAYS}, and ` +
        "then scores slots that were observed before on the same weekday. Give a longer history.",
    );
  }
  const score = ([name, factory]: [string, ControllerFactory]): BacktestScore => {
    const controller = withRanges(checked(factory))(series);
    const daily: BacktestDay[] = [];
    const overall = new ScoreTally();
    days.forEach((recorded, day) => {
      const { weekday, values: outcome, shown = null } = recorded;
      const context = contextOf(recorded);
      if (scored[day].length > 0) {
        const forecast = controller.forecast(weekday, context);
        const { values, low, high } = forecast;
        const today = new ScoreTally();
        for (const tally of [today, overall]) {
          for (const slot of scored[day]) tally.add(outcome[slot] as number, values[slot], low?.[slot], high?.[slot]);
        }
        daily.push({ day, forecast, mse: today.score().mse });
      }
      controller.update(weekday, shown, outcome, context);
    });
    return { name, ...overall.score(), daily, description: controller.describe?.() };
  };
  const scoredDays = scored.filter((slots) => slots.length > 0).length;
  return { scoredDays, scoredSlots, controllers: Object.entries(controllers).map(score) };
}

function slotsToScore(days: readonly RecordedDay[], { signals }: Series): number[][] {
  const seen = Array.from({ length: signals }, () => new Set<number>());
  return days.map(({ weekday, values }, day) => {
    const observed = [...values.keys()].filter((slot) => values[slot] !== null);
    const scored = day < WARM_UP_DAYS ? [] : observed.filter((slot) => seen[weekday].has(slot));
    for (const slot of observed) seen[weekday].add(slot);
    return scored;
  });
}
