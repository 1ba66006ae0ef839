import type { Assistant, Facility, PublishedForecast } from "@counterplay/assistant-core";
import { DAY_MINUTES } from "@counterplay/calendar";
import { type Content, html, type Markup, svg } from "@counterplay/charts";
import { htmlDocument } from "../document.js";
import { capitalised, clockText, countText, dayText, localTime } from "../wording.js";
import { dayCurve } from "./curve.js";
import { type DayLevels, dayLevelsOf, LEVELS, type Level, levelOf, periodsOf, type TimedSlot } from "./levels.js";
import { type Opening, openDaysAfter, openingOf } from "./opening.js";
import { visitorStyle } from "./style.js";

/** After this many open days without a count, a forecast is marked as old. */
const MISSED_DAYS = 3;

export function facilityPage(assistant: Assistant, id: string): string {
  const facility = assistant.facility(id);
  const today = assistant.today(id);
  const opening = openingOf(assistant, facility, today);
  const forecast = opening.state === "closed today" ? undefined : assistant.latestForecast(id, today);
  const hours = opening.state === "open" && html` · ${opening.next}`;
  const header = html`<header><h1>${facility.name}</h1><p>${dayText(today)}${hours}</p></header>`;
  const levels = forecast && dayLevelsOf(assistant, facility, forecast);
  const content = levels
    ? forecastView(assistant, facility, forecast, { today, opening, header, levels })
    : [header, withoutForecast(opening)];
  return htmlDocument(`${facility.name}: how busy is it?`, visitorStyle.element, html`<main>${content}</main>`);
}

function withoutForecast({ state, next }: Opening): Markup {
  if (state === "open") return html`<div class="alone"><h2>Open now</h2><p>There is no forecast yet.</p></div>`;
  const missing = state === "not open yet" && html`<p class="lead">There is no forecast yet.</p>`;
  return html`<div class="alone"><h2>${capitalised(state)}</h2><p>${next}</p>${missing}</div>`;
}

function forecastView(
  assistant: Assistant,
  facility: Facility,
  forecast: PublishedForecast,
  { today, opening, header, levels }: { today: string; opening: Opening; header: Markup; levels: DayLevels },
): Content {
  const clock = localTime(assistant.now(), facility.zone);
  const minute = clock.hour * 60 + clock.minute + (clock.toISODate() === today ? 0 : DAY_MINUTES);
  const isLive = opening.state === "open" && forecast.date === today;
  const current = isLive ? levels.slots.find(({ from, to }) => from <= minute && minute < to) : undefined;
  const age = ageWarning(assistant, facility.id, forecast, today);
  const periods = periodsOf(levels, current).map(
    ({ from, to, level }) =>
      html`<li class="${level}"><b>${meter(level)}${capitalised(level)}</b> ${clockText(from)}–${clockText(to)}</li>`,
  );
  const updated = localTime(forecast.publishedAt, facility.zone);
  const updatedDay = updated.hasSame(clock, "day") ? "today" : `on ${updated.toFormat("d LLLL y")}`;
  return html`<div class="top">${header}${current ? crowdNow(current, levels, facility) : doorStatus(opening)}</div>
${age && html`<p class="old"><b>This forecast is old.</b> ${age}</p>`}
<figure><div class="plot">${dayCurve(levels, current && minute)}</div>
<figcaption>The band shows the likely range.</figcaption></figure>
<ol aria-label="The day in words">${periods}</ol>
<footer>Updated ${updatedDay} at ${updated.toFormat("HH:mm")}. A forecast, not a live count.</footer>`;
}

function crowdNow({ forecast, low, high, from, to }: TimedSlot, { full }: DayLevels, { aggregate }: Facility): Markup {
  const level = levelOf(forecast, full);
  const [count, least, most] = [forecast, low, high].map(countText);
  const unit = `${count === "1" ? "person" : "people"}${aggregate === "sum" ? ` in ${to - from} minutes` : ""}`;
  return html`<div class="status open ${level}"><p class="lead">Expected right now</p>
<h2>${meter(level)}${capitalised(level)}</h2>
<p>About ${count} ${unit}${least !== most && `, likely ${least} to ${most}`}</p></div>`;
}

function doorStatus({ state, next }: Opening): Markup {
  if (state === "open") return html`<div class="status"><h2>Open now</h2></div>`;
  return html`<div class="status"><h2>${capitalised(state)}</h2><p>${next}</p></div>`;
}

function ageWarning(assistant: Assistant, id: string, forecast: PublishedForecast, today: string): string | undefined {
  if (forecast.date < today) return `It was made for ${dayText(forecast.date, "cccc d LLLL y")}.`;
  const missed = openDaysAfter(assistant, id, forecast.basedOn, MISSED_DAYS).filter((day) => day < today);
  if (missed.length < MISSED_DAYS || forecast.reason !== undefined) return undefined;
  return `It uses no counts after ${dayText(forecast.basedOn, "d LLLL y")}.`;
}

/** One, two or three rising bars. */
function meter(level: Level): Markup {
  const lit = LEVELS.findIndex(({ name }) => name === level);
  const bars = [5, 8.5, 12].map(
    (height, bar) =>
      svg`<rect class="${bar > lit && "off"}" x="${bar * 5}" y="${12 - height}" width="4" height="${height}" rx="1"/>`,
  );
  return svg`<svg class="meter" viewBox="0 0 14 12" aria-hidden="true">${bars}</svg>`;
}
