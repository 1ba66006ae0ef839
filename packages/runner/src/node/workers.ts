import { InputError } from "@counterplay/checks";
import { Piscina } from "piscina";
import type { Progress, Runner, Task } from "../task.js";
import type { JobAnswer, JobProgress, JobRequest } from "./messages.js";
import { loadedPlugins } from "./plugin-files/state.js";
import { arraySharer } from "./shared-arrays.js";

/** Worker threads that run the module at `entry`. One starts for each waiting job, up to `threads`. */
export function startWorkers(entry: URL, threads: number): { run: Runner; close(): Promise<void> } {
  const piscina = new Piscina<JobRequest, JobAnswer>({
    filename: entry.href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: Infinity,
    recordTiming: false,
    stricterFIFO: true,
    // The program's own flags, such as --input-type, need not be valid in a worker.
    execArgv: [],
    workerData: loadedPlugins,
  });
  const running = new Map<number, Progress | undefined>();
  let share = arraySharer();
  let nextId = 0;
  piscina.on("message", ({ id, fraction }: JobProgress) => running.get(id)?.(fraction));

  async function run<Input, Output>(task: Task<Input, Output>, input: Input, onProgress?: Progress): Promise<Output> {
    const id = nextId++;
    running.set(id, onProgress);
    try {
      const answer = await piscina.run({
        id,
        name: task.name,
        module: task.module as string,
        input: share(input),
        wantsProgress: !!onProgress,
      });
      if ("inputError" in answer) throw InputError.fromData(answer.inputError);
      return answer.output as Output;
    } finally {
      running.delete(id);
      // Once nothing is running, the caller is free to change its arrays.
      if (running.size === 0) share = arraySharer();
    }
  }
  return { run, close: () => piscina.destroy() };
}
