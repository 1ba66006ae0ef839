import { checkFileSize } from "./faults.js";
import { MAX_FILE_BYTES } from "./limits.js";

/** Is told the share of the work that is done, from 0 to 1. */
export type Progress = (share: number) => void;

/** Bytes that are too many to hold. Each call of `chunks` starts again from the first. */
export interface StreamedBytes {
  /** For gzip, which does not know it, the most that is allowed. */
  readonly length: number;
  chunks(onProgress?: Progress): AsyncIterable<Uint8Array>;
}

export type Bytes = Uint8Array | StreamedBytes;

/** A file in any of the formats. */
export interface Source {
  readonly name: string;
  readonly bytes: Bytes;
  /** For formats that prescribe one. UTF-8 otherwise. */
  readonly encoding?: string;
  /** For formats in which a quotation mark is a character like any other. */
  readonly literalQuotes?: boolean;
  /** Follows the reading of the rows. */
  readonly onProgress?: Progress;
}

/** A file up to this size is held whole, as that is quicker than fetching it for each pass. */
export const HELD_BYTES = 1 << 25;
export const CHUNK_BYTES = 1 << 20;

export async function* chunksOf(bytes: Bytes, onProgress?: Progress): AsyncIterable<Uint8Array> {
  if ("chunks" in bytes) return yield* bytes.chunks(onProgress);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    onProgress?.(at / bytes.length);
    yield bytes.subarray(at, at + CHUNK_BYTES);
  }
}

/** The bytes themselves if they are few. Any checksum is then checked before a row is read. */
export async function holdIfSmall(bytes: StreamedBytes): Promise<Bytes> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes.chunks()) {
    size += chunk.length;
    if (size > HELD_BYTES) return bytes;
    chunks.push(chunk);
  }
  return joinBytes(chunks);
}

/** The start of a file, which tells its format. */
export async function firstBytes(bytes: Bytes): Promise<Uint8Array> {
  for await (const chunk of chunksOf(bytes)) return chunk.subarray(0, 1024);
  return new Uint8Array();
}

/** For formats that cannot be read from front to back. */
export async function allBytes({ name, bytes }: Source): Promise<Uint8Array> {
  checkFileSize(bytes.length, MAX_FILE_BYTES, name);
  if (!("chunks" in bytes)) return bytes;
  const whole = new Uint8Array(bytes.length);
  let size = 0;
  for await (const chunk of bytes.chunks()) {
    whole.set(chunk, size);
    size += chunk.length;
  }
  return whole.subarray(0, size);
}

export function startsWith(bytes: Uint8Array, signature: string): boolean {
  return Array.from(signature).every((character, at) => bytes[at] === character.charCodeAt(0));
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0];
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let size = 0;
  for (const part of parts) {
    whole.set(part, size);
    size += part.length;
  }
  return whole;
}
