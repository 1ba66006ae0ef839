import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { checkInteger, checkKeys } from "@counterplay/checks";
import type { Progress, Runner, Task } from "../task.js";
import { interruptible } from "./interruptible.js";
import { hasLargeArrays } from "./shared-arrays.js";
import { staysHere } from "./stays-here.js";

/** About what it costs to start a worker. Work that ends sooner is better done on the calling thread. */
const WORKER_START_MS = 80;
const MAX_THREADS = 256;

export interface PoolOptions {
  /** The most jobs to run at once. The default is one for each core. */
  readonly threads?: number;
}

export interface Pool {
  readonly run: Runner;
  /** Stops the threads, and fails the jobs that have not ended. */
  close(): Promise<void>;
}

/** A job's output, or undefined if it is left to the workers. */
type Done<Output> = { readonly output: Output } | undefined;

/** Thrown through a job's progress callback to take the job off the calling thread. */
const outgrown = new Error("This job is long enough for a worker thread.");

/** A pool that sends every job to a worker thread, and so keeps the calling one free. */
export async function openWorkers(threads: number): Promise<Pool> {
  // The build puts worker.js beside this file.
  return (await import("./workers.js")).startWorkers(new URL("./worker.js", import.meta.url), threads);
}

/**
 * Runs tasks on several threads. Workers start only when they would save time: a lone job, and small
 * jobs until they add up, run on the calling thread.
 */
export function createPool(options: PoolOptions = {}): Pool {
  const { threads = Math.min(availableParallelism(), MAX_THREADS) } = checkKeys("createPool", options, ["threads"]);
  checkInteger("threads", threads, { min: 1, max: MAX_THREADS });
  let workers: Promise<Pool> | undefined;
  let unfinished = 0;
  let spareMs = WORKER_START_MS;
  let closed = false;
  let lastTurn: Promise<unknown> = Promise.resolve();

  /** Runs a job here unless it outlasts the spare time. Tasks are pure, so it can then start again elsewhere. */
  async function tryHere<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Done<Output>> {
    const deadline = performance.now() + spareMs;
    const watchClock = (): void => {
      if (performance.now() > deadline) throw outgrown;
    };
    try {
      return { output: await interruptible(() => task.run(input, watchClock)) };
    } catch (error) {
      if (error === outgrown) return undefined;
      throw error;
    } finally {
      spareMs = deadline - performance.now();
    }
  }

  /** Runs a job on the calling thread, or else sees to it that there are workers. */
  async function runHere<Input, Output>(
    task: Task<Input, Output>,
    input: Input,
    onProgress: Progress = () => {},
  ): Promise<Done<Output>> {
    // Lets the rest of a batch arrive, so that a lone job can be told from the first of many.
    if (!workers) await setImmediate();
    if (closed) throw new Error("The pool is closed.");
    if (staysHere(task, input) || (!workers && (threads === 1 || unfinished === 1))) {
      return { output: await interruptible(() => task.run(input, onProgress)) };
    }
    if (workers) return undefined;
    const quick = spareMs > 0 && !hasLargeArrays(input) ? await tryHere(task, input) : undefined;
    if (quick) return quick;
    if (closed) throw new Error("The pool is closed.");
    workers = openWorkers(threads);
    return undefined;
  }

  async function place<Input, Output>(task: Task<Input, Output>, input: Input, onProgress?: Progress): Promise<Output> {
    // Jobs take turns on the calling thread, or async ones would all start there at once.
    const turn = lastTurn.then(() => runHere(task, input, onProgress));
    lastTurn = turn.catch(() => {});
    const done = await turn;
    return done ? done.output : (await (workers as Promise<Pool>)).run(task, input, onProgress);
  }

  return {
    run(task, input, onProgress) {
      unfinished++;
      return place(task, input, onProgress).finally(() => unfinished--);
    },
    async close() {
      closed = true;
      await (await workers)?.close();
    },
  };
}
