import type { Database } from "./database.js";

/** Each checkpoint that is kept is about this many times as old as the next. */
export const SPACING = 4;

/** Saved controller states, each from the start of a day. They are a cache: any may go, and no result changes. */
export class CheckpointStore {
  constructor(
    private readonly db: Database,
    private readonly facility: string,
  ) {}

  /** The latest state up to `day` that was saved with the same fingerprint. */
  latest(controller: string, fingerprint: string, day: number): Buffer | undefined {
    const sql = `SELECT state FROM checkpoints WHERE facility = ? AND controller = ? AND code = ? AND day <= ?
      ORDER BY day DESC LIMIT 1`;
    return this.db.value(sql, this.facility, controller, fingerprint, day);
  }

  save(controller: string, fingerprint: string, day: number, state: Buffer): void {
    const { db, facility } = this;
    const own = "FROM checkpoints WHERE facility = ? AND controller = ?";
    db.transaction(() => {
      db.run(`DELETE ${own} AND code <> ?`, facility, controller, fingerprint);
      db.run(
        "INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?, ?)",
        facility,
        controller,
        day,
        fingerprint,
        state,
      );
      const days = db.all<[number]>(`SELECT day ${own} ORDER BY day`, facility, controller).flat();
      const bands = days.map((saved) => Math.ceil(Math.log2(days[days.length - 1] - saved + 1) / Math.log2(SPACING)));
      // The oldest of each band of ages stays, so that it can age into the next.
      const surplus = days.filter((saved, at) => saved !== day && bands[at] === bands[at - 1]);
      for (const saved of surplus) db.run(`DELETE ${own} AND day = ?`, facility, controller, saved);
    });
  }

  /** Drops the states that have learned from `day`. */
  dropAfter(day: number): void {
    this.db.run("DELETE FROM checkpoints WHERE facility = ? AND day > ?", this.facility, day);
  }

  keepOnly(controllers: readonly string[]): void {
    const sql = "DELETE FROM checkpoints WHERE facility = ? AND controller NOT IN (SELECT value FROM json_each(?))";
    this.db.run(sql, this.facility, JSON.stringify(controllers));
  }
}
