import type { Redis } from "ioredis";

/** A member that has not renewed its entry for this long counts as dead. */
const LEASE_MS = 5000;
/** How often members renew their entries and look at the others'. */
export const ROUND_MS = 250;

/** The sweeps, or the workers, that use one Redis. */
export class Roster<Entry> {
  private readonly redis: Redis;
  private readonly key: string;
  private readonly cleanUpAfter: (id: string) => Promise<void>;

  constructor(redis: Redis, key: string, cleanUpAfter: (id: string) => Promise<void> = async () => {}) {
    this.redis = redis;
    this.key = key;
    this.cleanUpAfter = cleanUpAfter;
  }

  async join(id: string, entry: Entry): Promise<void> {
    await this.redis.set(`${this.key}:${id}`, JSON.stringify(entry), "PX", LEASE_MS);
    await this.redis.sadd(this.key, id);
  }

  /** Returns false if it is too late. */
  async renew(id: string): Promise<boolean> {
    return (await this.redis.pexpire(`${this.key}:${id}`, LEASE_MS)) === 1;
  }

  async remove(id: string): Promise<void> {
    await this.redis.del(`${this.key}:${id}`);
    await this.cleanUpAfter(id);
    // Last, so that another finishes the cleaning if this process dies.
    await this.redis.srem(this.key, id);
  }

  /** The living members by id. It removes the dead ones. */
  async list(): Promise<Map<string, Entry>> {
    const ids = await this.redis.smembers(this.key);
    const entries = ids.length > 0 ? await this.redis.mget(ids.map((id) => `${this.key}:${id}`)) : [];
    const living = new Map<string, Entry>();
    for (const [at, entry] of entries.entries()) {
      if (entry === null) await this.remove(ids[at]);
      else living.set(ids[at], JSON.parse(entry));
    }
    return living;
  }
}
