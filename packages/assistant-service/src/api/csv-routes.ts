import {
  type Assistant,
  exportCsv,
  exportFacilitiesCsv,
  exportKinds,
  importCsv,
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
    time: z.string().describe("The column of times, by name or position from 1; or two, as in day,hour."),
    value: z.string().describe("The column of counts."),
    shown: z.string().describe("The column of the forecast that was public at the time."),
    where: z.union([z.string(), z.array(z.string())]).describe("COLUMN=VALUE keeps only those rows. May be repeated."),
    sensor: sensorSchema.describe("The sensor that the counts are from."),
    fromZone: zoneSchema.describe("The zone of times that have no offset, if it is not the facility's."),
    dateOrder: z.enum(["dmy", "mdy"]),
    separator: z.string().describe('What is between fields, or "tab" or "space".'),
    decimal: z.enum([".", ","]),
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
        const bytes = new Uint8Array(await context.req.arrayBuffer());
        return importCsv(assistant, id, bytes, { ...query, where: [query.where ?? []].flat() });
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
