import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { readAddress } from "./address.js";

const PULSE_MS = 500;
/** Counted in pulses rather than by the clock, so that a pause of this process is not blamed on Redis. */
const MOST_SILENT_PULSES = 10;
/** How long to wait for Redis when leaving. What is then left undone, the others clean up. */
const FAREWELL_MS = 3000;

/** Connections to one Redis. They reconnect by themselves, and the link says when Redis falls silent or is back. */
export class Link extends EventEmitter<{ lost: [Error]; back: [] }> {
  readonly label: string;
  /** For inputs, batches and replies. */
  readonly data: Redis;
  /** For locks and signs of life, which must not wait behind a large input. */
  readonly control: Redis;
  private readonly connections: Redis[] = [];
  private pulse: NodeJS.Timeout | undefined;
  private silentPulses = 0;
  private closed = false;

  private constructor(url: string) {
    super();
    const { label, options } = readAddress(url);
    this.label = label;
    // BullMQ requires that commands wait out a broken connection.
    const patient = {
      maxRetriesPerRequest: null,
      retryStrategy: () => (this.closed ? null : PULSE_MS),
      disconnectTimeout: 100,
    };
    this.control = this.adopt(new Redis({ ...options, ...patient }));
    this.data = this.connect();
  }

  static async open(url: string): Promise<Link> {
    const link = new Link(url);
    try {
      await new Promise((resolve, reject) => {
        link.once("lost", reject).watch();
        link.control.once("error", (error) => reject(link.unreachable(error)));
        link.control.ping().then(resolve, (error) => reject(link.unreachable(error)));
      });
      return link;
    } catch (error) {
      link.close();
      throw error;
    }
  }

  /** One more connection, for a command that blocks. */
  connect(): Redis {
    return this.adopt(this.control.duplicate());
  }

  /** Disconnects after `farewell`, unless that fails or Redis does not answer. */
  async closeAfter(farewell: () => Promise<void>): Promise<void> {
    const patience = this.silentPulses > MOST_SILENT_PULSES ? 0 : FAREWELL_MS;
    await Promise.race([farewell().catch(() => {}), sleep(patience, undefined, { ref: false })]);
    this.close();
  }

  private close(): void {
    this.closed = true;
    clearInterval(this.pulse);
    for (const connection of this.connections) connection.disconnect();
  }

  private adopt(connection: Redis): Redis {
    // A fault that lasts shows as silence.
    this.connections.push(connection.on("error", () => {}).setMaxListeners(0));
    return connection;
  }

  private watch(): void {
    const heard = (): void => {
      if (this.silentPulses > MOST_SILENT_PULSES) this.emit("back");
      this.silentPulses = 0;
    };
    this.pulse = setInterval(() => {
      if (this.silentPulses === MOST_SILENT_PULSES) this.emit("lost", this.unreachable());
      if (this.silentPulses++ <= MOST_SILENT_PULSES || this.control.status === "ready") {
        this.control.ping().then(heard, () => {});
      }
    }, PULSE_MS);
  }

  private unreachable(error?: NodeJS.ErrnoException): Error {
    const cause = error ? (error.code ?? error.message) : `no answer for ${(MOST_SILENT_PULSES * PULSE_MS) / 1000} s`;
    const remedy = /AUTH|WRONGPASS/.test(cause) ? "the password" : "that it is running, and the URL";
    return new Error(`Cannot reach Redis at ${this.label} (${cause}). Check ${remedy}.`);
  }
}
