import { type Assistant, accuracy, type PublishedForecast } from "@counterplay/assistant-core";
import { type Content, html, type Markup } from "@counterplay/charts";
import { Hono } from "hono";
import { limitBody } from "../../http/bodies.js";
import { dayChart, overrideChart } from "./charts.js";
import { checkedDay, dayPicker } from "./day-picker.js";
import { Form, type Refused, type Values } from "./form.js";
import { facilityPath, type Page, section, show, table, tabPage } from "./layout.js";
import { overrideSlots, scale, scaleForm, slotsForm } from "./overrides.js";
import { scoreView } from "./overview.js";
import { done, submit } from "./submit.js";
import { countText, dayText, momentText } from "./wording.js";

const UNSEEN = html`<p>This forecast came too late for visitors to see, so it is not scored or learned from.</p>`;

/** Each does something to a day, and says what it did. */
const ACTIONS: Record<
  string,
  (assistant: Assistant, id: string, date: string, typed: Values) => Promise<string> | string
> = {
  async publish(assistant, id, date) {
    await assistant.publish(id, date);
    return `Published the forecast for ${dayText(date)}.`;
  },
  withdraw(assistant, id, date) {
    assistant.withdrawOverride(id, date);
    return "The override is withdrawn. Visitors see the original forecast again.";
  },
  override: overrideSlots,
  scale,
};

/** One day's forecast: how it fared, its record, and the forms that publish and override it. */
export function dayPages(assistant: Assistant): Hono {
  const pages = new Hono().get("/f/:id/days", (context) => {
    const id = context.req.param("id");
    return show(context, dayPage(assistant, id, checkedDay(context.req.query("date") || assistant.today(id))));
  });
  for (const [name, action] of Object.entries(ACTIONS)) {
    pages.post(`/f/:id/days/:date/${name}`, limitBody("form"), (context) => {
      const { id } = assistant.facility(context.req.param("id"));
      const date = checkedDay(context.req.param("date"));
      const act = async (values: Values): Promise<Response> =>
        done(context, `${facilityPath(id, "/days")}?date=${date}`, await action(assistant, id, date, values));
      return submit(context, act, (refused) => dayPage(assistant, id, date, refused));
    });
  }
  return pages;
}

function dayPage(assistant: Assistant, id: string, date: string, refused?: Refused): Page {
  const facility = assistant.facility(id);
  const picker = dayPicker(facilityPath(id, "/days"), date);
  const path = `${facilityPath(id, "/days")}/${date}`;
  const records = assistant.forecastRecords(id, date, date);
  const shown = assistant.forecast(id, date);
  const title = dayText(date, "cccc d LLLL y");
  const record = records.length > 0 && section("The record", recordTable(records, facility.zone));
  if (!shown) {
    const publishing = new Form(`${path}/publish`, {}, refused);
    return tabPage(facility, "/days", [picker, section(title, unpublished(assistant, id, date, publishing)), record]);
  }
  const [day] = accuracy(assistant, id, { from: date, to: date }).days;
  const original = shown.reason !== undefined && assistant.originalForecast(id, date);
  return tabPage(facility, "/days", [
    picker,
    html`<div class="columns">${section(title, day ? dayChart(day) : UNSEEN, day?.score && scoreView(day.score))}
${original && overrideView(shown, original, new Form(`${path}/withdraw`, {}, refused))}
${section("Override this day", scaleForm(path, shown, refused), slotsForm(path, shown.slots, refused))}</div>`,
    record,
  ]);
}

function unpublished(assistant: Assistant, id: string, date: string, form: Form): Content {
  if (assistant.openSlots(id, date).length === 0) return html`<p>The facility is closed on this day.</p>`;
  const missing = html`<p>No forecast has been published for this day.</p>`;
  if (date < assistant.today(id)) return missing;
  const advice = html`<p class="soft">That happens by itself when the day begins. Publish it now if you want to override
it. It is then renewed when the day begins, and your override stays.</p>`;
  return form.post("Publish now", [missing, advice]);
}

function overrideView(shown: PublishedForecast, original: PublishedForecast, withdrawal: Form): Markup {
  const before = new Map(original.slots.map(({ start, forecast }) => [start, forecast]));
  const rows = shown.slots.flatMap(({ start, forecast }) => {
    const was = before.get(start);
    return was === forecast ? [] : [[start, was === undefined ? "–" : countText(was), countText(forecast)]];
  });
  return section(
    "The override beside the original",
    html`<p>Reason: ${shown.reason}</p>`,
    overrideChart(shown.slots, original.slots),
    html`<details><summary>The slots that differ</summary>${table("The slots that differ", ["Slot", "Original", "Override"], rows)}</details>`,
    withdrawal.post("Withdraw the override", undefined, { look: "plain" }),
  );
}

function recordTable(records: readonly PublishedForecast[], zone: string): Markup {
  const rows = records.map(({ publishedAt, controller, reason, basedOn, slots }) => [
    momentText(publishedAt, zone),
    reason === undefined ? controller : "override",
    countText(Math.max(...slots.map((slot) => slot.forecast))),
    reason ?? `From readings up to ${dayText(basedOn, "d LLL y")}`,
  ]);
  return table("The record", ["Published", "By", "Peak", "Why"], rows);
}
