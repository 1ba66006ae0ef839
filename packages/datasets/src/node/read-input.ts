import { createReadStream, readFileSync } from "node:fs";
import { stat } from "node:fs/promises";
import { InputError, isInputError } from "@counterplay/checks";
import {
  CHUNK_BYTES,
  checkFileSize,
  HELD_BYTES,
  MAX_FILE_BYTES,
  MAX_TEXT_BYTES,
  type Progress,
  type Source,
} from "@counterplay/tables";

const PROBLEMS: Record<string, string> = {
  ENOENT: "There is no such file. Check the path.",
  ENOTDIR: "There is no such file. Check the path.",
  EISDIR: "This is a folder. Give a file in it.",
  EACCES: "You may not read this file. Check its permissions.",
};

/** A user's file as bytes. If it is missing, unreadable, a folder or over `maxBytes`, throws an `InputError`. */
export async function readInput(path: string, maxBytes: number): Promise<Uint8Array> {
  try {
    const status = await stat(path);
    checkFileSize(status.size, maxBytes, path);
    // A pipe does not know its size. `readFile` would go back to the event loop for each half megabyte.
    const isWhole = status.isFile() && status.size > 0;
    const bytes = isWhole
      ? readFileSync(path)
      : Buffer.concat(await createReadStream(path, { end: maxBytes }).toArray());
    checkFileSize(bytes.length, maxBytes, path);
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  } catch (error) {
    throw asInputError(error, path);
  }
}

/** As `readInput`, but a large file stays on disk, and is read piece by piece whenever its bytes are needed. */
export async function openInput(path: string): Promise<Source> {
  const status = await stat(path).catch(() => undefined);
  if (!status?.isFile() || status.size <= HELD_BYTES)
    return { name: path, bytes: await readInput(path, MAX_FILE_BYTES) };
  const { size: length } = status;
  checkFileSize(length, MAX_TEXT_BYTES, path);
  async function* chunks(onProgress?: Progress): AsyncIterable<Uint8Array> {
    let done = 0;
    try {
      // A log may grow between the pass that counts its rows and the one that reads them.
      for await (const chunk of createReadStream(path, { end: length - 1, highWaterMark: CHUNK_BYTES })) {
        onProgress?.(done / length);
        done += chunk.length;
        yield chunk;
      }
    } catch (error) {
      throw asInputError(error, path);
    }
  }
  return { name: path, bytes: { length, chunks } };
}

function asInputError(error: unknown, file: string): unknown {
  const { code } = error as NodeJS.ErrnoException;
  if (code === undefined || isInputError(error)) return error;
  return new InputError(PROBLEMS[code] ?? `The file cannot be read (${code}). Check the path.`, { file });
}
