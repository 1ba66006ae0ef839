import {
  type Assistant,
  type ExportKind,
  exportCsv,
  exportFacilitiesCsv,
  exportKinds,
  type Facility,
  type ImportOptions,
  type ImportRecord,
  type ImportResult,
  importCsv,
  sensorSchema,
} from "@counterplay/assistant-core";
import { type Content, html, type Markup } from "@counterplay/charts";
import type { Mention } from "@counterplay/checks";
import { Hono } from "hono";
import { csvDownload, limitBody } from "../../http/bodies.js";
import { fieldError, textIn } from "./fields.js";
import { Form, type Refused, type Values, zoneSuggestions } from "./form.js";
import { facilityPath, figures, type Page, section, show, table, tabPage } from "./layout.js";
import { done, submit } from "./submit.js";
import { Uploads } from "./uploads.js";
import { capitalised, counted, countText, momentText } from "./wording.js";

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

const STATES = { undone: "Undone", final: "Can no longer be undone" };

/** Imports, which are previewed first and can be undone, and exports. */
export function historyPages(assistant: Assistant): Hono {
  const uploads = new Uploads();
  return new Hono()
    .get("/f/:id/history", (context) => show(context, historyPage(assistant, context.req.param("id"))))
    .post("/f/:id/history", limitBody("csv"), (context) => {
      const facility = assistant.facility(context.req.param("id"));
      const { id } = facility;
      const preview = async (values: Values, file?: File): Promise<Response> => {
        if (!file?.name) throw fieldError("file", "is empty. Choose one to upload.");
        const [bytes, options] = [new Uint8Array(await file.arrayBuffer()), { ...optionsIn(values), name: file.name }];
        const effect = await importCsv(assistant, id, bytes, { ...options, preview: true }, asLabel);
        return show(context, previewPage(facility, file.name, effect, uploads.keep({ facility: id, bytes, options })));
      };
      const store = async (key: string): Promise<Response> => {
        const upload = uploads.take(key);
        if (upload?.facility !== id) throw fieldError("file", "is no longer waiting to be imported. Choose it again.");
        const result = await importCsv(assistant, id, upload.bytes, upload.options, asLabel);
        return done(context, facilityPath(id, "/history"), resultView(result, facility.zone));
      };
      context.set("wording", asLabel);
      return submit(
        context,
        (values, file) => (values.upload ? store(values.upload) : preview(values, file)),
        (refused) => historyPage(assistant, id, refused),
      );
    })
    .post("/f/:id/imports/:number/undo", (context) => {
      const { id, number } = context.req.param();
      assistant.undoImport(id, Number(number));
      const notice = `Import ${number} is undone. What it added is gone, and what it replaced is back.`;
      return done(context, facilityPath(id, "/history"), notice);
    })
    .get("/f/:id/export/:kind", (context) => {
      const { id, kind } = context.req.param();
      return csvDownload(context, `${id}-${kind}`, exportCsv(assistant, id, kind as ExportKind));
    })
    .get("/facilities.csv", (context) => csvDownload(context, "facilities", [exportFacilitiesCsv(assistant)]));
}

function optionsIn(values: Values): ImportOptions {
  textIn(values, "sensor", sensorSchema.optional(), sensorSchema.description);
  const given = Object.keys(LABELS).filter((name) => values[name]);
  const where = values.where ? values.where.split(/\n+/) : undefined;
  return { ...Object.fromEntries(given.map((name) => [name, values[name]])), where };
}

function asLabel({ option, value }: Mention): string | undefined {
  if (option === "aggregate") return "“Readings count” as Arrivals, under Settings";
  const label = (LABELS as Values)[option];
  return label && (value === undefined ? `“${label}”` : `“${label}” as ${value}`);
}

function historyPage(assistant: Assistant, id: string, refused?: Refused): Page {
  const facility = assistant.facility(id);
  const imports = assistant.imports(id);
  const links = exportKinds.map(
    (kind) => html`<li><a href="${facilityPath(id)}/export/${kind}">${capitalised(kind)}</a></li>`,
  );
  return tabPage(facility, "/history", [
    section("Upload history", uploadForm(facility, refused)),
    imports.length > 0 && section("Imports", importsTable(facility, imports)),
    section("Export as CSV", html`<ul>${links}</ul>`),
  ]);
}

