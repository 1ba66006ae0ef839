import { type Assistant, type Facility, NotFoundError, type Reading } from "@counterplay/assistant-core";
import { html, type Markup } from "@counterplay/charts";
import { sum } from "d3-array";
import { Hono } from "hono";
import { z } from "zod";
import { limitBody } from "../../http/bodies.js";
import { checkedDay, dayPicker } from "./day-picker.js";
import { atField, COUNT, fieldError, numberIn, textIn } from "./fields.js";
import { Form, type Refused, type Values } from "./form.js";
import { facilityPath, type Page, section, show, tabPage } from "./layout.js";
import { type Listing, readingList } from "./reading-list.js";
import { done, StaleFormError, submit } from "./submit.js";
import { counted, dayText, localTime, readingText, sensorName } from "./wording.js";

const CLOCK = z.iso.time({ precision: -1 }).describe("a time such as 17:25");

/** Lists a day's readings, and corrects or removes them. */
export function readingPages(assistant: Assistant): Hono {
  return new Hono()
    .get("/f/:id/readings", (context) => {
      const facility = assistant.facility(context.req.param("id"));
      const { date, from, next, sensor } = context.req.query();
      const latest = assistant.latestReading(facility.id)?.time ?? assistant.now();
      const day = checkedDay(date || localTime(latest, facility.zone).toFormat("yyyy-LL-dd"));
      return show(context, listPage(assistant, facility, { date: day, from, next, sensor: sensor || undefined }));
    })
    .get("/f/:id/readings/one", (context) => {
      const facility = assistant.facility(context.req.param("id"));
      return show(context, readingPage(facility, readingAt(assistant, facility.id, context.req.query())));
    })
    .post("/f/:id/readings/:action{correct|remove}", limitBody("form"), (context) => {
      const facility = assistant.facility(context.req.param("id"));
      const { id, zone } = facility;
      const act = (values: Values): Response => {
        const reading = readingAt(assistant, id, values);
        const { time, sensor = "" } = reading;
        const at = localTime(time, zone);
        const list = `${facilityPath(id, "/readings")}?date=${at.toISODate()}&from=${at.toFormat("HH:mm")}`;
        const what = `the reading of ${readingText(reading.value)} at ${at.toFormat("HH:mm:ss")}`;
        if (context.req.param("action") === "remove") {
          assistant.removeReadings(id, { from: time, to: time, sensor });
          return done(context, list, `Removed ${what}.`);
        }
        const value = numberIn(values, "value", COUNT);
        assistant.correctReading(id, { ...reading, value });
        return done(context, list, `Corrected ${what} to ${readingText(value)}.`);
      };
      return submit(context, act, (refused) =>
        readingPage(facility, readingAt(assistant, id, refused.values), refused),
      );
    })
    .post("/f/:id/readings/:date/clear", limitBody("form"), (context) => {
      const facility = assistant.facility(context.req.param("id"));
      const date = checkedDay(context.req.param("date"));
      const list = `${facilityPath(facility.id, "/readings")}?date=${date}`;
      return submit(
        context,
        (values) => done(context, list, removeStretch(assistant, facility.id, date, values)),
        (refused) => listPage(assistant, facility, { date }, refused),
      );
    });
}

function readingAt(assistant: Assistant, id: string, { time = "", sensor = "" }: Values): Reading {
  const [reading] = assistant.readings(id, { from: time, to: time, sensor });
  if (!reading) throw new NotFoundError("There is no such reading. It may have been removed already.");
  return reading;
}

/** It cannot be undone, so the form first comes back with the number of readings that would go. */
function removeStretch(assistant: Assistant, id: string, date: string, values: Values): string {
  const [from, to] = ["first", "last"].map((name) => textIn(values, name, CLOCK));
  if (to < from) throw fieldError("last", `is before the first minute. Give ${from} or later.`);
  const range = { from: `${date}T${from}`, to: `${date}T${to}:59.999`, sensor: values.sensor || undefined };
  const count = atField("first", () => sum(assistant.columns(id, range), ({ times }) => times.length));
  if (count === 0) throw fieldError("first", `starts a stretch that has no reading up to ${to}.`);
  const agreed = JSON.stringify(range);
  if (values.agreed === agreed)
    return `Removed ${counted(assistant.removeReadings(id, range), "reading")}, from ${from} to ${to}.`;
  const warning = `This removes ${counted(count, "reading")}, and cannot be undone. Send it again to go ahead.`;
  throw new StaleFormError(warning, { ...values, agreed });
}

function listPage(assistant: Assistant, facility: Facility, listing: Listing, refused?: Refused): Page {
  const { date, from, sensor } = listing;
  const path = facilityPath(facility.id, "/readings");
  const names = assistant.sensors(facility.id);
  const sensorField = (form: Form): Markup | false =>
    names.length > 0 && form.select("sensor", "Sensor", [["", "All"], ...names.map((name) => [name, name] as const)]);
  const filter = new Form(path, { date, from, sensor });
  const clearing = new Form(`${path}/${date}/clear`, { sensor }, refused);
  const stretch = html`<div class="fields week">${clearing.input("first", "First minute", html`type="time" required`)}
${clearing.input("last", "Last minute", html`type="time" required`)}${sensorField(clearing)}</div>${clearing.hidden("agreed")}`;
  return tabPage(facility, "/readings", [
    dayPicker(path, date, [filter.input("from", "From", html`type="time"`), sensorField(filter)]),
    section(dayText(date, "cccc d LLLL y"), readingList(assistant, facility, listing)),
    section("Remove a stretch of this day", clearing.post("Remove these readings", stretch, { look: "danger" })),
  ]);
}

function readingPage(facility: Facility, { time, value, sensor }: Reading, refused?: Refused): Page {
  const [correction, removal] = ["correct", "remove"].map(
    (action) =>
      new Form(
        `${facilityPath(facility.id, "/readings")}/${action}`,
        { time, sensor, value: value?.toString() },
        refused,
      ),
  );
  const which = (form: Form): Markup[] => [form.hidden("time"), form.hidden("sensor")];
  return tabPage(
    facility,
    "/readings",
    section(
      `The reading of ${localTime(time, facility.zone).toFormat("d LLLL y, HH:mm:ss")}`,
      html`<p>Sensor: ${sensorName(sensor)}</p>`,
      correction.post("Correct", [
        correction.input("value", "Count", html`type="number" min="0" step="any" required`),
        which(correction),
      ]),
      removal.post("Remove this reading", which(removal), { look: "danger" }),
    ),
  );
}
