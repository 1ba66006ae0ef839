import { type Identity, mismatch } from "./identity.js";
import type { Link } from "./link.js";
import { workerRoster } from "./protocol.js";

/** A sweep's view of the workers. */
export class WorkerWatch {
  /** How many threads the suitable workers have. */
  threads = 0;
  private readonly refusers = new Set<string>();
  private lastStatus = "";
  private readonly link: Link;
  private readonly sweep: Identity;
  private readonly onNote: (note: string) => void;

  constructor(link: Link, sweep: Identity, onNote: (note: string) => void) {
    this.link = link;
    this.sweep = sweep;
    this.onNote = onNote;
  }

  /** Counts the threads, and names each worker that refuses the sweep, once. */
  async count(): Promise<void> {
    let threads = 0;
    for (const [id, worker] of await workerRoster(this.link.control).list()) {
      const reason = mismatch(this.sweep, worker);
      if (!reason) threads += worker.threads;
      else if (!this.refusers.has(id)) {
        this.refusers.add(id);
        this.onNote(`Worker ${worker.name} refuses this sweep: ${reason}`);
      }
    }
    this.threads = threads;
  }

  /** Says how things stand, if that has changed. */
  report(): void {
    const status =
      this.threads > 0
        ? `Worker threads at hand: ${this.threads}.`
        : `Waiting for a worker at ${this.link.label}. Start one with the same address.`;
    if (status !== this.lastStatus) this.onNote(status);
    this.lastStatus = status;
  }
}
