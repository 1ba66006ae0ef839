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
  isOpen = true;

  constructor(file: string) {
    this.unlock = file === MEMORY ? undefined : claimFile(file);
    // libsql takes a name that looks like a URL for a server, which an absolute path never does.
    this.sqlite = new Sqlite(file === MEMORY ? file : resolve(file));
    try {
      this.sqlite.exec("PRAGMA busy_timeout = 2000; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
      this.migrate(file);
      this.sqlite.exec("PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 8000000");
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

  /** libsql's own wrapper hides a full disk behind a failed rollback, as SQLite has rolled back by then. */
  transaction<Result>(work: () => Result): Result {
    this.checkOpen();
    this.sqlite.exec("BEGIN IMMEDIATE");
    try {
      const result = work();
      this.sqlite.exec("COMMIT");
      return result;
    } catch (error) {
      if (this.sqlite.inTransaction) this.sqlite.exec("ROLLBACK");
      throw error;
    }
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

  private release(): void {
    this.sqlite.close();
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
