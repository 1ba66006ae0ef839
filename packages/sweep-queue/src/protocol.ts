// What sweeps and workers keep in Redis. Each sweep has a BullMQ queue of its own, which only suitable workers serve.

import type { JobOutcome } from "@counterplay/experiments";
import type { Redis } from "ioredis";
import type { Identity } from "./identity.js";
import { Roster } from "./roster.js";

export const PREFIX = "counterplay";

export interface WorkerEntry extends Identity {
  readonly threads: number;
}

/** A worker's answer to the batch with this id. A failure is the queue's, not a job's, and ends the sweep. */
export type Reply = { readonly id: string } & (
  | { readonly outcomes: readonly JobOutcome[] }
  | { readonly failure: string }
);

export const inputKey = (sweep: string, hash: string): string => `${PREFIX}:${sweep}:input:${hash}`;
export const repliesKey = (sweep: string): string => `${PREFIX}:${sweep}:replies`;

export function sweepRoster(redis: Redis): Roster<Identity> {
  return new Roster(redis, `${PREFIX}:sweeps`, (sweep) => deleteSweepKeys(redis, sweep));
}

export function workerRoster(redis: Redis): Roster<WorkerEntry> {
  return new Roster(redis, `${PREFIX}:workers`);
}

/** Deletes a sweep's queue, inputs and replies. */
async function deleteSweepKeys(redis: Redis, sweep: string): Promise<void> {
  for await (const keys of redis.scanStream({ match: `${PREFIX}:${sweep}:*`, count: 1000 })) {
    if (keys.length > 0) await redis.unlink(keys);
  }
}
