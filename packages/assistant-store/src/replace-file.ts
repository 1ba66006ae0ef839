import { chmodSync, closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { LOGS } from "./snapshot.js";

/**
 * Moves the database `draft` to `file`, which nothing may have open. What was there is kept as it is, however damaged,
 * and its new name is returned.
 */
export function replaceFile(file: string, draft: string): string | null {
  const kept = spareName(file);
  // The logs go first, as SQLite would apply them to the new file.
  const parts = [...LOGS, ""].filter((part) => statSync(file + part, { throwIfNoEntry: false })?.size);
  for (const part of parts) chmodSync(file + part, 0o600);
  for (const part of parts) renameSync(file + part, kept + part);
  for (const part of [...LOGS, "-shm"]) rmSync(file + part, { force: true });
  renameSync(draft, file);
  syncFolder(dirname(file));
  return parts.length > 0 ? kept + parts.at(-1) : null;
}

function spareName(file: string): string {
  for (let time = Date.now(); ; time++) {
    const name = `${file}.replaced-${new Date(time).toISOString().replace(/[-:.]/g, "")}`;
    if (!existsSync(name)) return name;
  }
}

/** Makes renames survive a power cut. Windows cannot sync a folder. */
function syncFolder(folder: string): void {
  if (process.platform === "win32") return;
  const descriptor = openSync(folder, "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
