import { existsSync, realpathSync, writeFileSync } from "node:fs";
import { InputError } from "@counterplay/checks";
import Sqlite from "libsql";

export function lockFileOf(file: string): string {
  return `${existsSync(file) ? realpathSync(file) : file}-lock`;
}

/**
 * Keeps a second writer off a database. Each holds settings, controllers and the token in memory, and SQLite before
 * 3.51.3 can lose commits when one connection checkpoints while another writes. The lock is on an empty file beside
 * the database, which leaves backups free to read, and the system lifts it when a process dies.
 * Returns a function that lifts it.
 */
export function lockDatabase(file: string): () => void {
  const lockFile = lockFileOf(file);
  // Only SQLite may open one that exists: closing any descriptor of a file lifts all of a process's locks on it.
  if (!existsSync(lockFile)) writeFileSync(lockFile, "", { flag: "a", mode: 0o600 });
  const lock = new Sqlite(realpathSync(lockFile));
  try {
    lock.exec("PRAGMA busy_timeout = 1000; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    if ((error as NodeJS.ErrnoException).code !== "SQLITE_BUSY") throw error;
    throw new InputError("another server is using this database. Stop it first, or give another file.", { file });
  }
  return () => lock.close();
}
