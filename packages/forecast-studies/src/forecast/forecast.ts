import { type ControllerFactory, forecastAfter } from "@counterplay/assistant-controllers";
import { addDays, dayOf, daysBetween, isDate, WEEKDAYS, weekdayOf } from "@counterplay/calendar";
import { plural } from "@counterplay/charts";
import { checkKeys, InputError, mention, phrase, quote } from "@counterplay/checks";
import type { CountDay, Counts } from "@counterplay/counts";
import { nameExtensions } from "@counterplay/runner";
import { groups, range } from "d3-array";
import { type ControllerSettings, checkControllers, factoryFor } from "../controllers.js";
import { emptyDays, hasVisitors, type SlotState, slotStates } from "./opening.js";

const SHORT_HISTORY_DAYS = 14;
const OLD_HISTORY_DAYS = 14;
const FURTHEST_AHEAD_DAYS = 36_500;

export interface ForecastOptions extends ControllerSettings {
  /** The default is `auto`. */
  readonly controller?: string | ControllerFactory;
  /** As YYYY-MM-DD. The default is the first day after the counts whose weekday has lately had visitors. */
  readonly date?: string;
}

export interface DayForecast {
  readonly date: string;
  readonly weekday: string;
  readonly controller: string;
  /** The part of the history that was used. */
  readonly data: Pick<Counts, "name" | "synthetic"> & { readonly firstDay: string; readonly lastDay: string };
  /** The open slots, each with its 80% range. */
  readonly slots: readonly {
    readonly start: string;
    readonly forecast: number;
    readonly low: number;
    readonly high: number;
  }[];
  /** The starts of the slots in which the place is evidently closed, since its counts there are zero. */
  readonly closed: readonly string[];
  /** The starts of the slots that have too few readings for a forecast. The place may well be open then. */
  readonly unrecorded: readonly string[];
  readonly findings: readonly string[];
  readonly warnings: readonly string[];
}

/** One day's curve, from the days before it only. */
export function forecastCounts(counts: Counts, options: ForecastOptions = {}): DayForecast {
  const { name, synthetic, slotStarts } = counts;
  checkKeys("forecastCounts", options, ["controller", "date", "alpha", "byWeekday", "catalogue"]);
  const { names, catalogue } = nameExtensions("controllers", [options.controller ?? "auto"], options.catalogue);
  const [controller] = names;
  checkControllers(names, { ...options, catalogue });
  const date = options.date ?? nextOpenDay(counts.days);
  if (!isDate(date)) {
    throw new InputError(
      phrase`${mention("date")} must be a real day as YYYY-MM-DD, such as 2024-03-01, not ${quote(date)}.`,
    );
  }
  const days = historyBefore(counts, date);
  const [firstDay, lastDay] = [days[0].date, days[days.length - 1].date];
  const weekday = weekdayOf(dayOf(date));

  const { values, low, high, description } = forecastAfter(
    days,
    factoryFor(controller, { ...options, catalogue }),
    daysBetween(lastDay, date),
  );
  const states = slotStates(days, weekday, values);
  const slots = slotStarts
    .map((start, slot) => ({ start, forecast: values[slot], low: low[slot], high: high[slot] }))
    .filter((_, slot) => states[slot] === "open");
  const startsOf = (state: SlotState): string[] => slotStarts.filter((_, slot) => states[slot] === state);
  const [closed, unrecorded] = [startsOf("closed"), startsOf("unrecorded")];

  const recent = `recent ${WEEKDAYS[weekday]}s`;
  const findings = [
    options.date === undefined && passedOver(counts.days, date),
    closed.length > 0 &&
      (closed.length === states.length
        ? `The place is evidently closed: ${recent} had no visitors.`
        : `Left out as closed, since ${recent} had no visitors then: ${closed.join(", ")}.`),
    unrecorded.length > 0 &&
      (unrecorded.length === states.length
        ? `There is no forecast, since ${recent} have too few readings.`
        : `Left out, since ${recent} have too few readings then: ${unrecorded.join(", ")}.`),
    slots.length > 0 && "About 80% of counts should fall between low and high.",
    slots.length > 0 && description,
  ].filter((finding) => typeof finding === "string");
  const warnings = slots.length > 0 ? warningsFor(days, date) : [];
  const data = { name, synthetic, firstDay, lastDay };
  return { date, weekday: WEEKDAYS[weekday], controller, data, slots, closed, unrecorded, findings, warnings };
}

function nextOpenDay(days: readonly CountDay[]): string {
  const week = WEEKDAYS.map((_, index) => addDays(days[days.length - 1].date, index + 1));
  return week.find((date) => !emptyDays(days, weekdayOf(dayOf(date)))) ?? week[0];
}

/** Why the forecast is not for the day right after the counts, if it is not. */
function passedOver(days: readonly CountDay[], date: string): string | undefined {
  const last = days[days.length - 1];
  const weekdays = range(1, daysBetween(last.date, date)).map((ahead) => (last.weekday + ahead) % 7);
  if (weekdays.length === 0) return undefined;
  const wasCounted = (weekday: number): boolean =>
    emptyDays(days, weekday)?.some(({ values }) => values.includes(0)) === true;
  const reasons = groups(weekdays, wasCounted).map(([counted, some]) => {
    const names = new Intl.ListFormat("en-GB").format(some.map((weekday) => `${WEEKDAYS[weekday]}s`));
    return `recent ${names} ${counted ? "counted no visitors" : "have no readings"}`;
  });
  return `This passes over ${plural(weekdays.length, "day")}, since ${reasons.join(", and ")}.`;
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

function warningsFor(days: readonly CountDay[], date: string): string[] {
  const open = days.filter(hasVisitors);
  const weekday = weekdayOf(dayOf(date));
  const age = daysBetween(days[days.length - 1].date, date);
  return [
    open.length < SHORT_HISTORY_DAYS &&
      `The history is short: ${plural(open.length, "day")} with visitors. The curve and its range are rough until there are ${SHORT_HISTORY_DAYS} or more.`,
    !open.some((day) => day.weekday === weekday) &&
      (days.some((day) => day.weekday === weekday && day.values.includes(0))
        ? `No earlier ${WEEKDAYS[weekday]} had visitors, so this curve comes from other weekdays. The place may be closed.`
        : `No earlier ${WEEKDAYS[weekday]} has readings, so this curve comes from other weekdays.`),
    age > OLD_HISTORY_DAYS &&
      `The history is old: its last count is ${plural(age, "day")} before ${date}. Much may have changed since.`,
  ].filter((warning) => warning !== false);
}
