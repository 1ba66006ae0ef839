import { realpathSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";
import { resolve } from "node:path";
import Sqlite from "libsql";
import { checkOurs, claimFile } from "./claim-file.js";
import { APPLICATION_ID, MIGRATIONS } from "./migrations.js";

type Value = string | number | Buffer;

const MEMORY = ":memory:";

/** One SQLite file at the present schema version, with no other writer. Rows are lists of columns. */
export class Database {
  private readonly sqlite: Sqlite.Database;
  private readonly statements = new Map<string, Sqlite.Statement>();
  private readonly unlock: (() => void) | undefined;
  /** The write-ahead log's path. */
  private readonly log: string | undefined;
  private logHandle?: Promise<FileHandle>;
  isOpen = true;
  /** What was read before this last grew may never have been committed. */
  rollbacks = 0;

  constructor(file: string) {
    this.unlock = file === MEMORY ? undefined : claimFile(file);
    // libsql takes a name that looks like a URL for a server, which an absolute path never does.
    this.sqlite = new Sqlite(file === MEMORY ? file : resolve(file));
    try {
      this.sqlite.exec("PRAGMA busy_timeout = 2000; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
      this.migrate(file);
      this.sqlite.exec("PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 8000000");
      this.log = file === MEMORY ? undefined : `${realpathSync(file)}-wal`;
    } catch (error) {
      this.release();
      throw error;
    }
  }

  all<Row extends unknown[]>(sql: string, ...values: Value[]): Row[] {
    return this.prepared(sql).all(values) as Row[];
  }

  /** The first column of the first row. */
  value<Result>(sql: string, ...values: Value[]): Result | undefined {
    return this.all<[Result | null]>(sql, ...values)[0]?.[0] ?? undefined;
  }

  run(sql: string, ...values: Value[]): void {
    try {
      this.prepared(sql).run(values);
    } catch (error) {
      this.statements.delete(sql);
      throw error;
    }
  }

  /** No number is given twice, so a request that names a removed record can never reach a newer one. */
  next(facility: string, counter: string): number {
    this.run("INSERT INTO counters VALUES (?, ?, 1) ON CONFLICT DO UPDATE SET last = last + 1", facility, counter);
    return this.value("SELECT last FROM counters WHERE facility = ? AND name = ?", facility, counter) as number;
  }

  transaction<Result>(work: () => Result): Result {
    return this.inTransaction(work, true);
  }

  /** Does the work, and takes all its writes back. */
  rehearse<Result>(work: () => Result): Result {
    return this.inTransaction(work, false);
  }

  /** Its commits do not wait for the disk. They outlive a crash of the program at once, and a power cut after `sync`. */
  unsynced<Result>(work: () => Result): Result {
    this.checkOpen();
    this.sqlite.exec("PRAGMA synchronous = NORMAL");
    try {
      return work();
    } finally {
      this.sqlite.exec("PRAGMA synchronous = FULL");
    }
  }

  /** Resolves once every commit so far is on disk. It waits on another thread, where SQLite would hold up this one. */
  async sync(): Promise<void> {
    if (!this.log) return;
    // The log stays while the database is open, and SQLite holds no lock on it that a second handle could release.
    this.logHandle ??= open(this.log, "r+").catch((error) => {
      this.logHandle = undefined;
      throw error;
    });
    await (await this.logHandle).datasync();
  }

  checkOpen(): void {
    if (!this.isOpen) throw new Error("The assistant is closed.");
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    try {
      // libsql keeps the connection until its statements are collected. Leaving WAL mode makes the file whole now.
      this.sqlite.exec("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA journal_mode = DELETE");
    } catch {
      // A backup is reading, or the disk is full. The log stays, and the next start takes it in.
    }
    this.release();
  }

  /** libsql's own wrapper hides a full disk behind a failed rollback, as SQLite has rolled back by then. */
  private inTransaction<Result>(work: () => Result, commits: boolean): Result {
    this.checkOpen();
    this.sqlite.exec("BEGIN IMMEDIATE");
    let isKept = false;
    try {
      const result = work();
      if (commits) this.sqlite.exec("COMMIT");
      isKept = commits;
      return result;
    } finally {
      if (!isKept) this.rollbacks++;
      if (!isKept && this.sqlite.inTransaction) this.sqlite.exec("ROLLBACK");
    }
  }

  private release(): void {
    this.sqlite.close();
    this.logHandle?.then((handle) => handle.close()).catch(() => {});
    this.unlock?.();
  }

  private prepared(sql: string): Sqlite.Statement {
    this.checkOpen();
    let statement = this.statements.get(sql);
    if (!statement) {
      statement = this.sqlite.prepare(sql);
      if (sql.startsWith("SELECT")) statement.raw();
      this.statements.set(sql, statement);
    }
    return statement;
  }

  private migrate(file: string): void {
    const [[id, version]] = this.all<[number, number]>("SELECT * FROM pragma_application_id, pragma_user_version");
    if (version > 0) checkOurs(file, id, version);
    if (version === MIGRATIONS.length) return;
    // Outside WAL mode the new version reaches the header at once, which is where `claimFile` looks.
    this.sqlite.exec("PRAGMA journal_mode = DELETE");
    this.transaction(() => {
      for (const migration of MIGRATIONS.slice(version)) this.sqlite.exec(migration);
      this.sqlite.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length}`);
    });
  }
}
