import type { Database } from "./database.js";

/** A reading by its wall-clock time. `passing` is 1 for the second time that the clocks show it, and otherwise 0. */
export type WallReading = [wall: number, passing: number, value: number, shown: number];

/** What one facility keeps so that a wrong zone can be put right. */
export class ZoneStore {
  constructor(
    private readonly db: Database,
    private readonly facility: string,
  ) {}

  /** The facility's former zones, and those of its imports. */
  used(): string[] {
    return this.db.all<[string]>("SELECT zone FROM zones WHERE facility = ?", this.facility).flat();
  }

  noteUsed(zone: string): void {
    this.db.run("INSERT OR IGNORE INTO zones VALUES (?, ?)", this.facility, zone);
  }

  /** The readings that have no place in the present zone. */
  unplaced(sensor: string): WallReading[] {
    const sql = "SELECT readings FROM unplaced WHERE facility = ? AND sensor = ?";
    const text = this.db.value<string>(sql, this.facility, sensor);
    return JSON.parse(text ?? "[]", (_, value) => value ?? Number.NaN);
  }

  setUnplaced(sensor: string, readings: readonly WallReading[]): void {
    this.db.run("INSERT OR REPLACE INTO unplaced VALUES (?, ?, ?)", this.facility, sensor, JSON.stringify(readings));
  }
}
