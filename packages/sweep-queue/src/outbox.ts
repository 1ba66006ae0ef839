import { randomUUID } from "node:crypto";
import type { Batch, Inputs } from "@counterplay/experiments";
import { Queue } from "bullmq";
import type { Link } from "./link.js";
import { inputKey, PREFIX } from "./protocol.js";

/** A sweep's queue in Redis, with the inputs that its batches name. */
export class Outbox {
  readonly id = randomUUID();
  private readonly uploads = new Map<string, Promise<unknown>>();
  private readonly link: Link;
  private queue: Queue<Batch> | undefined;

  constructor(link: Link) {
    this.link = link;
  }

  async send(id: string, batch: Batch, inputs: Inputs): Promise<void> {
    await Promise.all(batch.inputs.map((hash) => this.upload(hash, inputs[hash])));
    this.queue ??= new Queue<Batch>(this.id, {
      connection: this.link.data,
      prefix: PREFIX,
      // Outcomes come back as replies, so BullMQ need keep neither finished jobs nor their history.
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: 100 } },
    }).on("error", () => {});
    await this.queue.add("batch", batch, { jobId: id });
  }

  private upload(hash: string, { buffer, byteOffset, byteLength }: Uint8Array): Promise<unknown> {
    const upload =
      this.uploads.get(hash) ??
      this.link.data.set(inputKey(this.id, hash), Buffer.from(buffer, byteOffset, byteLength));
    this.uploads.set(hash, upload);
    return upload;
  }
}
