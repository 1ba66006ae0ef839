import {
  type Accuracy,
  type Assistant,
  accuracy,
  type Facility,
  type Score,
  sensorHealth,
} from "@counterplay/assistant-core";
import { type Content, html, type Markup } from "@counterplay/charts";
import { Hono } from "hono";
import { dayChart, errorChart } from "./charts.js";
import { facilityPath, figures, plainPage, section, show, table, tabPage } from "./layout.js";
import { statusView } from "./sensors.js";
import { dayText, errorSizeText, momentText } from "./wording.js";

export function overviewPages(assistant: Assistant): Hono {
  return new Hono()
    .get("/", (context) => show(context, plainPage("Facilities", facilityList(assistant))))
    .get("/f/:id", (context) => {
      const facility = assistant.facility(context.req.param("id"));
      const content = [nowView(assistant, facility), accuracyView(facility, accuracy(assistant, facility.id))];
      return show(context, tabPage(facility, "", content));
    });
}

function facilityList(assistant: Assistant): Markup {
  const rows = assistant
    .facilities()
    .map(({ id, name, group, hidden }) => [
      html`<a href="${facilityPath(id)}">${name}</a><small>${group}</small><small>${hidden && "Hidden from visitors"}</small>`,
      statusView(sensorHealth(assistant, id).status),
      todayState(assistant, id),
    ]);
  const list =
    rows.length > 0
      ? table("Facilities", ["Facility", "Sensor", "Today’s forecast"], rows)
      : html`<p>There is no facility yet. Set one up, then upload its history or connect a sensor.</p>`;
  const download = rows.length > 0 && html` · <a href="/operator/facilities.csv">Export settings</a>`;
  return html`<section>${list}<p><a href="/operator/new">Set up a facility</a>${download}</p></section>`;
}

function todayState(assistant: Assistant, id: string): string {
  const today = assistant.today(id);
  if (assistant.openSlots(id, today).length === 0) return "Closed today";
  const forecast = assistant.forecast(id, today);
  if (!forecast) return "Not published";
  return forecast.reason === undefined ? "Published" : "Overridden";
}

function nowView(assistant: Assistant, { id, zone }: Facility): Markup {
  const health = sensorHealth(assistant, id);
  const { latest } = health;
  const start = html`<p>To begin, <a href="${facilityPath(id, "/history")}">upload history</a>, or
<a href="${facilityPath(id, "/sensors")}">give a sensor a key</a>. One earlier day is enough for a forecast.</p>`;
  const states = figures([
    ["Sensor health", statusView(health.status), health.message],
    ["Latest reading", latest?.value?.toLocaleString("en-GB") ?? "None", latest ? momentText(latest.time, zone) : ""],
    ["Today’s forecast", todayState(assistant, id), dayText(assistant.today(id))],
  ]);
  const failure = assistant.failure(id);
  return section(
    "Now",
    failure && html`<p class="error" role="alert">${failure.message}</p>`,
    states,
    !latest && start,
  );
}

function accuracyView({ id }: Facility, { from, to, days, controller, overridden }: Accuracy): Content {
  const scored = days.filter((day) => day.score);
  const latest = scored.at(-1);
  if (!latest) return section("Accuracy", html`<p>This shows once a published day is over and has readings.</p>`);
  const rows = scored
    .toReversed()
    .map((day) => [
      html`<a href="${facilityPath(id, "/days")}?date=${day.date}">${dayText(day.date, "ccc d LLL")}</a>`,
      day.overridden ? "override" : day.controller,
      day.score && errorSizeText(day.score.mae),
      day.score?.againstLastWeek ? errorSizeText(day.score.againstLastWeek.lastWeekMae) : "–",
      day.score && percent(day.score.coverage),
    ]);
  const byDay = table("Accuracy by day", ["Day", "Forecast by", "Error", "Last week’s", "In range"], rows);
  return [
    section(
      `Accuracy from ${dayText(from, "d LLLL")} to ${dayText(to, "d LLLL y")}`,
      controller && scoreView(controller),
      overridden && [html`<h3>Overridden days</h3>`, scoreView(overridden)],
      html`<details><summary>Day by day</summary>${byDay}</details>`,
    ),
    html`<div class="columns">${section(`Forecast against outcome, ${dayText(latest.date, "d LLLL")}`, dayChart(latest))}
${days.some((day) => day.score?.againstLastWeek) && section("Error against same day last week", errorChart(days))}</div>`,
  ];
}

export function scoreView({ mae, coverage, againstLastWeek: both, days }: Score): Markup {
  return figures([
    ["Mean error", errorSizeText(mae), `people a slot, over ${days} day${days === 1 ? "" : "s"}`],
    both
      ? [
          "Same day last week",
          errorSizeText(both.lastWeekMae),
          `against our ${errorSizeText(both.mae)} on the same slots`,
        ]
      : ["Same day last week", "–", "no readings a week before"],
    ["Range coverage", percent(coverage), "of outcomes; the aim is 80%"],
  ]);
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
