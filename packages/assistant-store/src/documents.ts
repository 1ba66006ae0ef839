import type { Database } from "./database.js";

/** The small records, which are read and written whole: settings, facilities and trials. */
export class DocumentStore<Facility extends { id: string }, Trial extends { id: number }> {
  constructor(private readonly db: Database) {}

  setting(key: string): string | undefined {
    return this.db.value("SELECT value FROM settings WHERE key = ?", key);
  }

  setSetting(key: string, value: string): void {
    this.db.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, value);
  }

  facilities(): { facility: Facility; holidays: Record<string, string> }[] {
    const rows = this.db.all<[string, string]>("SELECT settings, holidays FROM facilities");
    return rows.map(([settings, holidays]) => ({ facility: JSON.parse(settings), holidays: JSON.parse(holidays) }));
  }

  putFacility(facility: Facility, holidays: Readonly<Record<string, string>>): void {
    const sql = "INSERT OR REPLACE INTO facilities VALUES (?, ?, ?)";
    this.db.run(sql, facility.id, JSON.stringify(facility), JSON.stringify(holidays));
  }

  /** Within a transaction. Gives all its records to another id, whose settings are then still to be put. */
  moveFacility(id: string, newId: string): void {
    for (const table of this.tables()) this.db.run(`UPDATE ${table} SET facility = ? WHERE facility = ?`, newId, id);
    this.removeFacility(id);
  }

  /** Within a transaction. */
  removeFacility(id: string): void {
    for (const table of this.tables()) this.db.run(`DELETE FROM ${table} WHERE facility = ?`, id);
    this.db.run("DELETE FROM facilities WHERE id = ?", id);
  }

  ownerOfKey(hash: string): { facility: string; sensor: string } | undefined {
    const [row] = this.db.all<[string, string]>("SELECT facility, id FROM sensors WHERE key = ?", hash);
    return row && { facility: row[0], sensor: row[1] };
  }

  trials(facility: string): Trial[] {
    const rows = this.db.all<[string]>("SELECT record FROM trials WHERE facility = ? ORDER BY id", facility);
    return rows.map(([text]) => JSON.parse(text));
  }

  removeTrial(facility: string, id: number): void {
    this.db.run("DELETE FROM trials WHERE facility = ? AND id = ?", facility, id);
  }

  addTrial(facility: string, trial: Trial): void {
    this.db.run("INSERT INTO trials VALUES (?, ?, ?)", facility, trial.id, JSON.stringify(trial));
  }

  /** Those that hold facilities' records. */
  private tables(): string[] {
    const sql = `SELECT own.name FROM sqlite_schema AS own, pragma_table_info(own.name) AS columns
      WHERE own.type = 'table' AND columns.name = 'facility'`;
    return this.db.all<[string]>(sql).flat();
  }
}
