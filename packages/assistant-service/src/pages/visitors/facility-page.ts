import { type Assistant, type Facility, LEVELS, type PublishedForecast } from "@counterplay/assistant-core";
import { dateOf, dayAt } from "@counterplay/calendar";
import { type Content, html, type Markup } from "@counterplay/charts";
import { greatest, max, min } from "d3-array";
import { minuteOn, wallTime } from "../times.js";
import { dayBars, dayCurve, forecastAt, type Marker, meter } from "./curve.js";
import type { Glance } from "./glance.js";
import { type DayLevels, hoursOn, type Period, periodsOf, type TimedSlot } from "./levels.js";
import { isTomorrow, openDaysAfter, openingText } from "./opening.js";
import { statusView } from "./status.js";
import { type Visit, visitorDocument } from "./visit.js";
import { type Day, type Week, weekOf } from "./week.js";
import type { Wording } from "./wording.js";

/** After this many open days without a count, a forecast is marked as old. */
const MISSED_DAYS = 3;

/** How it is now, above the rest of today or, once today is over, above the next open day. */
export function todayPage(assistant: Assistant, glance: Glance, visit: Visit): string {
  const { facility, now, opening, crowd, today, forecast, periods } = glance;
  const { words } = visit;
  const hours = opening.state === "openNow" && html` · ${openingText(opening, now, words)}`;
  const top = { subtitle: html`${words.day(now.date)}${hours}`, status: statusView(glance, words) };
  if (opening.state !== "openNow" && opening.next?.date !== now.date) {
    const next = weekOf(assistant, facility).days.find(({ date }) => date === opening.next?.date);
    if (!next?.levels) return page(facility, visit, { ...top, tab: "today" });
    const tab = isTomorrow(next, now) ? "tomorrow" : undefined;
    const title = tab ? words.say(tab) : words.day(next.date);
    const view = dayView(next.levels, next.periods, words, { title });
    return page(facility, visit, { ...top, tab, view, note: words.say("lookAhead") });
  }
  if (!today || !forecast) return page(facility, visit, { ...top, tab: "today", view: alone(words.say("noForecast")) });
  const age = ageWarning(assistant, glance, forecast, words);
  const marker = crowd?.slot && { minute: now.minute, count: crowd.live?.count ?? forecastAt(today.slots, now.minute) };
  const view = [
    age && html`<p class="old"><b>${words.say("old")}</b> ${age}</p>`,
    dayView(today, periods.length > 0 ? periods : periodsOf(today), words, { marker }),
  ];
  const note =
    glance.isRevised && crowd?.live
      ? words.say("revised")
      : `${updatedText(assistant, glance, forecast, words)} ${crowd?.live ? "" : words.say("notLive")}`;
  return page(facility, visit, { ...top, tab: "today", view, note });
}

export function dayPage(
  assistant: Assistant,
  { facility, days }: Week,
  { date, holiday, levels, periods }: Day,
  visit: Visit,
): string {
  const { words } = visit;
  const hours = hoursText(assistant, facility, date, words);
  const isOpen = assistant.hours(facility.id, date) !== null;
  const title = levels && busiestText(levels, words);
  return page(facility, visit, {
    subtitle: [words.day(date), holiday, hours].filter(Boolean).join(" · "),
    tab: date === days[1].date ? "tomorrow" : undefined,
    view: levels ? dayView(levels, periods, words, { title }) : alone(words.say(isOpen ? "noForecast" : "closed")),
    note: levels && words.say("lookAhead"),
  });
}

