import {
  type Assistant,
  exportCsv,
  exportFacilitiesCsv,
  exportKinds,
  importCsv,
  importRecordSchema,
  importResultSchema,
  sensorSchema,
  zoneSchema,
} from "@counterplay/assistant-core";
import { InputError } from "@counterplay/checks";
import { z } from "zod";
import { csvDownload } from "../http/bodies.js";
import { type Route, route } from "./route.js";

const importQuery = z
  .strictObject({
    time: z.string().describe("the column of times, by name or position from 1, or two as in day,hour"),
    value: z.string().describe("the column of counts"),
    shown: z.string().describe("the column of the forecast that was public at the time"),
    where: z
      .union([z.string(), z.array(z.string())])
      .describe("COLUMN=VALUE, to keep only those rows; may be repeated"),
    sensor: sensorSchema,
    fromZone: zoneSchema,
    name: z.string().describe("the file's name, for the list of imports"),
    preview: z.stringbool().describe("true, to learn what would change and change nothing"),
    dateOrder: z.enum(["dmy", "mdy"]).describe("dmy or mdy"),
    separator: z.string().describe('what is between fields, or "tab" or "space"'),
    decimal: z.enum([".", ","]).describe("a point or a comma"),
    sheet: z.string().describe("the sheet of an .xlsx file that has several"),
  })
  .partial();

/** History in, and everything out. */
export function csvRoutes(assistant: Assistant): Route[] {
  return [
    route({
      method: "post",
      path: "/api/facilities/:id/readings.csv",
      summary: "Import a file of counts, all or none",
      query: importQuery,
      body: "csv",
      answer: importResultSchema,
      async handle({ id, query, context }) {
        if (context.req.header("Content-Type")?.startsWith("multipart/")) {
          throw new InputError("The body is a form. Send the file itself, as with curl --data-binary @FILE.");
        }
        // Node's streams can be iterated, which the browser's types do not say.
        const file = (context.req.raw.body as AsyncIterable<Uint8Array> | null) ?? new Uint8Array();
        return importCsv(assistant, id, file, { ...query, where: [query.where ?? []].flat() }, context.get("wording"));
      },
    }),
    route({
      method: "get",
      path: "/api/facilities/:id/imports",
      summary: "List the imports",
      answer: z.array(importRecordSchema),
      handle: ({ id }) => assistant.imports(id),
    }),
    route({
      method: "delete",
      path: "/api/facilities/:id/imports/:number",
      summary: "Undo an import, and list the imports",
      answer: z.array(importRecordSchema),
      handle({ id, number }) {
        assistant.undoImport(id, number);
        return assistant.imports(id);
      },
    }),
    ...exportKinds.map((kind) =>
      route({
        method: "get",
        path: `/api/facilities/:id/${kind}.csv`,
        summary: `Export all of a facility's ${kind}`,
        answer: "csv",
        handle: ({ id, context }) => csvDownload(context, `${id}-${kind}`, exportCsv(assistant, id, kind)),
      }),
    ),
    route({
      method: "get",
      path: "/api/facilities.csv",
      summary: "Export every facility's settings",
      answer: "csv",
      handle: ({ context }) => csvDownload(context, "facilities", [exportFacilitiesCsv(assistant)]),
    }),
  ];
}
