import { chmodSync, closeSync, existsSync, openSync, readSync } from "node:fs";
import { InputError } from "@counterplay/checks";
import { lockDatabase, lockFileOf } from "./lock.js";
import { APPLICATION_ID, MIGRATIONS } from "./migrations.js";

/** Makes the file if need be, checks that it is ours, and locks it. Returns a function that lifts the lock. */
export function claimFile(file: string): () => void {
  // With no lock beside it nobody is using it, and another program's file should not be given one.
  if (!existsSync(file) || !existsSync(lockFileOf(file))) checkHeader(file);
  const unlock = lockDatabase(file);
  try {
    checkHeader(file);
    return unlock;
  } catch (error) {
    unlock();
    throw error;
  }
}

function checkHeader(file: string): void {
  const header = readHeader(file);
  if (header) checkOurs(file, header.applicationId, header.version);
  else chmodSync(file, 0o600);
}

/** Refuses a file that is neither empty nor a Counterplay database of some version. */
export function checkReplaceable(file: string): void {
  const header = readHeader(file);
  if (header) checkApplication(file, header.applicationId);
}

export function checkOurs(file: string, applicationId: number, version: number): void {
  checkApplication(file, applicationId);
  if (version > MIGRATIONS.length) {
    const versions = `its schema is version ${version}, and this program knows up to ${MIGRATIONS.length}`;
    throw new InputError(`a newer Counterplay wrote this database (${versions}). It is untouched. Upgrade.`, { file });
  }
}

function checkApplication(file: string, applicationId: number): void {
  if (applicationId !== APPLICATION_ID) {
    throw new InputError("this is not a Counterplay database. It is untouched. Give another file.", { file });
  }
}

/** An empty file has none. This reads the bytes itself, since SQLite may write to a file that it only opens. */
function readHeader(file: string): { applicationId: number; version: number } | undefined {
  const [descriptor, header] = [open(file), Buffer.alloc(100)];
  try {
    if (readSync(descriptor, header, 0, header.length, 0) === 0) return undefined;
    return { applicationId: header.readInt32BE(68), version: header.readInt32BE(60) };
  } finally {
    closeSync(descriptor);
  }
}

function open(file: string): number {
  try {
    return openSync(file, "a+", 0o600);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(`cannot open the database (${code}). Give a file in a folder that you can write to.`, {
      file,
    });
  }
}
