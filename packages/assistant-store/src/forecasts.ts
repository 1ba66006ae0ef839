import type { Database } from "./database.js";

/** One facility's forecasts. Records are only ever added, and a day's latest version is the one that is shown. */
export class ForecastStore<Entry> {
  /** Counts the records added since this was made. */
  additions = 0;

  constructor(
    private readonly db: Database,
    private readonly facility: string,
  ) {}

  add(day: number, entry: Entry): void {
    const sql = "INSERT INTO forecasts SELECT ?1, ?2, count(*), ?3 FROM forecasts WHERE facility = ?1 AND day = ?2";
    this.db.run(sql, this.facility, day, JSON.stringify(entry));
    this.additions++;
  }

  /** What is shown on the last day from `from` to `to` that has a forecast. */
  latest(from: number, to = from): Entry | undefined {
    const sql = `SELECT record FROM forecasts WHERE facility = ? AND day BETWEEN ? AND ?
      ORDER BY day DESC, edition DESC LIMIT 1`;
    const record = this.db.value<string>(sql, this.facility, from, to);
    return record === undefined ? undefined : JSON.parse(record);
  }

  all(from: number, to: number): Entry[] {
    const sql = "SELECT record FROM forecasts WHERE facility = ? AND day BETWEEN ? AND ? ORDER BY day, edition";
    return this.db.all<[string]>(sql, this.facility, from, to).map(([record]) => JSON.parse(record));
  }

  /** The first and last days that have one, or nothing. */
  span(): number[] {
    return ["min", "max"].flatMap(
      (end) => this.db.value<number>(`SELECT ${end}(day) FROM forecasts WHERE facility = ?`, this.facility) ?? [],
    );
  }
}