export function weekPage(assistant: Assistant, { facility, days }: Week, visit: Visit): string {
  const { words, link } = visit;
  const today = days[0].date;
  const slots = days.flatMap(({ levels }) => levels?.slots ?? []);
  const hours = { from: min(slots, ({ from }) => from) ?? 0, to: max(slots, ({ to }) => to) ?? 0 };
  const top = Math.max(max(slots, (slot) => slot.forecast) ?? 0, ...days.map(({ levels }) => levels?.full ?? 0));
  const cards = days.map(({ date, holiday, levels }) => {
    const name = date === today ? words.say("today") : words.day(date, "weekday");
    return html`<li><a href="${link(`/f/${facility.id}${date === today ? "" : `/${date}`}`)}"><span><b>${name}</b><small>${holiday}</small>
<small>${hoursText(assistant, facility, date, words)}</small><small>${levels && busiestText(levels, words)}</small></span>
${levels && dayBars(levels, hours, top)}</a></li>`;
  });
  const key = LEVELS.map(({ name }) => html`<li class="${name}">${meter(name)}${words.say(name)}</li>`);
  return page(facility, visit, {
    subtitle: `${words.day(today)} – ${words.day(days[days.length - 1].date)}`,
    tab: "week",
    view: html`<ol class="cards week">${cards}</ol>${slots.length > 0 && html`<ul class="key">${key}</ul>`}`,
    note: words.say(slots.length > 0 ? "lookAhead" : "noForecast"),
  });
}

const TABS = { today: "", tomorrow: "/tomorrow", week: "/week" } as const;

interface Parts {
  readonly subtitle: Content;
  readonly status?: Markup;
  readonly tab?: keyof typeof TABS;
  readonly view?: Content;
  readonly note?: string;
}

function page(facility: Facility, visit: Visit, { subtitle, status, tab, view, note }: Parts): string {
  const { words, link } = visit;
  const tabs = (Object.keys(TABS) as (keyof typeof TABS)[]).map(
    (each) =>
      html`<a href="${link(`/f/${facility.id}${TABS[each]}`)}"${each === tab && html` aria-current="page"`}>${words.say(each)}</a>`,
  );
  const body = html`<main><div class="top"><header><h1>${facility.name}</h1><p>${subtitle}</p></header>${status}</div>
<nav>${tabs}</nav>${view}<footer>${note} <a href="${link("/")}">${words.say("allPlaces")}</a></footer></main>`;
  return visitorDocument(words.say("title", { name: facility.name }), body, visit);
}

function dayView(
  levels: DayLevels,
  periods: readonly Period[],
  words: Wording,
  { title, marker }: { readonly title?: string; readonly marker?: Marker },
): Markup {
  const chips = periods.map(
    (period) =>
      html`<li class="${period.level}"><b>${meter(period.level)}${words.say(period.level)}</b> ${words.span(period)}</li>`,
  );
  return html`<figure>${title && html`<h3>${title}</h3>`}<div class="plot">${dayCurve(levels, words, marker)}</div>
<figcaption>${words.say("band")}</figcaption></figure>
<ol class="periods" aria-label="${words.say("dayInWords")}">${chips}</ol>`;
}

function alone(text: string): Markup {
  return html`<p class="alone">${text}</p>`;
}

function hoursText(assistant: Assistant, facility: Facility, date: string, words: Wording): string {
  const hours = hoursOn(assistant, facility.id, date).map((span) => words.span(span));
  return hours.join(", ") || words.say("closed");
}

/** Nothing for a day without a peak. */
function busiestText({ slots }: DayLevels, words: Wording): string | undefined {
  const peak = greatest(slots, (slot) => slot.forecast) as TimedSlot;
  const hasPeak = slots.some((slot) => slot.forecast <= peak.forecast - 1);
  return hasPeak ? words.say("busiestAt", { time: words.time(peak.from) }) : undefined;
}

function updatedText(assistant: Assistant, { facility }: Glance, forecast: PublishedForecast, words: Wording): string {
  const instant = Date.parse(forecast.publishedAt);
  const [date, today] = [instant, assistant.now()].map((at) => dateOf(dayAt(wallTime(at, facility.zone))));
  const slots = { day: words.day(date, "date"), time: words.time(minuteOn(date, instant, facility.zone)) };
  return words.say(date === today ? "updatedToday" : "updatedOn", slots);
}

function ageWarning(
  assistant: Assistant,
  { facility, now }: Glance,
  forecast: PublishedForecast,
  words: Wording,
): string | undefined {
  if (forecast.date < now.date) return words.say("madeFor", { day: words.day(forecast.date, "date") });
  const missed = openDaysAfter(assistant, facility.id, forecast.basedOn, MISSED_DAYS).filter((day) => day < now.date);
  if (missed.length < MISSED_DAYS || forecast.reason !== undefined) return undefined;
  return words.say("noCountsAfter", { day: words.day(forecast.basedOn, "date") });
}