function previewPage(facility: Facility, name: string, effect: ImportResult, upload: string): Page {
  const { added, replaced, unchanged, outsideHours, notes } = effect;
  const path = facilityPath(facility.id, "/history");
  const form = new Form(path, { upload });
  const button = replaced > 0 ? `Import and replace ${counted(replaced, "reading")}` : "Import";
  return tabPage(
    facility,
    "/history",
    section(
      `What ${name} would change`,
      html`<p>Nothing is stored yet. The file has counts ${spanText(effect, facility.zone)}.</p>`,
      figures([
        ["New readings", countText(added)],
        ["Replaced", countText(replaced)],
        ["Stored already", countText(unchanged)],
      ]),
      notes.length > 0 && html`<div class="${outsideHours && "error"}">${notesList(notes)}</div>`,
      added + replaced > 0
        ? form.post(button, form.hidden("upload"), { look: replaced > 0 ? "danger" : undefined })
        : html`<p>There is nothing to import.</p>`,
      html`<p><a href="${path}">Back, without importing</a></p>`,
    ),
  );
}

function resultView(result: ImportResult, zone: string): Content {
  const { added, replaced, notes } = result;
  const summary = `Added ${counted(added, "reading")} and replaced ${countText(replaced)}, ${spanText(result, zone)}.`;
  return [html`<b>${summary}</b>`, notes.length > 0 && notesList(notes)];
}

function notesList(notes: readonly string[]): Markup {
  return html`<ul>${notes.map((note) => html`<li>${note}</li>`)}</ul>`;
}

function spanText({ first, last }: Pick<ImportResult, "first" | "last">, zone: string): string {
  return `from ${momentText(first, zone)} to ${momentText(last, zone)}`;
}

function importsTable({ id, zone }: Facility, imports: readonly ImportRecord[]): Markup {
  const rows = imports.toReversed().map((record) => {
    const { number, name, importedAt, added, replaced, state } = record;
    const undo = new Form(`${facilityPath(id)}/imports/${number}/undo`);
    return [
      html`<b>${number}. ${name ?? "Sent to the API"}</b><small>${momentText(importedAt, zone)}</small>`,
      html`${countText(added)} added, ${countText(replaced)} replaced<small>${spanText(record, zone)}</small>
${state === "undoable" ? undo.post(`Undo import ${number}`, undefined, { look: "plain" }) : html`<b>${STATES[state]}</b>`}`,
    ];
  });
  return table("Imports", ["File", "Readings"], rows);
}

function uploadForm({ id, zone }: Facility, refused?: Refused): Markup {
  const form = new Form(facilityPath(id, "/history"), {}, refused);
  const orders = { "": "Find out", dmy: "Day first (dmy)", mdy: "Month first (mdy)" };
  const hint = form.isRefused
    ? "Nothing was stored. Choose the file again: browsers do not keep it."
    : `A table of times and counts, which may also be .xlsx, Parquet or JSON lines. Times without an offset are in ${zone}, unless you give their zone below. You see what would change before anything is stored.`;
  const content = html`${form.input("file", "CSV file", html`type="file" required`, hint)}
<details${form.isRefused && " open"}><summary>How to read the file</summary><div class="fields">
${form.input("time", LABELS.time, undefined, "A name or position, or several as in day,hour.")}
${form.input("value", LABELS.value, undefined, "A name, or a position from 1.")}
${form.input("shown", LABELS.shown, undefined, "If a forecast was public at the time.")}
${form.input("fromZone", LABELS.fromZone, html`list="zones"`, "Such as UTC, if they are not local.")}
${form.input("sensor", LABELS.sensor, undefined, "If the file is from one of several.")}
${form.select("dateOrder", LABELS.dateOrder, Object.entries(orders))}
${form.select("decimal", LABELS.decimal, Object.entries({ "": "Find out", ".": "Point", ",": "Comma" }))}
${form.input("separator", LABELS.separator)}
${form.input("sheet", LABELS.sheet, undefined, "If a workbook has several.")}
${form.textarea("where", LABELS.where, "COLUMN=VALUE, one on each line.")}</div></details>
${zoneSuggestions}`;
  return form.post("Preview", content, { upload: true });
}
