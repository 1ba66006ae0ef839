import { once } from "node:events";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { InputError } from "@counterplay/checks";
import { type Moments, parseMoments } from "@counterplay/counts";

/** A smaller file is read sooner than a thread starts. */
const THREAD_FROM_BYTES = 250_000;

const SCRIPT = `
  import { parentPort, workerData } from "node:worker_threads";
  const { parseMoments } = await import(workerData.library);
  try {
    parentPort.postMessage({ moments: await parseMoments(workerData.bytes, workerData.options) });
  } catch (error) {
    if (error.name !== "InputError") throw error;
    parentPort.postMessage({ fault: error.toData() });
  }
`;

/** `parseMoments`, in a thread of its own for a large file, so that the server goes on answering. */
export async function parseInThread(...[bytes, options]: Parameters<typeof parseMoments>): Promise<Moments> {
  if (bytes.length < THREAD_FROM_BYTES) return parseMoments(bytes, options);
  const library = pathToFileURL(createRequire(import.meta.url).resolve("@counterplay/counts")).href;
  const script = new URL(`data:text/javascript,${encodeURIComponent(SCRIPT)}`);
  const [{ moments, fault }] = await once(new Worker(script, { workerData: { library, bytes, options } }), "message");
  if (fault) throw InputError.fromData(fault);
  return moments;
}
