import { lstatSync, mkdtempSync, rmdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { InputError } from "@counterplay/checks";
import { note } from "./terminal/output.js";

const causes: Readonly<Record<string, string>> = {
  ENOTDIR: "a file is in the way",
  EACCES: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ENAMETOOLONG: "the name is too long",
};

/** Checks, before the work, that `command` may write `name` in `folder`. Returns a way to save, which gives the path. */
export async function outputIn(
  command: string,
  folder: string,
  name: string,
  flag = "--out",
): Promise<(content: string) => string> {
  checkWritable(folder, name, flag);
  const { checkReplaceable, saveOutput } = await import("@counterplay/experiments/node");
  const path = join(folder, name);
  checkReplaceable(path);
  return (content) => {
    const kept = saveOutput(command, path, content);
    if (kept) note(kept);
    return path;
  };
}

/** Refuses a folder in which `name` could not be saved, so that no work is wasted. Leaves nothing behind. */
export function checkWritable(folder: string, name: string, flag = "--out"): void {
  if (folder === "") throw new InputError("--out is empty. Give a folder.");
  const cause = obstacle(resolve(folder), name);
  if (cause) throw new InputError(`cannot save ${name} here: ${cause}. Give ${flag} another folder.`, { file: folder });
}

function obstacle(folder: string, name: string): string | undefined {
  try {
    let existing = folder;
    while (!lstatSync(existing, { throwIfNoEntry: false }) && existing !== dirname(existing))
      existing = dirname(existing);
    rmdirSync(mkdtempSync(join(existing, ".counterplay-")));
    return statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory()
      ? "a folder has that name"
      : undefined;
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    return causes[code] ?? `the system answers ${code}`;
  }
}
