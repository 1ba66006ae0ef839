import {
  type Assistant,
  type ExportKind,
  exportCsv,
  exportFacilitiesCsv,
  exportKinds,
  type Facility,
  type ImportOptions,
  type ImportResult,
  importCsv,
} from "@counterplay/assistant-core";
import { html, type Markup } from "@counterplay/charts";
import { InputError, type Mention } from "@counterplay/checks";
import { Hono } from "hono";
import { csvDownload, limitBody } from "../../http/bodies.js";
import { capitalised, countText, momentText } from "../wording.js";
import { Fields, type FormState, form, submit, type Values } from "./form.js";
import { facilityPath, section, tabPage } from "./layout.js";
import { zoneSuggestions } from "./settings.js";

const LABELS = {
  time: "Time column",
  value: "Count column",
  shown: "Forecast column",
  fromZone: "Zone of the times",
  sensor: "Sensor",
  dateOrder: "Date order",
  decimal: "Decimal mark",
  separator: "Separator",
  sheet: "Sheet",
  where: "Only these rows",
};

export function historyPages(assistant: Assistant): Hono {
  return new Hono()
    .get("/f/:id/history", (context) => context.html(historyPage(assistant.facility(context.req.param("id")))))
    .post("/f/:id/history", limitBody("csv"), (context) => {
      const facility = assistant.facility(context.req.param("id"));
      const upload = async (values: Values, file?: File): Promise<Response> => {
        if (!file?.name) throw new InputError("No file came with the form. Choose one to upload.");
        const bytes = new Uint8Array(await file.arrayBuffer());
        const result = await importCsv(
          assistant,
          facility.id,
          bytes,
          { ...optionsIn(values), name: file.name },
          asLabel,
        );
        return context.html(historyPage(facility, { values: {} }, result));
      };
      context.set("wording", asLabel);
      return submit(context, upload, (state) => historyPage(facility, state));
    })
    .get("/f/:id/export/:kind", (context) => {
      const { id, kind } = context.req.param();
      return csvDownload(context, `${id}-${kind}`, exportCsv(assistant, id, kind as ExportKind));
    })
    .get("/facilities.csv", (context) => csvDownload(context, "facilities", [exportFacilitiesCsv(assistant)]));
}

function optionsIn(values: Values): ImportOptions {
  const given = Object.keys(LABELS).filter((name) => values[name]);
  const where = values.where ? values.where.split(/[\r\n]+/) : undefined;
  return { ...Object.fromEntries(given.map((name) => [name, values[name]])), where };
}

function asLabel({ option, value }: Mention): string | undefined {
  if (option === "aggregate") return "“Readings count” as Arrivals, under Settings";
  const label = (LABELS as Values)[option];
  return label && (value === undefined ? `“${label}”` : `“${label}” as ${value}`);
}

function historyPage(facility: Facility, state: FormState = { values: {} }, result?: ImportResult): string {
  const links = exportKinds.map(
    (kind) => html`<li><a href="${facilityPath(facility.id)}/export/${kind}">${capitalised(kind)}</a></li>`,
  );
  return tabPage(facility, "/history", [
    result && resultView(result, facility.zone),
    section("Upload history", uploadForm(facility, state)),
    section("Export as CSV", html`<ul>${links}</ul>`),
  ]);
}

function resultView({ stored, first, last, notes }: ImportResult, zone: string): Markup {
  const span = `from ${momentText(first, zone)} to ${momentText(last, zone)}`;
  const list = notes.length > 0 && html`<ul>${notes.map((note) => html`<li>${note}</li>`)}</ul>`;
  return html`<div class="notice" role="status"><b>Stored ${countText(stored)} reading${stored !== 1 && "s"}, ${span}.</b>${list}</div>`;
}

function uploadForm({ id, zone }: Facility, state: FormState): Markup {
  const fields = new Fields(state.values);
  const orders = { "": "Find out", dmy: "Day first (dmy)", mdy: "Month first (mdy)" };
  const hint = state.error
    ? "Nothing was stored. Choose the file again: browsers do not keep it."
    : `A table of times and counts, which may also be .xlsx, Parquet or JSON lines. Times without an offset are in ${zone}, unless you give their zone below. A time that is stored already is replaced.`;
  const content = html`${fields.input("file", "CSV file", html`type="file" required`, hint)}
<details${state.error && " open"}><summary>How to read the file</summary><div class="fields">
${fields.input("time", LABELS.time, undefined, "A name or position, or several as in day,hour.")}
${fields.input("value", LABELS.value, undefined, "A name, or a position from 1.")}
${fields.input("shown", LABELS.shown, undefined, "If a forecast was public at the time.")}
${fields.input("fromZone", LABELS.fromZone, html`list="zones"`, "Such as UTC, if they are not local.")}
${fields.input("sensor", LABELS.sensor, undefined, "If the file is from one of several.")}
${fields.select("dateOrder", LABELS.dateOrder, orders)}
${fields.select("decimal", LABELS.decimal, { "": "Find out", ".": "Point", ",": "Comma" })}
${fields.input("separator", LABELS.separator)}
${fields.input("sheet", LABELS.sheet, undefined, "If a workbook has several.")}
${fields.textarea("where", LABELS.where, "COLUMN=VALUE, one on each line.")}</div></details>
${zoneSuggestions}`;
  return form(facilityPath(id, "/history"), state, "Upload", content, true);
}
