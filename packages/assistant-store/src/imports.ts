import { type Block, decode, encode, WIDTH } from "./blocks.js";
import type { Database } from "./database.js";

/** What a write did to one sensor: the readings that went, and those that came. */
export interface Change {
  readonly sensor: string;
  readonly before: Block;
  readonly after: Block;
}

const CHANGES = "FROM import_changes WHERE facility = ?";

/** One facility's imports, and what each changed. Writes belong in a transaction. */
export class ImportStore<Entry extends { number: number }> {
  constructor(
    private readonly db: Database,
    private readonly facility: string,
  ) {}

  all(): Entry[] {
    const sql = "SELECT record FROM imports WHERE facility = ? ORDER BY id";
    return this.db.all<[string]>(sql, this.facility).map(([record]) => JSON.parse(record));
  }

  nextNumber(): number {
    return this.db.next(this.facility, "imports");
  }

  put(entry: Entry): void {
    this.db.run("INSERT OR REPLACE INTO imports VALUES (?, ?, ?)", this.facility, entry.number, JSON.stringify(entry));
  }

  addChange(number: number, { sensor, before, after }: Change): void {
    const sql = `INSERT INTO import_changes SELECT ?1, ?2, count(*), ?3, ?4, ?5, ?6
      FROM import_changes WHERE facility = ?1 AND import = ?2`;
    this.db.run(sql, this.facility, number, sensor, WIDTH, encode(before), encode(after));
  }

  /** The latest first, and one at a time, since they may be large. */
  *changes(number: number): Generator<Change> {
    const { db, facility } = this;
    const parts = db.value<number>(`SELECT count(*) ${CHANGES} AND import = ?`, facility, number) ?? 0;
    const sql = `SELECT sensor, width, gone, came ${CHANGES} AND import = ? AND part = ?`;
    for (let part = parts - 1; part >= 0; part--) {
      const [[sensor, width, gone, came]] = db.all<[string, number, Buffer, Buffer]>(sql, facility, number, part);
      yield { sensor, before: decode([gone, width]), after: decode([came, width]) };
    }
  }

  dropChanges(number: number): void {
    this.db.run(`DELETE ${CHANGES} AND import = ?`, this.facility, number);
  }
}
