import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { InputError } from "@counterplay/checks";
import { z } from "zod";
import { type Assistant, sensorSchema, zoneSchema } from "../core/index.js";
import { exportCsv, exportFacilitiesCsv, exportKinds, importCsv } from "../insight/index.js";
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

const importAnswer = z.object({
  stored: z.int(),
  skipped: z.int().describe("Rows whose count was blank, negative or not a number."),
  first: z.string(),
  last: z.string(),
  notes: z.array(z.string()).describe("How the file was read."),
});

/** History in, and everything out. */
export function csvRoutes(assistant: Assistant): Route[] {
  return [
    route({
      method: "post",
      path: "/api/facilities/:id/readings.csv",
      summary: "Import a file of counts, all or none",
      query: importQuery,
      body: "csv",
      answer: importAnswer,
      async handle({ id, query, context }) {
        if (context.req.header("Content-Type")?.startsWith("multipart/")) {
          throw new InputError("The body is a form. Send the file itself, as with curl --data-binary @FILE.");
        }
        const bytes = new Uint8Array(await context.req.arrayBuffer());
        return importCsv(assistant, id, bytes, { ...query, where: [query.where ?? []].flat() }).catch(inQueryTerms);
      },
    }),
    ...exportKinds.map((kind) =>
      route({
        method: "get",
        path: `/api/facilities/:id/${kind}.csv`,
        summary: `Export all of a facility's ${kind}`,
        answer: "csv",
        handle: ({ id }) => download(exportCsv(assistant, id, kind), `${id}-${kind}`),
      }),
    ),
    route({
      method: "get",
      path: "/api/facilities.csv",
      summary: "Export every facility's settings",
      answer: "csv",
      handle: () => download([exportFacilitiesCsv(assistant)], "facilities"),
    }),
  ];
}

/** The reader's messages name the command line's options, which here are keys of the query. */
function inQueryTerms(error: Error): never {
  const option = /--(time|value|shown|where|date-order|from-zone|separator|decimal)\b( (?=dmy|mdy|\d|day,|[A-Z"]))?/g;
  const inCamelCase = (key: string): string => key.replace(/-(.)/, (_, letter) => letter.toUpperCase());
  error.message = error.message.replace(option, (_, key, gap) => `?${inCamelCase(key)}${gap ? "=" : ""}`);
  throw error;
}

function download(pieces: Iterable<string>, name: string): Response {
  async function* paced(): AsyncIterable<Buffer> {
    for (const piece of pieces) {
      yield Buffer.from(piece);
      // Visitors' pages are served between the pieces.
      await nextTurn();
    }
  }
  return new Response(Readable.toWeb(Readable.from(paced(), { objectMode: false })) as ReadableStream, {
    headers: {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": `attachment; filename="${name}.csv"`,
      // A failure halfway then breaks the connection, and cannot pass for the end of the file.
      "Transfer-Encoding": "chunked",
    },
  });
}
