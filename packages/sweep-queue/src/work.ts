import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { checkInteger, checkKeys } from "@counterplay/checks";
import type { QueueOptions } from "./executor.js";
import { mismatch, ownIdentity } from "./identity.js";
import { Link } from "./link.js";
import { sweepRoster, workerRoster } from "./protocol.js";
import { ROUND_MS } from "./roster.js";
import { type Service, serveSweep } from "./serve-sweep.js";
import { Threads } from "./threads.js";

const MAX_THREADS = 256;

export interface WorkOptions extends QueueOptions {
  /** The most jobs to run at once. The default is one for each core. */
  readonly threads?: number;
  /** Stops the worker, which hands its jobs back. */
  readonly signal: AbortSignal;
}

/** Runs the jobs of every sweep at `url` that has this process's version and plug-ins, until stopped. */
export async function work(url: string, options: WorkOptions): Promise<void> {
  checkKeys("work", options, ["threads", "signal", "onNote"]);
  const { threads: count = Math.min(availableParallelism(), MAX_THREADS), onNote = console.error } = options;
  checkInteger("threads", count, { min: 1, max: MAX_THREADS });
  const id = randomUUID();
  const identity = { ...ownIdentity(), threads: count };
  const link = await Link.open(url);
  const [sweeps, workers] = [sweepRoster(link.control), workerRoster(link.control)];
  const fault = new AbortController();
  const signal = AbortSignal.any([options.signal, fault.signal]);
  const station = { ...identity, link, threads: new Threads(count), onFault: (error: unknown) => fault.abort(error) };
  /** Undefined for a sweep that was refused. */
  const services = new Map<string, Service | undefined>();

  async function followSweeps(): Promise<void> {
    const living = await sweeps.list();
    for (const [sweep, service] of services) {
      if (living.has(sweep)) continue;
      await service?.stop();
      services.delete(sweep);
      // Serving a queue writes to it, perhaps after the sweep has cleaned up.
      if (service) await sweeps.remove(sweep);
    }
    for (const [sweep, entry] of living) {
      if (services.has(sweep) || signal.aborted) continue;
      // Threads load their code when they are first needed, and it must be the code that the worker vouches for.
      if (mismatch(ownIdentity(), identity)) throw new Error("Counterplay was rebuilt. Start the worker again.");
      const reason = mismatch(entry, identity);
      onNote(reason ? `Refusing sweep ${entry.name}: ${reason}` : `Working for sweep ${entry.name}.`);
      services.set(sweep, reason ? undefined : serveSweep(sweep, station));
    }
  }

  async function attend(): Promise<void> {
    for (; !signal.aborted; await sleep(ROUND_MS)) {
      await workers.join(id, identity);
      await followSweeps();
    }
  }

  async function leave(attending: Promise<void>): Promise<void> {
    await Promise.all([attending, ...[...services.values()].map((service) => service?.stop())]);
    await followSweeps();
    await workers.remove(id);
  }

  link.on("lost", ({ message }) => onNote(`${message} Still trying.`));
  link.on("back", () => onNote(`Redis at ${link.label} is back.`));
  onNote(`Worker ${identity.name} is ready at ${link.label}, with ${count} ${count === 1 ? "thread" : "threads"}.`);
  const attending = attend().catch(station.onFault);
  if (!signal.aborted) await once(signal, "abort");
  const { aborted: faulty, reason } = fault.signal;
  await link.closeAfter(() => leave(attending));
  await station.threads.close();
  if (faulty) throw reason;
}
