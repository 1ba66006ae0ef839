import { type Assistant, type Facility, type FacilityInput, WEEKDAY_KEYS } from "@counterplay/assistant-core";
import { html, type Markup } from "@counterplay/charts";
import { InputError, quote } from "@counterplay/checks";
import { Hono } from "hono";
import { limitBody } from "../../http/bodies.js";
import { capitalised } from "../wording.js";
import { asLoaded, datesIn, withOthersEdits } from "./edits.js";
import { Fields, type FormState, form, numberIn, submit, suggestions, type Values } from "./form.js";
import { facilityPath, section, signedInPage, tabPage } from "./layout.js";

export const zoneSuggestions = suggestions("zones", ["UTC", ...Intl.supportedValuesOf("timeZone")]);

// Minutes are required, since "9-5" more likely means an afternoon than the next morning.
const HOURS = /^(\d\d?)[:.](\d\d)\s*(?:[-–—]|to)\s*(\d\d?)[:.](\d\d)$/;

export function settingsPages(assistant: Assistant): Hono {
  const newPage = (state: FormState): string =>
    signedInPage("New facility", html`<h1>New facility</h1><section>${settingsForm(assistant, state)}</section>`);
  const editPage = (facility: Facility, state: FormState, notice?: Markup): string =>
    tabPage(facility, "/settings", [notice, section("Settings", settingsForm(assistant, state, facility.id))]);

  return new Hono()
    .get("/new", (context) => {
      const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
      return context.html(newPage({ values: { zone, hours: "09:00-17:00", slotMinutes: "15", controller: "auto" } }));
    })
    .post("/new", limitBody("form"), (context) => {
      const create = (values: Values): Response => {
        const { id = "" } = values;
        if (assistant.facilities().some((facility) => facility.id === id)) {
          throw new InputError(`The ID ${quote(id)} is taken: choose another.`);
        }
        assistant.putFacility(id, settingsIn(values));
        return context.redirect(facilityPath(id), 303);
      };
      return submit(context, create, newPage);
    })
    .get("/f/:id/settings", (context) => {
      const facility = assistant.facility(context.req.param("id"));
      const saved = context.req.query("saved") ? html`<p class="notice" role="status">Saved.</p>` : undefined;
      return context.html(editPage(facility, { values: asLoaded(valuesOf(facility)) }, saved));
    })
    .post("/f/:id/settings", limitBody("form"), (context) => {
      const facility = assistant.facility(context.req.param("id"));
      const save = (values: Values): Response => {
        // Read again, as another request may have come while this one's body did.
        assistant.putFacility(
          facility.id,
          settingsIn(withOthersEdits(values, valuesOf(assistant.facility(facility.id)))),
        );
        return context.redirect(`${facilityPath(facility.id, "/settings")}?saved=1`, 303);
      };
      return submit(context, save, (state) => editPage(facility, state));
    });
}

function settingsForm(assistant: Assistant, state: FormState, id?: string): Markup {
  const fields = new Fields(state.values);
  const combine = { mean: "People present", sum: "Arrivals" };
  const content = html`<div class="fields">
${fields.input("name", "Name", html`required`, "Visitors see this.")}
${!id && fields.input("id", "ID", html`required autocapitalize="off"`, "For addresses, as in main-canteen.")}
${fields.input("zone", "Time zone", html`required list="zones"`, "Such as Europe/Berlin.")}
${fields.input("hours", "Usual hours", html`required`, "Such as 11:00-14:00, or 18:00-02:00.")}
${fields.input("slotMinutes", "Slot length", html`type="number" min="1" required`, "In minutes.")}
${fields.input("capacity", "Capacity", html`type="number" min="0" step="any"`, "Optional. Busy starts at 75% of it.")}
${fields.select("aggregate", "Readings count", combine, "In a slot, people are averaged and arrivals summed.")}
${fields.input("controller", "Controller", html`required list="controllers"`, "If in doubt, keep auto.")}</div>
<fieldset><legend>Weekdays that differ <small>Give hours or “closed”. Empty means the usual hours.</small></legend>
<div class="fields week">${WEEKDAY_KEYS.map((day) => fields.input(day, capitalised(day)))}</div></fieldset>
${fields.textarea("closedDates", "Closed dates", "As in 2027-12-24, with spaces, commas or lines between them.")}
${id && fields.hidden("loaded")}${zoneSuggestions}${suggestions("controllers", assistant.controllers())}`;
  return form(id ? facilityPath(id, "/settings") : "/operator/new", state, id ? "Save" : "Create facility", content);
}

function valuesOf(facility: Facility): Values {
  const { name, zone, opens, closes, slotMinutes, capacity, aggregate, controller, closedDates } = facility;
  const days = Object.entries(facility.hours).map(([day, own]) => [day, own ? `${own.opens}-${own.closes}` : "closed"]);
  return {
    ...Object.fromEntries(days),
    name,
    zone,
    aggregate,
    controller,
    hours: `${opens}-${closes}`,
    slotMinutes: String(slotMinutes),
    capacity: capacity?.toString(),
    closedDates: closedDates.join(" "),
  };
}

// The assistant checks the result, so fields are passed on as they came.
function settingsIn(values: Values): FacilityInput {
  const days = WEEKDAY_KEYS.flatMap((day) => {
    const text = values[day];
    return text ? [[day, text.toLowerCase() === "closed" ? null : hoursIn(text, `${capitalised(day)}’s hours`)]] : [];
  });
  return {
    name: values.name,
    zone: values.zone,
    ...hoursIn(values.hours ?? "", "The usual hours"),
    slotMinutes: numberIn(values.slotMinutes),
    capacity: numberIn(values.capacity),
    aggregate: values.aggregate,
    controller: values.controller,
    hours: Object.fromEntries(days),
    closedDates: datesIn(values),
  } as FacilityInput;
}

function hoursIn(text: string, subject: string): { opens: string; closes: string } {
  const match = HOURS.exec(text);
  if (!match) {
    const remedy = "use the 24-hour clock, as in 11:00-14:00. A weekday may also be “closed”";
    throw new InputError(`${subject} are ${quote(text)}: ${remedy}.`);
  }
  const [opens, closes] = [1, 3].map((group) => `${match[group].padStart(2, "0")}:${match[group + 1]}`);
  return { opens, closes };
}
