import { setTimeout as sleep } from "node:timers/promises";
import { checkKeys } from "@counterplay/checks";
import type { Batch, Executor, Inputs, JobOutcome } from "@counterplay/experiments";
import { type Identity, ownIdentity } from "./identity.js";
import { Link } from "./link.js";
import { Outbox } from "./outbox.js";
import { type Reply, repliesKey, sweepRoster } from "./protocol.js";
import { ROUND_MS, type Roster } from "./roster.js";
import { WorkerWatch } from "./worker-watch.js";

/** One batch runs on each thread while another waits for it. */
const BATCHES_FOR_EACH_THREAD = 2;

export interface QueueOptions {
  /** Hears what the user should know, such as a wait or a refusal, a sentence at a time. Standard error by default. */
  readonly onNote?: (note: string) => void;
}

export interface QueueExecutor extends Executor {
  /** Fails the batches under way, deletes the sweep's keys and disconnects. */
  close(): Promise<void>;
}

/** Runs a sweep's batches on the workers that serve the Redis at `url`. Load the sweep's plug-ins first. */
export async function queueExecutor(url: string, options: QueueOptions = {}): Promise<QueueExecutor> {
  const { onNote = console.error } = checkKeys("queueExecutor", options, ["onNote"]);
  const identity = ownIdentity();
  const link = await Link.open(url);
  return new Dispatcher(link, identity, new WorkerWatch(link, identity, onNote));
}

interface Pending {
  readonly batch: Batch;
  readonly inputs: Inputs;
  resolve(outcomes: readonly JobOutcome[]): void;
  reject(error: Error): void;
}

class Dispatcher implements QueueExecutor {
  private sent = 0;
  private failure: Error | undefined;
  /** Undefined until the sweep is on the roster, and after a broken connection, which may have swallowed a reply. */
  private outbox: Outbox | undefined;
  /** The sweep's name on the roster, which outlasts a discarded outbox until its keys are deleted. */
  private listedAs: string | undefined;
  private readonly pending = new Map<string, Pending>();
  private readonly link: Link;
  private readonly identity: Identity;
  private readonly workers: WorkerWatch;
  private readonly sweeps: Roster<Identity>;
  private readonly alive: Promise<void>;
  private readonly wake = new AbortController();

  constructor(link: Link, identity: Identity, workers: WorkerWatch) {
    this.link = link;
    this.identity = identity;
    this.workers = workers;
    this.sweeps = sweepRoster(link.control);
    link.on("lost", ({ message }) => this.fail(new Error(`${message} Run the sweep again to resume it.`)));
    this.alive = this.keepAlive().catch(this.fail);
  }

  get concurrency(): number {
    return Math.max(1, BATCHES_FOR_EACH_THREAD * this.workers.threads);
  }

  run(batch: Batch, inputs: Inputs): Promise<readonly JobOutcome[]> {
    return new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      const id = `batch-${this.sent++}`;
      this.pending.set(id, { batch, inputs, resolve, reject });
      this.outbox?.send(id, batch, inputs).catch(this.fail);
    });
  }

  async close(): Promise<void> {
    this.fail(new Error("The queue is closed."));
    await this.link.closeAfter(async () => {
      await this.alive;
      await this.withdraw();
      // Cleans up after killed sweeps, in case no worker has.
      await this.sweeps.list();
    });
  }

  private readonly fail = (error: Error): void => {
    this.failure ??= error;
    for (const { reject } of this.pending.values()) reject(this.failure);
    this.pending.clear();
    this.wake.abort();
  };

  private async keepAlive(): Promise<void> {
    while (!this.failure) {
      await this.workers.count();
      if (!this.outbox || !(await this.sweeps.renew(this.outbox.id))) await this.startAfresh();
      if (this.pending.size > 0) this.workers.report();
      await sleep(ROUND_MS, undefined, { signal: this.wake.signal });
    }
  }

  /** After a long pause, the workers will have cleaned the sweep away. Jobs are pure, so they can be sent again. */
  private async startAfresh(): Promise<void> {
    await this.withdraw();
    const outbox = new Outbox(this.link);
    this.listedAs = outbox.id;
    await this.sweeps.join(outbox.id, this.identity);
    this.outbox = outbox;
    for (const [id, { batch, inputs }] of this.pending) outbox.send(id, batch, inputs).catch(this.fail);
    this.listen(outbox).catch((error) => this.outbox === outbox && this.fail(error));
  }

  private async withdraw(): Promise<void> {
    this.outbox = undefined;
    // Whatever is still being sent must arrive before the keys are deleted.
    await this.link.data.ping();
    if (this.listedAs) await this.sweeps.remove(this.listedAs);
  }

  private async listen(outbox: Outbox): Promise<void> {
    const listener = this.link.connect().once("close", () => {
      if (this.outbox === outbox) this.outbox = undefined;
    });
    while (this.outbox === outbox) {
      const popped = await listener.blpop(repliesKey(outbox.id), 1);
      if (!popped) continue;
      const reply: Reply = JSON.parse(popped[1]);
      if ("outcomes" in reply) {
        this.pending.get(reply.id)?.resolve(reply.outcomes);
        this.pending.delete(reply.id);
      } else if (await this.sweeps.renew(outbox.id)) throw new Error(reply.failure);
    }
    listener.disconnect();
  }
}
