import { isInputError } from "@counterplay/checks";
import type { Batch, Inputs, JobOutcome } from "@counterplay/experiments";
import { batchTask } from "@counterplay/experiments";
import { openWorkers, type Pool } from "@counterplay/runner/node";

/**
 * The threads of a worker process. No job ever runs on the main thread, which so stays free to tell Redis that the
 * worker lives. Each thread is a pool of its own, so that it can be stopped in the middle of a job.
 */
export class Threads {
  readonly count: number;
  private readonly idle: Promise<Pool>[];
  private readonly waiting: ((thread: Promise<Pool>) => void)[] = [];

  constructor(count: number) {
    this.count = count;
    this.idle = Array.from({ length: count }, () => openWorkers(1));
  }

  /** A job that brings its thread down is a failed job, like one that throws. */
  async run(batch: Batch, inputs: Inputs, signal: AbortSignal): Promise<readonly JobOutcome[]> {
    try {
      return await this.runOnce(batch, inputs, signal);
    } catch (error) {
      if (signal.aborted || isInputError(error)) throw error;
      if (batch.jobs.length === 1) return [{ error: `Its thread stopped: ${(error as Error).message}` }];
      return this.run({ ...batch, jobs: batch.jobs.slice(0, batch.jobs.length >> 1) }, inputs, signal);
    }
  }

  /** Abort the running batches first. */
  async close(): Promise<void> {
    await Promise.all(this.idle.splice(0).map(async (thread) => (await thread).close()));
  }

  private async runOnce(batch: Batch, inputs: Inputs, signal: AbortSignal): Promise<readonly JobOutcome[]> {
    const thread = await (this.idle.pop() ?? new Promise<Pool>((resolve) => this.waiting.push(resolve)));
    let successor = Promise.resolve(thread);
    const stop = (): void => {
      void thread.close();
      successor = openWorkers(1);
    };
    try {
      signal.throwIfAborted();
      signal.addEventListener("abort", stop);
      return await thread.run(batchTask, { batch, inputs });
    } finally {
      signal.removeEventListener("abort", stop);
      const next = this.waiting.shift();
      if (next) next(successor);
      else this.idle.push(successor);
    }
  }
}
