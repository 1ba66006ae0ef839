import type { Database } from "./database.js";

const OWN = "FROM day_notes WHERE facility = ? AND kind = ?";

/** One kind of record that a facility keeps for some of its days. */
export class DayNoteStore<Note> {
  /** Counts the writes since this was made. */
  changes = 0;

  constructor(
    private readonly db: Database,
    private readonly facility: string,
    private readonly kind: string,
  ) {}

  get(day: number): Note | undefined {
    return this.between(day, day)[0]?.[1];
  }

  between(from: number, to: number): [day: number, note: Note][] {
    const sql = `SELECT day, record ${OWN} AND day BETWEEN ? AND ? ORDER BY day`;
    const rows = this.db.all<[number, string]>(sql, this.facility, this.kind, from, to);
    return rows.map(([day, record]) => [day, JSON.parse(record)]);
  }

  set(day: number, note: Note): void {
    const sql = "INSERT OR REPLACE INTO day_notes VALUES (?, ?, ?, ?)";
    this.db.run(sql, this.facility, this.kind, day, JSON.stringify(note));
    this.changes++;
  }

  dropFrom(day: number): void {
    this.db.run(`DELETE ${OWN} AND day >= ?`, this.facility, this.kind, day);
  }
}
