import type { Model } from "@counterplay/creator-studies/games";

/** What a job on a platform's data reads. */
export interface ModelInput {
  readonly model: Model;
  readonly genres?: readonly (readonly string[])[];
}

const ARRAYS = { Float64Array, Float32Array, Uint8Array, Int32Array };
const LENGTH_BYTES = 4;

/** The SHA-256 of some bytes, in lower-case hexadecimal. */
export async function contentHash(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", bytes as Uint8Array<ArrayBuffer>);
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Packs plain data as the length of its JSON, that JSON, and then the bytes of its typed arrays. */
export function encodeInput(value: unknown): Uint8Array {
  const arrays: Uint8Array[] = [];
  let size = 0;
  const json = JSON.stringify(value, (_, part) => {
    if (!ArrayBuffer.isView(part)) return part;
    arrays.push(new Uint8Array(part.buffer, part.byteOffset, part.byteLength));
    size += part.byteLength;
    return { $array: part.constructor.name, start: size - part.byteLength, end: size };
  });
  const header = new TextEncoder().encode(json);
  const bytes = new Uint8Array(LENGTH_BYTES + header.length + size);
  new DataView(bytes.buffer).setUint32(0, header.length);
  let offset = LENGTH_BYTES;
  for (const part of [header, ...arrays]) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}

export function decodeInput(bytes: Uint8Array): unknown {
  // Copies, because the bytes may be shared between threads, or out of alignment.
  const copy = (start: number, end: number): ArrayBuffer => new Uint8Array(bytes.subarray(start, end)).buffer;
  const body = LENGTH_BYTES + new DataView(copy(0, LENGTH_BYTES)).getUint32(0);
  return JSON.parse(new TextDecoder().decode(copy(LENGTH_BYTES, body)), (_, part) => {
    const Type = ARRAYS[part?.$array as keyof typeof ARRAYS];
    return Type ? new Type(copy(body + part.start, body + part.end)) : part;
  });
}
