import { parentPort, workerData } from "node:worker_threads";
import { isInputError } from "@counterplay/checks";
import type { Progress, Task } from "../task.js";
import type { JobAnswer, JobProgress, JobRequest } from "./messages.js";
import type { LoadedPlugins } from "./plugin-files/state.js";

const PROGRESS_EVERY_MS = 50;

let pluginsReady: Promise<void> | undefined;

async function loadSamePlugins(): Promise<void> {
  const plugins: LoadedPlugins = workerData;
  if (plugins.files.size > 0) (await import("./plugin-files/load.js")).loadLike(plugins);
}

/** The entry of each worker thread, which loads only the modules whose tasks it is asked for. */
export default async function runJob({ id, name, module, input, wantsProgress }: JobRequest): Promise<JobAnswer> {
  const exported: (Task<unknown, unknown> | null)[] = Object.values(await import(module));
  const task = exported.find((candidate) => candidate?.name === name && candidate.module === module);
  if (!task) throw new Error(`${module} does not export the task "${name}".`);
  try {
    pluginsReady ??= loadSamePlugins();
    await pluginsReady;
    return { output: await task.run(input, wantsProgress ? progressSender(id) : () => {}) };
  } catch (error) {
    if (isInputError(error)) return { inputError: error.toData() };
    throw error;
  }
}

function progressSender(id: number): Progress {
  let sentAt = -Infinity;
  return (fraction) => {
    if (performance.now() - sentAt < PROGRESS_EVERY_MS) return;
    sentAt = performance.now();
    parentPort?.postMessage({ id, fraction } satisfies JobProgress);
  };
}
