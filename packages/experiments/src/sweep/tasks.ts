import { defineTask } from "@counterplay/runner";
import type { Plugin } from "../plugins.js";
import { runCreatorJob } from "./creator-job.js";
import { decodeInput } from "./inputs.js";
import type { Batch, Inputs, Job, JobOutcome } from "./job.js";
import { keepLast } from "./memo.js";

/** After this long a batch hands back what it has, so that finished jobs get saved. */
const LONGEST_BATCH_MS = 1000;

const lastInput = keepLast<unknown>();

/** Gives the outcomes of a batch's first jobs: all of them, unless that takes long. */
export const batchTask = defineTask(
  "sweep/batch",
  async (
    { batch, inputs, catalogue }: { batch: Batch; inputs: Inputs; catalogue?: Plugin },
    progress,
  ): Promise<JobOutcome[]> => {
    const deadline = performance.now() + LONGEST_BATCH_MS;
    const outcomes: JobOutcome[] = [];
    const tick = (): void => progress(outcomes.length / batch.jobs.length);
    for (const job of batch.jobs) {
      outcomes.push(await runJob(job, inputs, tick, catalogue));
      // A listener stops a task by throwing. If a job took that for its own failure, it is thrown again here.
      tick();
      if (performance.now() > deadline) break;
    }
    return outcomes;
  },
  import.meta.url,
);

async function runJob(job: Job, inputs: Inputs, tick: () => void, catalogue?: Plugin): Promise<JobOutcome> {
  try {
    const hash = job.input;
    const input = hash === undefined ? undefined : lastInput(hash, () => decodeInput(inputs[hash]));
    // Threads that play creator games do not wait for the controllers to load.
    const run = "scenario" in job.parameters ? (await import("./assistant-job.js")).runAssistantJob : runCreatorJob;
    // As JSON would have them, so that it makes no difference how they travel.
    const metrics = Object.entries(await run(job, input, tick, catalogue)).map(([name, value]) => [
      name,
      Number.isFinite(value) ? (value as number) + 0 : null,
    ]);
    return { metrics: Object.fromEntries(metrics) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}
