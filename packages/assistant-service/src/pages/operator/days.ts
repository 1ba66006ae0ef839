import {
  type Assistant,
  accuracy,
  dateSchema,
  type Facility,
  type PublishedForecast,
} from "@counterplay/assistant-core";
import { addDays } from "@counterplay/calendar";
import { type Content, html, type Markup } from "@counterplay/charts";
import { checkShape } from "@counterplay/documents";
import { Hono } from "hono";
import { limitBody } from "../../http/bodies.js";
import { countText, dayText, momentText } from "../wording.js";
import { dayChart } from "./charts.js";
import { Fields, type FormState, form, numberIn, StaleFormError, submit, type Values } from "./form.js";
import { facilityPath, section, table, tabPage } from "./layout.js";
import { scoreView } from "./overview.js";

const UNSEEN = html`<p>This forecast came too late for visitors to see, so it is not scored or learned from.</p>`;

/** One day's forecast: how it fared, its record, and the forms that publish and override it. */
export function dayPages(assistant: Assistant): Hono {
  return new Hono()
    .get("/f/:id/days", (context) => {
      const facility = assistant.facility(context.req.param("id"));
      const date = checkShape(
        { name: "The day", schema: dateSchema },
        context.req.query("date") || assistant.today(facility.id),
      );
      return context.html(dayPage(assistant, facility, date));
    })
    .post("/f/:id/days/:date/:action{publish|override}", limitBody("form"), (context) => {
      const facility = assistant.facility(context.req.param("id"));
      const date = checkShape({ name: "The day", schema: dateSchema }, context.req.param("date"));
      const act = async (values: Values): Promise<Response> => {
        if (context.req.param("action") === "publish") await assistant.publish(facility.id, date);
        else override(assistant, facility.id, date, values);
        return context.redirect(`${facilityPath(facility.id, "/days")}?date=${date}`, 303);
      };
      return submit(context, act, (state) => dayPage(assistant, facility, date, state));
    });
}

function override(assistant: Assistant, id: string, date: string, typed: Values): void {
  const slots = assistant.forecast(id, date)?.slots ?? [];
  const present = valuesOf(slots);
  if (typed.loaded !== undefined && typed.loaded !== present.loaded) {
    const problem = "The forecast has changed since this page was loaded, so nothing was saved.";
    const kept = typed.starts === present.starts ? typed : { ...present, reason: typed.reason };
    throw new StaleFormError(`${problem} Check the values, and override again.`, { ...kept, loaded: present.loaded });
  }
  // The form shows rounded numbers. A slot that was left alone keeps its exact forecast.
  const values = slots.map(({ forecast }, slot) => {
    const value = numberIn(typed[`slot${slot}`]) as number;
    return value === Math.round(forecast) ? forecast : value;
  });
  assistant.override(id, date, { values, reason: typed.reason ?? "" });
}

function dayPage(assistant: Assistant, facility: Facility, date: string, state?: FormState): string {
  const path = facilityPath(facility.id, "/days");
  const picker = html`<form class="inline" action="${path}">
${new Fields({ date }).input("date", "Day", html`type="date" required`)}<button class="plain">Show</button>
<p><a href="${path}?date=${addDays(date, -1)}">Day before</a> · <a href="${path}?date=${addDays(date, 1)}">Day after</a></p></form>`;
  const records = assistant.forecastRecords(facility.id, date, date);
  const shown = assistant.forecast(facility.id, date);
  const title = dayText(date, "cccc d LLLL y");
  const record = records.length > 0 && section("The record", recordTable(records, facility.zone));
  if (!shown) {
    return tabPage(facility, "/days", [picker, section(title, unpublished(assistant, facility, date, state)), record]);
  }
  const [day] = accuracy(assistant, facility.id, { from: date, to: date }).days;
  return tabPage(facility, "/days", [
    picker,
    html`<div class="columns">${section(title, day ? dayChart(day) : UNSEEN, day?.score && scoreView(day.score))}
${section("Override this day", overrideForm(`${path}/${date}/override`, shown, state))}</div>`,
    record,
  ]);
}

function unpublished(assistant: Assistant, { id }: Facility, date: string, state: FormState = { values: {} }): Content {
  if (assistant.openSlots(id, date).length === 0) return html`<p>The facility is closed on this day.</p>`;
  const missing = html`<p>No forecast has been published for this day.</p>`;
  if (date < assistant.today(id)) return missing;
  const advice = html`<p class="soft">That happens by itself before opening. Publish it now if you want to override it:
it is then fixed, and does not learn from readings that come in later.</p>`;
  return form(`${facilityPath(id, "/days")}/${date}/publish`, state, "Publish now", [missing, advice]);
}

/** The override form's first values, with what they came from. */
function valuesOf(slots: PublishedForecast["slots"]): Values {
  return {
    ...Object.fromEntries(slots.map(({ forecast }, slot) => [`slot${slot}`, String(Math.round(forecast))])),
    starts: slots.map(({ start }) => start).join(),
    loaded: slots.map(({ start, forecast }) => `${start}=${forecast}`).join(),
  };
}

function overrideForm(action: string, { slots }: PublishedForecast, typed?: FormState): Markup {
  const state = typed ?? { values: valuesOf(slots) };
  const fields = new Fields(state.values);
  const inputs = slots.map(({ start }, slot) =>
    fields.input(`slot${slot}`, start, html`type="number" min="0" step="any" required`),
  );
  return form(action, state, "Override", [
    html`<fieldset><legend>People in each slot</legend><div class="fields slots">${inputs}</div></fieldset>`,
    fields.input("reason", "Reason", html`required`, "It goes on the record. Visitors do not see it."),
    fields.hidden("starts"),
    fields.hidden("loaded"),
  ]);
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
