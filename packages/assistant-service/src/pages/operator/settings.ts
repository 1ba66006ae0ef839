import {
  type Assistant,
  type Facility,
  type FacilityInput,
  facilityIdSchema,
  facilitySchema,
  WEEKDAY_KEYS,
} from "@counterplay/assistant-core";
import { html, type Markup } from "@counterplay/charts";
import { InputError, isInputError, quote } from "@counterplay/checks";
import { Hono } from "hono";
import { limitBody } from "../../http/bodies.js";
import { calendarFields, calendarIn, calendarValues } from "./calendar-fields.js";
import { controllerIn, controllerSuggestions } from "./controllers.js";
import { asLoaded, withOthersEdits } from "./edits.js";
import { fieldError, numberIn, textIn } from "./fields.js";
import { Form, type Refused, suggestions, type Values, zoneSuggestions } from "./form.js";
import { facilityPath, type Page, plainPage, section, show, tabPage } from "./layout.js";
import { done, submit } from "./submit.js";

const AGGREGATES = { mean: "People present", sum: "Arrivals" };

export function settingsPages(assistant: Assistant): Hono {
  return new Hono()
    .get("/new", (context) => show(context, newPage(assistant)))
    .post("/new", limitBody("form"), (context) => {
      const create = async (values: Values): Promise<Response> => {
        const id = freeIdIn(assistant, values);
        const { name } = await save(assistant, id, values);
        return done(context, facilityPath(id), `${name} is set up.`);
      };
      return submit(context, create, (refused) => newPage(assistant, refused));
    })
    .get("/f/:id/settings", (context) => show(context, settingsPage(assistant, context.req.param("id"))))
    .post("/f/:id/:action{settings|rename|delete}", limitBody("form"), (context) => {
      const { id, action } = context.req.param();
      const act = async (values: Values): Promise<Response> => {
        // Read only now, as another request may have come while this one's body did.
        const facility = assistant.facility(id);
        if (action === "settings") {
          const { hidden } = await save(assistant, id, withOthersEdits(values, valuesOf(facility)));
          return done(context, facilityPath(id, "/settings"), hidden ? "Saved. Visitors cannot see it." : "Saved.");
        }
        if (asRead(values.confirm) !== asRead(facility.name))
          throw fieldError("confirm", `must be exactly “${facility.name}”.`);
        if (action === "delete") {
          assistant.deleteFacility(id);
          return done(context, "/operator", `${facility.name} is deleted, with all its records.`);
        }
        const moved = assistant.renameFacility(id, freeIdIn(assistant, values)).id;
        return done(context, facilityPath(moved, "/settings"), `The ID is now ${moved}. Update sensors and links.`);
      };
      return submit(context, act, (refused) => settingsPage(assistant, id, refused));
    });
}

/** A page shows any run of spaces as one. */
function asRead(name = ""): string {
  return name.replace(/\s+/g, " ").normalize();
}

function freeIdIn(assistant: Assistant, values: Values): string {
  const id = textIn(values, "id", facilityIdSchema);
  if (assistant.facilities().every((facility) => facility.id !== id)) return id;
  throw fieldError("id", `is ${quote(id)}, which is taken. Choose another.`);
}

async function save(assistant: Assistant, id: string, values: Values): Promise<Facility> {
  const settings = settingsIn(assistant, values);
  try {
    return await assistant.saveFacility(id, settings);
  } catch (error) {
    throw isInputError(error) ? inFormsTerms(error, values) : error;
  }
}

/** What only the assistant can find, such as hours that clash, comes with the keys of the API. */
function inFormsTerms(error: InputError, values: Values): InputError {
  const { option, message } = error;
  if (option === "aggregate") return fieldError(option, `must stay at ${AGGREGATES.mean}, which door counters give.`);
  if (option === "slotMinutes") return new InputError(message.replace(option, "slot length"), { option });
  const weekday = option === "hours" && WEEKDAY_KEYS.find((day) => values[day] && message.includes(day));
  return weekday ? new InputError(message, { option: weekday }) : error;
}

