import type { Runner } from "@counterplay/runner";
import type { Plugin } from "../plugins.js";
import type { Executor, Job, JobOutcome } from "./job.js";
import type { SweepPlan } from "./plan.js";
import { batchTask } from "./tasks.js";

/** Long enough to hide the cost of sending a batch, and short enough to share the work out evenly. */
const BATCH_MS = 100;
const LARGEST_BATCH = 500;
/** How often to look whether the executor can take more. */
const POLL_MS = 250;

interface Entry {
  readonly number: number;
  readonly group: number;
  readonly job: Job;
}

export interface Ledger {
  /** How many jobs are done already. */
  readonly done: number;
  has(number: number): boolean;
  /** Hears of jobs as they end, in no fixed order. */
  record(finished: readonly (readonly [number: number, outcome: JobOutcome])[]): void;
}

/** Runs batches through a task runner, such as a pool of that many threads. */
export function runnerExecutor(run: Runner, concurrency: number, catalogue?: Plugin): Executor {
  return { concurrency, run: async (batch, inputs) => run(batchTask, { batch, inputs, catalogue }) };
}

/** Runs the jobs that the ledger lacks. Only those under way are held in memory. */
export async function execute(plan: SweepPlan, executor: Executor, ledger: Ledger): Promise<void> {
  const source = plan.jobs()[Symbol.iterator]();
  const waiting: Entry[] = [];
  let unsent = plan.jobCount - ledger.done;
  let size = 1;

  function peek(): Entry | undefined {
    while (waiting.length === 0) {
      const { done, value } = source.next();
      if (done) return undefined;
      if (!ledger.has(value.number)) waiting.push(value);
    }
    return waiting[0];
  }

  /** A batch runs on to the end of a group, but never takes so much that others are left idle. */
  function take(): Entry[] {
    const most = Math.min(LARGEST_BATCH, Math.ceil(unsent / (2 * Math.max(1, executor.concurrency))));
    const entries: Entry[] = [];
    for (let next = peek(); next && entries.length < most; next = peek()) {
      if (entries.length >= size && next.group !== entries[entries.length - 1].group) break;
      entries.push(waiting.shift() as Entry);
    }
    unsent -= entries.length;
    return entries;
  }

  async function send(entries: readonly Entry[]): Promise<void> {
    const jobs = entries.map(({ job }) => job);
    const hashes = [...new Set(jobs.flatMap(({ input }) => input ?? []))];
    const inputs = Object.fromEntries(hashes.map((hash) => [hash, plan.inputs[hash]]));
    const start = performance.now();
    const outcomes = await executor.run({ jobs, inputs: hashes }, inputs);
    if (outcomes.length === 0 || outcomes.length > jobs.length) {
      throw new Error(`The executor gave ${outcomes.length} outcomes for ${jobs.length} jobs.`);
    }
    const fitting = Math.ceil((outcomes.length * BATCH_MS) / (performance.now() - start + 1));
    size = Math.min(fitting, 4 * outcomes.length);
    waiting.unshift(...entries.slice(outcomes.length));
    unsent += jobs.length - outcomes.length;
    ledger.record(outcomes.map((outcome, index) => [entries[index].number, outcome]));
  }

  return new Promise((resolve, reject) => {
    let running = 0;
    let failed = false;
    const poll = setInterval(fill, POLL_MS);
    function fill(): void {
      while (!failed && unsent > 0 && running < Math.max(1, executor.concurrency)) {
        running++;
        send(take()).then(() => {
          running--;
          fill();
        }, fail);
      }
      if (running > 0) return;
      clearInterval(poll);
      resolve();
    }
    function fail(error: unknown): void {
      failed = true;
      clearInterval(poll);
      reject(error);
    }
    fill();
  });
}
