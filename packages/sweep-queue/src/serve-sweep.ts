import { createHash } from "node:crypto";
import { setMaxListeners } from "node:events";
import type { Batch } from "@counterplay/experiments";
import { type Job, WaitingError, Worker } from "bullmq";
import type { Link } from "./link.js";
import { inputKey, PREFIX, type Reply, repliesKey } from "./protocol.js";
import type { Threads } from "./threads.js";

/** A dead worker's lock runs out within the first time, and is noticed within twice the second. */
const LOCK_MS = 3000;
const LOCK_CHECK_MS = 500;
/** A batch that has outlived this many workers is probably what kills them. */
const MOST_DEATHS = 5;

export interface Service {
  /** Stops the running batches, and hands them back to the queue. */
  stop(): Promise<void>;
}

interface Station {
  readonly name: string;
  readonly link: Link;
  readonly threads: Threads;
  /** Hears of a fault that makes this worker unfit for any job. */
  onFault(error: unknown): void;
}

/** Takes batches from one sweep's queue until stopped. */
export function serveSweep(sweep: string, { name, link, threads, onFault }: Station): Service {
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const downloads = new Map<string, Promise<Uint8Array | undefined>>();

  async function download(hash: string): Promise<Uint8Array | undefined> {
    const bytes = await link.data.getBuffer(inputKey(sweep, hash));
    if (!bytes || createHash("sha256").update(bytes).digest("hex") !== hash) return undefined;
    const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
    shared.set(bytes);
    return shared;
  }

  async function answer({ id = "", data: batch, stalledCounter }: Job<Batch>): Promise<Reply> {
    if (stalledCounter >= MOST_DEATHS) {
      const first = JSON.stringify(batch.jobs[0].parameters);
      return { id, failure: `${MOST_DEATHS} workers died in the batch that starts with ${first}. Check their memory.` };
    }
    const inputs: Record<string, Uint8Array> = {};
    for (const hash of batch.inputs) {
      if (!downloads.has(hash)) downloads.set(hash, download(hash));
      const bytes = await downloads.get(hash);
      if (!bytes) {
        return {
          id,
          failure: `Worker ${name} found the input ${hash} missing or damaged in Redis. Run the sweep again.`,
        };
      }
      inputs[hash] = bytes;
    }
    return { id, outcomes: await threads.run(batch, inputs, stopping.signal) };
  }

  async function take(job: Job<Batch>, token?: string): Promise<void> {
    try {
      await link.data.rpush(repliesKey(sweep), JSON.stringify(await answer(job)));
    } catch (error) {
      if (!stopping.signal.aborted) onFault(error);
      await job.moveToWait(token);
      throw new WaitingError();
    }
  }

  const worker = new Worker<Batch>(sweep, take, {
    connection: link.control,
    prefix: PREFIX,
    concurrency: threads.count,
    lockDuration: LOCK_MS,
    lockRenewTime: LOCK_MS / 3,
    stalledInterval: LOCK_CHECK_MS,
    // BullMQ would fail the job in silence, so `answer` keeps the limit instead.
    maxStalledCount: Number.MAX_SAFE_INTEGER,
    runRetryDelay: LOCK_CHECK_MS,
  });
  // A lost lock only means that the batch is done twice, and the link reports a lost connection.
  worker.on("error", () => {});

  return {
    async stop() {
      const closed = worker.close();
      stopping.abort();
      await closed;
    },
  };
}
