import {
  type Assistant,
  ConflictError,
  type Facility,
  type SensorInput,
  type SensorState,
  sensorSchema,
} from "@counterplay/assistant-core";
import { type Content, html, type Markup } from "@counterplay/charts";
import { Hono } from "hono";
import { limitBody } from "../../http/bodies.js";
import { atField, fieldError, textIn } from "./fields.js";
import { Form, type Refused, type Values } from "./form.js";
import { facilityPath, type Page, section, show, table, tabPage } from "./layout.js";
import { done, submit } from "./submit.js";
import { momentText, readingText, sensorName } from "./wording.js";

const KINDS: readonly (Required<Omit<SensorInput, "id">> & { readonly label: string })[] = [
  { kind: "present", cumulative: false, label: "A count of people" },
  { kind: "in", cumulative: false, label: "Door: in since the last reading" },
  { kind: "out", cumulative: false, label: "Door: out since the last reading" },
  { kind: "in", cumulative: true, label: "Door: in, as a running total" },
  { kind: "out", cumulative: true, label: "Door: out, as a running total" },
];

const STATUSES = { ok: "Working", silent: "Silent", stuck: "Stuck", none: "No readings" };
const KEYS = { active: "Has a key", withdrawn: "Key withdrawn", none: "No key" };

/** The sensors' states, and their keys. */
export function sensorPages(assistant: Assistant): Hono {
  return new Hono()
    .get("/f/:id/sensors", (context) => show(context, sensorsPage(assistant, context.req.param("id"))))
    .post("/f/:id/sensors/:action{add|withdraw}", limitBody("form"), (context) => {
      const { id, action } = context.req.param();
      const origin = context.req.header("origin") ?? new URL(context.req.url).origin;
      const act = (values: Values): Response =>
        done(
          context,
          facilityPath(id, "/sensors"),
          action === "add" ? add(assistant, id, values, origin) : withdraw(assistant, id, values),
        );
      return submit(context, act, (refused) => sensorsPage(assistant, id, refused));
    });
}

export function statusView(status: SensorState["status"]): Markup {
  return html`<b class="${status === "ok" ? "good" : "bad"}">${STATUSES[status]}</b>`;
}

function add(assistant: Assistant, id: string, values: Values, origin: string): Content {
  const name = textIn(values, "name", sensorSchema);
  const chosen = KINDS[Number(values.kind)];
  if (!chosen) throw fieldError("kind", "is not one of the choices. Choose one.");
  const sensor = { id: name, kind: chosen.kind, cumulative: chosen.cumulative };
  const { key } = atField("name", () => assistant.addSensor(id, sensor), ConflictError);
  return html`<b>This is the key of ${name}. Copy it now: it is shown only this once.</b><code>${key}</code>
<p>It can only send this sensor’s readings, like this:</p>
<code>curl -H "Authorization: Bearer ${key}" ${origin}/api/facilities/${id}/readings -d '{"value": 42}'</code>`;
}

function withdraw(assistant: Assistant, id: string, { sensor = "" }: Values): string {
  assistant.withdrawSensor(id, sensor);
  return `The key of ${sensor} no longer works. Its readings stay.`;
}

function sensorsPage(assistant: Assistant, id: string, refused?: Refused): Page {
  const facility = assistant.facility(id);
  const states = assistant.sensorStates(id);
  const keyed = states.flatMap((state) => (state.key === "active" ? [state.id] : []));
  return tabPage(facility, "/sensors", [
    section("Sensors", states.length > 0 ? statesTable(facility, states) : html`<p>There is no sensor yet.</p>`),
    html`<div class="columns">${section("Give a sensor a key", addForm(facility, refused))}
${keyed.length > 0 && section("Withdraw a key", withdrawForm(id, keyed, refused))}</div>`,
  ]);
}

function statesTable({ zone }: Facility, states: readonly SensorState[]): Markup {
  const rows = states.map(({ id, kind, cumulative, key, status, latest }) => [
    html`<b>${sensorName(id)}</b><small>${KINDS.find((each) => each.kind === kind && each.cumulative === cumulative)?.label}</small>`,
    html`${key !== "withdrawn" && statusView(status)}<small>${KEYS[key]}</small>`,
    latest && html`${readingText(latest.value)}<small>${momentText(latest.time, zone)}</small>`,
  ]);
  return table("Sensors", ["Sensor", "State", "Latest reading"], rows);
}

function addForm({ id, aggregate }: Facility, refused?: Refused): Markup {
  const form = new Form(`${facilityPath(id, "/sensors")}/add`, {}, refused);
  // Doors give the people present, so a facility that sums arrivals has none.
  const kinds = KINDS.slice(0, aggregate === "sum" ? 1 : undefined).map(
    ({ label }, at) => [String(at), label] as const,
  );
  return form.post("Make a key", [
    form.input(
      "name",
      "Name",
      html`required autocapitalize="off"`,
      "As in north-door. A sensor whose key was withdrawn can have a new one.",
    ),
    form.select("kind", "It sends", kinds, "A door that counts both ways is two sensors."),
  ]);
}

function withdrawForm(id: string, sensors: readonly string[], refused?: Refused): Markup {
  const form = new Form(`${facilityPath(id, "/sensors")}/withdraw`, {}, refused);
  const content = [
    form.select(
      "sensor",
      "Sensor",
      sensors.map((sensor) => [sensor, sensor] as const),
    ),
    form.checkbox("sure", "Refuse its readings from now on", html`required`),
  ];
  return form.post("Withdraw the key", content, { look: "danger" });
}
