import { type ControllerFactory, type DatedForecast, forecastDays } from "@counterplay/assistant-controllers";
import { addDays, dayOf, daysBetween, isDate, WEEKDAYS, weekdayOf } from "@counterplay/calendar";
import { checkInteger, checkKeys, InputError, mention, phrase, quote } from "@counterplay/checks";
import type { ComingDay, CountDay, Counts } from "@counterplay/counts";
import { nameExtensions } from "@counterplay/runner";
import { range } from "d3-array";
import { type ControllerSettings, checkControllers, factoryFor } from "../controllers.js";
import { leftOut, missingContext, passedOver, warningsFor } from "./notes.js";
import { emptyDays, type SlotState, slotStates } from "./opening.js";
import { todayAt } from "./today.js";
import type { DayCurve, DayForecast } from "./types.js";

const FURTHEST_AHEAD_DAYS = 36_500;
const MOST_DAYS = 28;

export interface ForecastOptions extends ControllerSettings {
  /** The default is `auto`. */
  readonly controller?: string | ControllerFactory;
  /** As YYYY-MM-DD. The default is the first day after the counts whose weekday has lately had visitors. */
  readonly date?: string;
  /** Forecasts the rest of a day from the readings before this time, such as `2024-03-01T14:30`. */
  readonly now?: string;
  /** How many days in a row to forecast, up to 28. */
  readonly days?: number;
}

/** The curves of one day or more, from earlier readings only. */
export function forecastCounts(counts: Counts, options: ForecastOptions = {}): DayForecast {
  checkKeys("forecastCounts", options, ["controller", "date", "now", "days", "alpha", "byWeekday", "catalogue"]);
  const { names, catalogue } = nameExtensions("controllers", [options.controller ?? "auto"], options.catalogue);
  const [controller] = names;
  checkControllers(names, { ...options, catalogue });
  const count = checkInteger("days", options.days ?? 1, { min: 1, max: MOST_DAYS });
  const today = options.now === undefined ? undefined : todayAt(counts, options.now);
  if (today && options.date !== undefined) {
    throw new InputError(phrase`${mention("now")} names the day, so leave out ${mention("date")}.`);
  }
  const date = today?.date ?? options.date ?? nextOpenDay(counts.days);
  if (!isDate(date)) {
    throw new InputError(
      phrase`${mention("date")} must be a real day as YYYY-MM-DD, such as 2024-03-01, not ${quote(date)}.`,
    );
  }
  const history = historyBefore(counts, date);
  const [firstDay, lastDay] = [history[0].date, history[history.length - 1].date];

  const skipped = daysBetween(lastDay, date) - 1;
  const known = [...counts.days, ...(counts.coming ?? [])].slice(history.length);
  const later = range(skipped + count).map((index) => {
    const { holiday, kind, inputs }: Partial<ComingDay> = known[index] ?? {};
    return { holiday, kind, inputs, ...(index === skipped && { readings: today?.readings, elapsed: today?.elapsed }) };
  });
  const forecasts = forecastDays(history, factoryFor(controller, { ...options, catalogue }), later, skipped);
  const curves = forecasts.map((forecast, index): DayCurve => {
    const { holiday, kind } = later[skipped + index];
    const slots = slotsOf(counts.slotStarts, history, forecast, (index === 0 && today?.firstSlot) || 0);
    return { date: addDays(date, index), weekday: WEEKDAYS[forecast.weekday], holiday, kind, ...slots };
  });

  const hasSlots = curves.some(({ slots }) => slots.length > 0);
  const findings = [
    !today && options.date === undefined && passedOver(counts.days, date),
    today?.firstSlot === counts.slotStarts.length && `The day's last slot has ended by ${today.clock}.`,
    ...new Set(curves.flatMap(leftOut)),
    hasSlots && "About 80% of counts should fall between low and high.",
    hasSlots && forecasts[0].description,
  ].filter((finding) => typeof finding === "string");
  const isUnread = today && today.firstSlot > 0 && !today.readings?.some((value) => value !== null);
  const warnings = [
    ...warningsFor(history, date),
    ...(isUnread ? [`${date} has no readings before ${today.clock}, so this is the morning's forecast.`] : []),
    ...missingContext(
      counts,
      curves.map((curve) => curve.date),
    ),
  ];
  return {
    ...curves[0],
    now: today?.clock,
    controller,
    data: { name: counts.name, synthetic: counts.synthetic, firstDay, lastDay },
    ...(options.days !== undefined && { days: curves }),
    findings,
    warnings: hasSlots ? warnings : [],
  };
}

/** The slots from `first` on, by whether they are open. */
function slotsOf(
  slotStarts: readonly string[],
  history: readonly CountDay[],
  { weekday, values, low, high }: DatedForecast,
  first: number,
): Pick<DayCurve, "slots" | "closed" | "unrecorded"> {
  const states = slotStates(history, weekday, values);
  const where = (state: SlotState): number[] => range(first, states.length).filter((slot) => states[slot] === state);
  const startsOf = (state: SlotState): string[] => where(state).map((slot) => slotStarts[slot]);
  const slots = where("open").map((slot) => ({
    start: slotStarts[slot],
    forecast: values[slot],
    low: low[slot],
    high: high[slot],
  }));
  return { slots, closed: startsOf("closed"), unrecorded: startsOf("unrecorded") };
}

function nextOpenDay(days: readonly CountDay[]): string {
  const week = WEEKDAYS.map((_, index) => addDays(days[days.length - 1].date, index + 1));
  return week.find((date) => !emptyDays(days, weekdayOf(dayOf(date)))) ?? week[0];
}

/** The days before `date`, up to the last with a reading. */
function historyBefore({ name, days }: Counts, date: string): readonly CountDay[] {
  const last = days.findLastIndex((day) => day.date < date && day.values.some((value) => value !== null));
  if (last < 0) {
    const remedy = `They start on ${days[0].date}, so give a later date.`;
    throw new InputError(`there are no counts before ${date} to forecast from. ${remedy}`, { file: name });
  }
  if (daysBetween(days[last].date, date) > FURTHEST_AHEAD_DAYS) {
    throw new InputError(`${date} is over a century after the last count. Give an earlier date.`, { file: name });
  }
  return days.slice(0, last + 1);
}
