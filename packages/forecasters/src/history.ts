import { addDays, isDate } from "@counterplay/calendar";
import { checkInteger, checkNumber, InputError } from "@counterplay/checks";
import type { ControllerFactory, Day, DayContext, Forecast, Series } from "./controller.js";
import { withRanges } from "./controllers/with-ranges.js";
import { checked } from "./series.js";

/** One calendar day of counts. A history lists every day in order, with nulls for one that has no data. */
export interface RecordedDay extends Pick<DayContext, "date" | "holiday" | "kind" | "inputs"> {
  /** Monday is 0. */
  readonly weekday: number;
  readonly values: Day;
  /** The forecast that was public that day, if any. */
  readonly shown?: Day | null;
}

/** A day after the history. */
export type LaterDay = Omit<DayContext, "daysAhead" | "revised">;

export interface DatedForecast extends Required<Forecast> {
  readonly weekday: number;
  /** What the controller has learned, if it says. */
  readonly description?: string;
}

const WEEK = 7;
const FURTHEST_AHEAD = 36_600;

/** The series of counts that these days belong to. Refuses days that do not fit together. */
export function seriesOf(days: readonly RecordedDay[]): Series {
  if (days.length === 0) throw new InputError("There are no days to learn from. Give at least one day of counts.");
  const slots = days[0].values.length;
  days.forEach(({ weekday, values, shown }, index) => {
    const name = `day ${index + 1}`;
    checkInteger(`The weekday of ${name}`, weekday, { min: 0, max: WEEK - 1 });
    for (const row of shown ? [values, shown] : [values]) checkRow(row, slots, name);
  });
  return { slots, signals: WEEK, floor: 0 };
}

/** What a controller is told of a recorded day, beside its counts. */
export function contextOf(
  { date, holiday, kind, inputs }: Omit<RecordedDay, "weekday" | "values">,
  daysAhead = 1,
): DayContext {
  return { date, daysAhead, holiday, kind, inputs };
}

/** The forecast, with 80% ranges, for the day that comes `daysAhead` after the last of `days`. */
export function forecastAfter(days: readonly RecordedDay[], factory: ControllerFactory, daysAhead = 1): DatedForecast {
  checkInteger("daysAhead", daysAhead, { min: 1, max: FURTHEST_AHEAD });
  return forecastDays(days, factory, Array(daysAhead).fill({}), daysAhead - 1)[0];
}

/** The forecasts, with 80% ranges, for the days that follow the history, less the first `skipped` of them. */
export function forecastDays(
  days: readonly RecordedDay[],
  factory: ControllerFactory,
  later: readonly LaterDay[],
  skipped = 0,
): DatedForecast[] {
  const series = seriesOf(days);
  const controller = withRanges(checked(factory))(series);
  for (const day of days) controller.update(day.weekday, day.shown ?? null, day.values, contextOf(day));
  const { weekday: last, date = "" } = days[days.length - 1];
  const nothing: Day = Array(series.slots).fill(null);
  return later.flatMap(({ readings, elapsed, ...day }, index) => {
    const weekday = (last + index + 1) % WEEK;
    const context = contextOf({ date: isDate(date) ? addDays(date, index + 1) : undefined, ...day }, index + 1);
    if (readings) checkRow(readings, series.slots, "the day being forecast");
    const forecast =
      index >= skipped && controller.forecast(weekday, readings ? { ...context, readings, elapsed } : context);
    if (index + 1 < later.length) controller.update(weekday, null, nothing, context);
    if (!forecast) return [];
    const { values, low = values, high = values } = forecast;
    return { weekday, values, low, high, description: controller.describe?.() };
  });
}

function checkRow(row: Day, slots: number, name: string): void {
  if (row.length !== slots) {
    throw new InputError(`Day 1 has ${slots} slots, but ${name} has ${row.length}. Use null for a missing slot.`);
  }
  for (const value of row) if (value !== null) checkNumber(`A value of ${name}`, value);
}
