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

  facilities(): Facility[] {
    return this.db.all<[string]>("SELECT settings FROM facilities").map(([text]) => JSON.parse(text));
  }

  putFacility(facility: Facility): void {
    this.db.run("INSERT OR REPLACE INTO facilities VALUES (?, ?)", facility.id, JSON.stringify(facility));
  }

  trials(facility: string): Trial[] {
    const rows = this.db.all<[string]>("SELECT record FROM trials WHERE facility = ? ORDER BY id", facility);
    return rows.map(([text]) => JSON.parse(text));
  }

  /** No number is given twice, so a request that names a removed trial can never reach a newer one. */
  nextTrialId(facility: string): number {
    this.db.run("INSERT INTO counters VALUES (?, 'trials', 1) ON CONFLICT DO UPDATE SET last = last + 1", facility);
    return this.db.value("SELECT last FROM counters WHERE facility = ? AND name = 'trials'", facility) as number;
  }

  removeTrial(facility: string, id: number): void {
    this.db.run("DELETE FROM trials WHERE facility = ? AND id = ?", facility, id);
  }

  addTrial(facility: string, trial: Trial): void {
    this.db.run("INSERT INTO trials VALUES (?, ?, ?)", facility, trial.id, JSON.stringify(trial));
  }
}
