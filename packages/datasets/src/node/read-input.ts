import { createReadStream, readFileSync } from "node:fs";
import { stat } from "node:fs/promises";
import { InputError, isInputError } from "@counterplay/checks";
import { checkFileSize } from "@counterplay/tables";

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
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined || isInputError(error)) throw error;
    throw new InputError(PROBLEMS[code] ?? `The file cannot be read (${code}). Check the path.`, { file: path });
  }
}
