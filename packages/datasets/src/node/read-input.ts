import { createReadStream } from "node:fs";
import { open, stat } from "node:fs/promises";
import { InputError, isInputError } from "@counterplay/checks";
import { tooLarge } from "../limits.js";

const PROBLEMS: Record<string, string> = {
  ENOENT: "There is no such file. Check the path.",
  ENOTDIR: "There is no such file. Check the path.",
  EISDIR: "This is a folder. Give a file in it.",
  EACCES: "You may not read this file. Check its permissions.",
};

/** A user's file as bytes. If it is missing, unreadable, a folder or over `maxBytes`, throws an `InputError`. */
export async function readInput(path: string, maxBytes: number): Promise<Uint8Array> {
  const checkSize = (size: number): void => {
    if (size > maxBytes) throw new InputError(tooLarge(size, maxBytes), { file: path });
  };
  try {
    const status = await stat(path);
    checkSize(status.size);
    if (status.isFile() && status.size > 0) return await readWhole(path, status.size);
    // A pipe does not know its size.
    const bytes = Buffer.concat(await createReadStream(path, { end: maxBytes }).toArray());
    checkSize(bytes.length);
    return bytes;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined || isInputError(error)) throw error;
    throw new InputError(PROBLEMS[code] ?? `The file cannot be read (${code}). Check the path.`, { file: path });
  }
}

/** `readFile` would go back to the event loop for each half megabyte. */
async function readWhole(path: string, size: number): Promise<Uint8Array> {
  const file = await open(path);
  try {
    const bytes = new Uint8Array(size);
    let filled = 0;
    while (filled < size) {
      const { bytesRead } = await file.read(bytes, filled, size - filled, filled);
      if (bytesRead === 0) break;
      filled += bytesRead;
    }
    return bytes.subarray(0, filled);
  } finally {
    await file.close();
  }
}
