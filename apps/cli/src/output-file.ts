import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { InputError, quote } from "@counterplay/checks";
import { outputIn } from "./output-folder.js";

/** Checks a file option before the work, and returns a way to save. The required ending guards other files from a slip. */
export async function outputFile(
  command: string,
  flag: string,
  out: string,
  ending: string,
  input?: string,
): Promise<(content: string) => string> {
  const isTaken = existsSync(out);
  const path = isTaken ? realpathSync(out) : out;
  const isInput = isTaken && input !== undefined && existsSync(input) && path === realpathSync(input);
  if (!out.toLowerCase().endsWith(ending) || (isTaken && !statSync(path).isFile())) {
    throw new InputError(`${flag} must name a file that ends in ${ending}, not ${quote(out)}.`);
  }
  if (isInput)
    throw new InputError(`${flag} would replace the file that is being read. Give another name.`, { file: out });
  return outputIn(command, dirname(path), basename(path), flag);
}
