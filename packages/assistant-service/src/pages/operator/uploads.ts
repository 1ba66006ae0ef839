import { randomUUID } from "node:crypto";
import type { ImportOptions } from "@counterplay/assistant-core";
import { HOUR } from "@counterplay/calendar";

export interface Upload {
  readonly facility: string;
  readonly bytes: Uint8Array;
  readonly options: ImportOptions;
}

const MAX_UPLOADS = 4;

/** The files that have been previewed, and wait in memory for up to an hour to be imported. */
export class Uploads {
  readonly #waiting = new Map<string, Upload>();

  /** Returns the key to take it by. */
  keep(upload: Upload): string {
    const key = randomUUID();
    this.#waiting.set(key, upload);
    const [oldest] = this.#waiting.keys();
    if (this.#waiting.size > MAX_UPLOADS) this.#waiting.delete(oldest);
    setTimeout(() => this.#waiting.delete(key), HOUR).unref();
    return key;
  }

  take(key: string): Upload | undefined {
    const upload = this.#waiting.get(key);
    this.#waiting.delete(key);
    return upload;
  }
}
