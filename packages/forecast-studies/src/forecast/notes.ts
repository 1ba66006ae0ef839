import { dayOf, daysBetween, WEEKDAYS, weekdayOf } from "@counterplay/calendar";
import { plural } from "@counterplay/charts";
import type { CountDay, Counts } from "@counterplay/counts";
import { groups, range } from "d3-array";
import { emptyDays, hasVisitors } from "./opening.js";
import type { DayCurve } from "./types.js";

const SHORT_HISTORY_DAYS = 14;
const OLD_HISTORY_DAYS = 14;

/** Why a day has no forecast for some slots. */
export function leftOut({ weekday, slots, closed, unrecorded }: DayCurve): (string | false)[] {
  const recent = `recent ${weekday}s`;
  return [
    closed.length > 0 &&
      (slots.length + unrecorded.length === 0
        ? `The place is evidently closed: ${recent} had no visitors.`
        : `Left out as closed, since ${recent} had no visitors then: ${closed.join(", ")}.`),
    unrecorded.length > 0 &&
      (slots.length + closed.length === 0
        ? `There is no forecast, since ${recent} have too few readings.`
        : `Left out, since ${recent} have too few readings then: ${unrecorded.join(", ")}.`),
  ];
}

/** Why the forecast is not for the day right after the counts, if it is not. */
export function passedOver(days: readonly CountDay[], date: string): string | undefined {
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

export function warningsFor(days: readonly CountDay[], date: string): string[] {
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

/** Says so if days are forecast without the calendar or the inputs that the counts have. */
export function missingContext({ days, coming }: Counts, dates: readonly string[]): string[] {
  if (!coming) return [];
  const known = new Map([...days, ...coming].map((day) => [day.date, day]));
  const beyond = dates.find((date) => !known.has(date));
  const lacking = Object.keys(coming[0].inputs ?? {}).flatMap((name) => {
    const first = dates.find((date) => known.get(date)?.inputs?.[name].every((value) => value === null));
    return first ? `There is no value of ${name} for ${first}, so it is taken to be as usual.` : [];
  });
  return [...lacking, ...(beyond ? [`From ${beyond} on, holidays, kinds of day and inputs are not known.`] : [])];
}
