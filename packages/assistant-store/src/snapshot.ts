import { closeSync, existsSync, fsyncSync, openSync, realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { InputError } from "@counterplay/checks";
import Sqlite from "libsql";
import { checkOurs } from "./claim-file.js";

/** What SQLite adds to a database's name for the files that may hold part of its contents. */
export const LOGS = ["-wal", "-journal"];

export interface Contents {
  /** The version of the schema. */
  readonly version: number;
  readonly facilities: number;
}

/** Refuses a file that is missing, damaged, not ours or too new, and says what it holds. */
export function checkDatabase(file: string, options: ReadOptions = {}): Contents {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new InputError("there is no such file. Nothing was changed. Check the path.", { file });
  }
  return readOnly(file, options, (sqlite) => {
    const first = <Value>(sql: string): Value => (sqlite.prepare(sql).raw().all() as [Value][])[0][0];
    const version = first<number>("PRAGMA source.user_version");
    checkOurs(file, first("PRAGMA source.application_id"), version);
    const verdict = first<string>("PRAGMA source.integrity_check(1)");
    if (verdict !== "ok") throw damaged(file, verdict);
    return { version, facilities: first("SELECT count(*) FROM source.facilities") };
  });
}

/** Writes all that `file` holds at one instant, its log included, to a new private file that is on disk on return. */
export function writeSnapshot(file: string, copy: string, options: ReadOptions = {}): void {
  const descriptor = openSync(copy, "wx", 0o600);
  try {
    readOnly(file, options, (sqlite) => sqlite.prepare("VACUUM source INTO ?").run([resolve(copy)]));
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export interface ReadOptions {
  /** Nothing will write the file meanwhile, so it can be read where SQLite could make no files beside it. */
  readonly atRest?: boolean;
}

/**
 * Attaches `file` as `source`. A read-only connection never checkpoints, not even as the last to close. libsql ignores
 * its `readonly` option, and holds a file until its statements are collected, hence the URI and the `DETACH`.
 */
function readOnly<Result>(file: string, { atRest }: ReadOptions, work: (sqlite: Sqlite.Database) => Result): Result {
  const path = realpathSync(file);
  const isWhole = atRest && !LOGS.some((log) => existsSync(path + log));
  const sqlite = new Sqlite(":memory:");
  try {
    sqlite.exec("PRAGMA busy_timeout = 10000");
    sqlite.prepare("ATTACH ? AS source").run([`${pathToFileURL(path)}?mode=ro${isWhole ? "&immutable=1" : ""}`]);
    try {
      return work(sqlite);
    } finally {
      sqlite.exec("DETACH source");
    }
  } catch (error) {
    throw explain(error as NodeJS.ErrnoException, file);
  } finally {
    sqlite.close();
  }
}

function explain(error: NodeJS.ErrnoException, file: string): Error {
  const { code = "", message } = error;
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return damaged(file, message);
  if (!code.startsWith("SQLITE_CANTOPEN")) return error;
  return new InputError("cannot read this database. Nothing was changed. Check its permissions.", { file });
}

function damaged(file: string, detail: string): InputError {
  const cause = `this is damaged, or is no database (${detail.replaceAll("\n", " ")})`;
  return new InputError(`${cause}. Nothing was changed. Use an earlier backup.`, { file });
}
