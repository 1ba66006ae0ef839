import { Readable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";

const KILOBYTES = { form: 256, json: 16 * 1024, csv: 64 * 1024 };

export function limitBody(kind: keyof typeof KILOBYTES): MiddlewareHandler {
  const limit = KILOBYTES[kind] < 1024 ? `${KILOBYTES[kind]} KB` : `${KILOBYTES[kind] / 1024} MB`;
  const maxSize = KILOBYTES[kind] * 1024;
  const check = bodyLimit({
    maxSize,
    onError: () => {
      throw new HTTPException(413, { message: `What was sent is larger than ${limit}. Send it in parts.` });
    },
  });
  // The check makes a stream of the body, which takes longer than storing a reading. Node holds a body to its length.
  return (context, next) => (Number(context.req.header("Content-Length")) <= maxSize ? next() : check(context, next));
}

export function csvDownload(context: Context, name: string, pieces: Iterable<string>): Response {
  async function* paced(): AsyncIterable<Buffer> {
    for (const piece of pieces) {
      yield Buffer.from(piece);
      // Visitors' pages are served between the pieces.
      await nextTurn();
    }
  }
  return context.body(Readable.toWeb(Readable.from(paced(), { objectMode: false })) as ReadableStream, 200, {
    "Content-Type": "text/csv; charset=utf-8",
    "Content-Disposition": `attachment; filename="${name}.csv"`,
    // A failure halfway then breaks the connection, and cannot pass for the end of the file.
    "Transfer-Encoding": "chunked",
  });
}
