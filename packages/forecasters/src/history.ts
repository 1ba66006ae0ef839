import { addDays, isDate } from "@counterplay/calendar";
import { checkInteger, checkNumber, InputError } from "@counterplay/checks";
import type { ControllerFactory, Day, DayContext, Forecast, Series } from "./controller.js";
import { withRanges } from "./controllers/with-ranges.js";
import { checked } from "./series.js";

/** One calendar day of counts. A history lists every day in order, with nulls for one that has no data. */
export interface RecordedDay extends Pick<DayContext, "date" | "inputs"> {
  /** Monday is 0. */
  readonly weekday: number;
  readonly values: Day;
  /** The forecast that was public that day, if any. */
  readonly shown?: Day | null;
}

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
    for (const row of [values, shown ?? values]) {
      if (row.length !== slots) {
        throw new InputError(`Day 1 has ${slots} slots, but ${name} has ${row.length}. Use null for a missing slot.`);
      }
      for (const value of row) if (value !== null) checkNumber(`A value of ${name}`, value);
    }
  });
  return { slots, signals: WEEK, floor: 0 };
}

/** What a controller is told of a recorded day, beside its counts. */
export function contextOf({ date, inputs }: RecordedDay): DayContext {
  return { date, daysAhead: 1, inputs };
}

/** The forecast, with 80% ranges, for the day that comes `daysAhead` after the last of `days`. */
export function forecastAfter(days: readonly RecordedDay[], factory: ControllerFactory, daysAhead = 1): DatedForecast {
  checkInteger("daysAhead", daysAhead, { min: 1, max: FURTHEST_AHEAD });
  const series = seriesOf(days);
  const controller = withRanges(checked(factory))(series);
  for (const day of days) controller.update(day.weekday, day.shown ?? null, day.values, contextOf(day));
  const { weekday: last, date = "" } = days[days.length - 1];
  const after = (ahead: number): DayContext => ({
    date: isDate(date) ? addDays(date, ahead) : undefined,
    daysAhead: ahead,
  });
  const nothing: Day = Array(series.slots).fill(null);
  for (let ahead = 1; ahead < daysAhead; ahead++) controller.update((last + ahead) % WEEK, null, nothing, after(ahead));
  const weekday = (last + daysAhead) % WEEK;
  const { values, low = values, high = values } = controller.forecast(weekday, after(daysAhead));
  return { weekday, values, low, high, description: controller.describe?.() };
}
