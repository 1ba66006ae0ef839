import {
  dateSchema,
  type Facility,
  type FacilityInput,
  facilitySchema,
  LIMITS,
  WEEKDAY_KEYS,
} from "@counterplay/assistant-core";
import { html, type Markup } from "@counterplay/charts";
import { quote } from "@counterplay/checks";
import { fieldError, textIn } from "./fields.js";
import type { Form, Values } from "./form.js";
import { hoursIn, hoursText } from "./hours-text.js";
import { capitalised, countText } from "./wording.js";

type CalendarKey = "opens" | "closes" | "breaks" | "hours" | "holidays" | "closedOnHolidays";
type CalendarInput = Pick<FacilityInput, CalendarKey | "closedDates" | "closedRanges" | "dateHours" | "kinds">;

/** The ways in which people join two dates. */
const UNTIL = /(?<=\d{4}-\d\d-\d\d)\s*(?:\.\.+|[-–—/]|to)\s*(?=\d{4}-)/g;

export function calendarFields(form: Form): Markup {
  return html`<h3>Calendar</h3>
${form.input("hours", "Usual hours", html`required`, "Such as 11:00-14:00, 18:00-02:00 or 00:00-24:00. For lunch and dinner, give both with a comma.")}
<fieldset><legend>Weekdays that differ <small>Give hours or “closed”. Empty means the usual hours.</small></legend>
<div class="fields week">${WEEKDAY_KEYS.map((day) => form.input(day, capitalised(day)))}</div></fieldset>
<div class="fields"><div class="field">${form.input("holidays", "Public holidays", html`autocapitalize="characters"`, "A country or region, as in GB or DE-BW.")}
${form.checkbox("closedOnHolidays", "Closed on these holidays")}</div>
${form.textarea("closedDates", "Closed dates", "As in 2027-12-24, or a range as in 2027-12-24..2028-01-02.")}
${form.textarea("dateHours", "Hours for one date", "One on each line, as in 2027-12-23 09:00-12:00.")}
${form.textarea("kinds", "Kinds of day", "One on each line, as in 2027-02-01..2027-02-19 exams.")}</div>`;
}

export function calendarValues(facility: Facility): Values {
  const { hours, closedDates, closedRanges = [], dateHours = {}, kinds = [] } = facility;
  const range = ({ from, to }: { from: string; to: string }): string => `${from}..${to}`;
  return {
    ...Object.fromEntries(Object.entries(hours).map(([day, own]) => [day, own ? hoursText(own) : "closed"])),
    hours: hoursText(facility),
    holidays: facility.holidays ?? undefined,
    closedOnHolidays: facility.closedOnHolidays ? "on" : undefined,
    closedDates: [...closedDates, ...closedRanges.map(range)].join(" "),
    dateHours: Object.entries(dateHours)
      .map(([date, own]) => `${date} ${hoursText(own)}`)
      .join("\n"),
    kinds: kinds.map((each) => `${each.from === each.to ? each.from : range(each)} ${each.kind}`).join("\n"),
  };
}

export function calendarIn(values: Values): CalendarInput {
  const usual = hoursIn(values.hours ?? "", "hours");
  const days = WEEKDAY_KEYS.flatMap((day) => {
    const text = values[day];
    return text ? [[day, text.toLowerCase() === "closed" ? null : hoursIn(text, day)]] : [];
  });
  const closed = closedIn(values);
  const dates = closed.filter((entry) => !entry.includes("..")).map((date) => dateIn(date, "closedDates"));
  const ranges = closed.filter((entry) => entry.includes("..")).map((range) => rangeIn(range, "closedDates"));
  const dateHours = linesIn(values, "dateHours", "hours").map(([date, hours], at, all) => {
    if (all.findIndex(([other]) => other === date) < at) {
      throw fieldError("dateHours", `has ${quote(date)} twice. Put its hours on one line, with a comma between them.`);
    }
    return [dateIn(date, "dateHours"), hoursIn(hours, "dateHours")] as const;
  });
  const kinds = linesIn(values, "kinds", "kind").map(([range, text]) => ({
    ...rangeIn(range, "kinds"),
    kind: textIn({ kinds: text }, "kinds", facilitySchema.shape.kinds.unwrap().element.shape.kind),
  }));
  return {
    ...usual,
    hours: Object.fromEntries(days),
    holidays: textIn(values, "holidays", facilitySchema.shape.holidays),
    closedOnHolidays: values.closedOnHolidays ? true : undefined,
    closedDates: atMost(dates, LIMITS.closedDates, "closedDates"),
    closedRanges: ranges.length > 0 ? atMost(ranges, LIMITS.calendarEntries, "closedDates") : undefined,
    dateHours: dateHours.length > 0 ? Object.fromEntries(dateHours) : undefined,
    kinds: kinds.length > 0 ? kinds : undefined,
  };
}

/** The closed dates and ranges as typed, each range as FROM..TO. */
export function closedIn({ closedDates = "" }: Values): string[] {
  return closedDates.replace(UNTIL, "..").match(/[^\s,;]+/g) ?? [];
}

/** Each line's date or range, and the rest of it. */
function linesIn(values: Values, field: string, rest: string): [string, string][] {
  const lines = (values[field] ?? "").split("\n").filter((line) => line.trim());
  return atMost(lines, LIMITS.calendarEntries, field).map((line) => {
    const parts = /^(\S+?)[:,]?\s+(.+)$/.exec(line.trim().replace(UNTIL, ".."));
    if (!parts) throw fieldError(field, `has the line ${quote(line)}. Give a date, a space, and its ${rest}.`);
    return [parts[1], parts[2]];
  });
}

function rangeIn(text: string, field: string): { from: string; to: string } {
  const [from, to = from] = text.split(/\.\.(.*)/, 2).map((date) => dateIn(date, field));
  if (to < from) throw fieldError(field, `has ${quote(text)}, which ends before it starts. Swap the dates.`);
  return { from, to };
}

function dateIn(text: string, field: string): string {
  if (dateSchema.safeParse(text).success) return text;
  throw fieldError(field, `has ${quote(text)}, which is not ${dateSchema.description}.`);
}

function atMost<Entry>(entries: Entry[], limit: number, field: string): Entry[] {
  if (entries.length <= limit) return entries;
  throw fieldError(field, `has ${countText(entries.length)} entries, and the limit is ${countText(limit)}.`);
}