function newPage(assistant: Assistant, refused?: Refused): Page {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const form = new Form(
    "/operator/new",
    { zone, hours: "09:00-17:00", slotMinutes: "15", controller: "auto" },
    refused,
  );
  const id = form.input("id", "ID", html`required autocapitalize="off"`, "For addresses, as in main-canteen.");
  return plainPage(
    "New facility",
    html`<section>${form.post("Create facility", settingsFields(assistant, form, id))}</section>`,
  );
}

function settingsPage(assistant: Assistant, id: string, refused?: Refused): Page {
  const facility = assistant.facility(id);
  const form = new Form(facilityPath(id, "/settings"), asLoaded(valuesOf(facility)), refused);
  const [rename, remove] = ["rename", "delete"].map((action) => new Form(`${facilityPath(id)}/${action}`, {}, refused));
  const confirm = (own: Form): Markup =>
    own.input("confirm", "The name, to confirm", html`required autocomplete="off"`, `Type ${facility.name}`);
  const renaming = rename.post(
    "Change the ID",
    [
      html`<p>The ID is <b>${id}</b>. All records and keys move to the new one, and addresses with the old one stop working.</p>`,
      rename.input("id", "New ID", html`required autocapitalize="off"`),
      confirm(rename),
    ],
    { look: "plain" },
  );
  const removing = remove.post(
    "Delete for good",
    [
      html`<p>This removes its readings, forecasts, trials and keys, and cannot be undone. You can hide it instead.</p>`,
      confirm(remove),
    ],
    { look: "danger" },
  );
  return tabPage(facility, "/settings", [
    section("Settings", form.post("Save", [settingsFields(assistant, form), form.hidden("loaded")])),
    html`<div class="columns">${section("Rename its address", renaming)}${section("Delete", removing)}</div>`,
  ]);
}

function settingsFields(assistant: Assistant, form: Form, id?: Markup): Markup {
  const groups = new Set(assistant.facilities().flatMap(({ group }) => group ?? []));
  return html`<div class="fields">
${form.input("name", "Name", html`required`, "Visitors see this.")}${id}
${form.input("group", "Group", html`list="groups"`, "Optional, such as a building.")}
${form.input("zone", "Time zone", html`required list="zones"`, "Such as Europe/Berlin.")}
${form.input("slotMinutes", "Slot length", html`type="number" min="1" required`, "In minutes.")}
${form.input("capacity", "Capacity", html`type="number" min="0" step="any"`, "Optional. Busy starts at 75% of it.")}
${form.select("aggregate", "Readings count", Object.entries(AGGREGATES), "In a slot, people are averaged and arrivals summed.")}
${form.input("controller", "Controller", html`required list="controllers"`, "If in doubt, keep auto.")}</div>
${form.checkbox("hideCount", "Hide the exact count from visitors")}${form.checkbox("hidden", "Hide this facility from visitors")}
${calendarFields(form)}${zoneSuggestions}${controllerSuggestions(assistant)}${suggestions("groups", [...groups])}`;
}

function valuesOf(facility: Facility): Values {
  const { name, group, zone, slotMinutes, capacity, aggregate, controller, hidden, hideCount } = facility;
  return {
    ...calendarValues(facility),
    name,
    zone,
    aggregate,
    controller,
    group: group ?? undefined,
    slotMinutes: String(slotMinutes),
    capacity: capacity?.toString(),
    hidden: hidden ? "on" : undefined,
    hideCount: hideCount ? "on" : undefined,
  };
}

function settingsIn(assistant: Assistant, values: Values): FacilityInput {
  const { shape } = facilitySchema;
  return {
    name: textIn(values, "name", shape.name),
    group: textIn(values, "group", shape.group, shape.name.description),
    zone: textIn(values, "zone", shape.zone),
    slotMinutes: numberIn(values, "slotMinutes", shape.slotMinutes),
    capacity: numberIn(values, "capacity", shape.capacity),
    aggregate: textIn(values, "aggregate", shape.aggregate),
    controller: controllerIn(assistant, values, "controller"),
    hidden: values.hidden ? true : undefined,
    hideCount: values.hideCount ? true : undefined,
    ...calendarIn(values),
  };
}
