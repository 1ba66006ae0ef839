import { chownSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError, quote } from "@counterplay/checks";
import { checkReplaceable } from "./claim-file.js";
import { lockDatabase, lockFileOf } from "./lock.js";
import { replaceFile } from "./replace-file.js";
import { type Contents, checkDatabase, writeSnapshot } from "./snapshot.js";

export interface DatabaseCopy extends Contents {
  /** The file that was written. */
  readonly file: string;
  readonly bytes: number;
  /** Where the file that it replaced now is. */
  readonly kept: string | null;
}

/** Copies a database, which a server may be writing, to one private file. It neither changes nor migrates `db`. */
export function backupDatabase(db: string, out: string): DatabaseCopy {
  return copyDatabase(db, out, "backup");
}

/** Puts a copy of the backup `from` in place of `db`, on which no server may be running. */
export function restoreDatabase(db: string, from: string): DatabaseCopy {
  return copyDatabase(from, db, "restore");
}

/** `target` is touched only once a checked copy is on disk beside it. */
function copyDatabase(source: string, target: string, purpose: "backup" | "restore"): DatabaseCopy {
  const isRestore = purpose === "restore";
  checkDatabase(source, { atRest: isRestore });
  checkTarget(source, target);
  const file = existsSync(target) ? realpathSync(target) : target;
  const scratch = makeScratch(dirname(file));
  let unlock: (() => void) | undefined;
  try {
    const draft = join(scratch, "draft.db");
    writeSnapshot(source, draft, { atRest: isRestore });
    const copy = { file: target, ...checkDatabase(draft), bytes: statSync(draft).size };
    // A backup needs no lock of its own, but its target may be some server's database.
    if (isRestore || existsSync(lockFileOf(file))) unlock = lockDatabase(file);
    // After `sudo`, the server's own user must still be able to open them.
    if (isRestore && process.getuid?.() === 0) {
      const { uid, gid } = statSync(existsSync(file) ? file : dirname(file));
      for (const each of [draft, lockFileOf(file)]) chownSync(each, uid, gid);
    }
    return { ...copy, kept: replaceFile(file, draft) };
  } finally {
    unlock?.();
    rmSync(scratch, { recursive: true, force: true });
  }
}

function checkTarget(source: string, file: string): void {
  const found = existsSync(file) ? statSync(file, { bigint: true }) : undefined;
  // A name with one of these endings belongs to another database.
  if (/(^|[/\\]|-wal|-shm|-journal|-lock)$/.test(file) || (found && !found.isFile())) {
    throw new InputError(`${quote(file)} cannot be a database's name. Give a file, such as data.db.`);
  }
  if (!found) return;
  const { dev, ino } = statSync(source, { bigint: true });
  if (found.dev === dev && found.ino === ino) {
    throw new InputError("this is the file that is being copied. Give another name.", { file });
  }
  // A file that a server has used is ours, even if damage has wiped its header.
  if (!existsSync(lockFileOf(file))) checkReplaceable(file);
}

function makeScratch(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return mkdtempSync(join(folder, ".counterplay-"));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(`cannot write here (${code}). Give a folder that you can write to.`, { file: folder });
  }
}
