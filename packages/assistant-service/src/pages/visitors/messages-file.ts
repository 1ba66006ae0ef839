import { readFile } from "node:fs/promises";
import { InputError, inFile } from "@counterplay/checks";
import { parseDocument } from "@counterplay/documents";
import { type Languages, languagesWith } from "./messages.js";

/** The built-in languages, with the messages of an operator's JSON or YAML file. */
export async function readLanguages(file: string): Promise<Languages> {
  const text = await readFile(file, "utf8").catch(({ code }: NodeJS.ErrnoException) => {
    throw new InputError(`this file of messages cannot be read (${code}). Check its path.`, { file });
  });
  const added = await parseDocument(text, file);
  return inFile(file, () => languagesWith(added ?? {}));
}
