import { type Content, html, type Markup, svg } from "@counterplay/charts";
import type { Assistant, Facility, PublishedForecast } from "../../core/index.js";
import { htmlDocument } from "../document.js";
import { capitalised, clockText, countText, dayText, wallClock } from "../wording.js";
import { dayCurve } from "./curve.js";
import { LEVELS, type Level, levelOf, type Outlook, outlookOf, periodsOf, type TimedSlot } from "./levels.js";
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
  const outlook = forecast && outlookOf(assistant, facility, forecast);
  const content = outlook
    ? forecastView(assistant, facility, forecast, { today, opening, header, outlook })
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
  { today, opening, header, outlook }: { today: string; opening: Opening; header: Markup; outlook: Outlook },
): Content {
  const clock = wallClock(assistant.now(), facility.zone);
  const minute = clock.hour * 60 + clock.minute + (clock.toISODate() === today ? 0 : 1440);
  const isLive = opening.state === "open" && forecast.date === today;
  const current = isLive ? outlook.slots.find(({ from, to }) => from <= minute && minute < to) : undefined;
  const age = ageWarning(assistant, facility.id, forecast, today);
  const periods = periodsOf(outlook, current).map(
    ({ from, to, level }) =>
      html`<li class="${level}"><b>${meter(level)}${capitalised(level)}</b> ${clockText(from)}–${clockText(to)}</li>`,
  );
  const updated = wallClock(forecast.publishedAt, facility.zone);
  const updatedDay = updated.hasSame(clock, "day") ? "today" : `on ${updated.toFormat("d LLLL y")}`;
  return html`<div class="top">${header}${current ? crowdNow(current, outlook, facility) : doorStatus(opening)}</div>
${age && html`<p class="old"><b>This forecast is old.</b> ${age}</p>`}
<figure><div class="plot">${dayCurve(outlook, current && minute)}</div>
<figcaption>The band shows the likely range.</figcaption></figure>
<ol aria-label="The day in words">${periods}</ol>
<footer>Updated ${updatedDay} at ${updated.toFormat("HH:mm")}. A forecast, not a live count.</footer>`;
}

function crowdNow({ forecast, low, high, from, to }: TimedSlot, { full }: Outlook, { aggregate }: Facility): Markup {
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
