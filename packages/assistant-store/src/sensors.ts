import { greatest, min } from "d3-array";
import { VALUE } from "./blocks.js";
import type { Database } from "./database.js";
import { ReadingStore, type SensorSetup } from "./readings.js";

/** One facility's sensors, each with its readings. */
export class SensorStore {
  private known?: { readonly rollbacks: number; readonly sensors: ReadingStore[] };
  /** Only then can a rollback have made `known` wrong. */
  private isChanged = false;

  constructor(
    private readonly db: Database,
    private readonly facility: string,
  ) {}

  /** In order of name, so the unnamed one comes first. */
  all(): readonly ReadingStore[] {
    const { db, facility } = this;
    if (this.known && (!this.isChanged || this.known.rollbacks === db.rollbacks)) return this.known.sensors;
    const sensors = db
      .all<[string, string | null]>("SELECT id, setup FROM sensors WHERE facility = ? ORDER BY id", facility)
      .map(([sensor, setup]) => new ReadingStore(db, facility, sensor, setup ? JSON.parse(setup) : undefined));
    this.known = { rollbacks: db.rollbacks, sensors };
    return sensors;
  }

  /** Adds the sensor if it is new. */
  open(sensor: string): ReadingStore {
    const found = this.all().find((readings) => readings.sensor === sensor);
    if (found) return found;
    this.change("INSERT INTO sensors (facility, id) VALUES (?, ?)", sensor);
    return this.open(sensor);
  }

  /** Without the hash of a key, it has none from now on. */
  setUp(sensor: string, setup: SensorSetup, keyHash = ""): void {
    const sql = "INSERT OR REPLACE INTO sensors VALUES (?, ?, ?, nullif(?, ''))";
    this.change(sql, sensor, JSON.stringify(setup), keyHash);
  }

  /** Forgets the names that only readings had brought, once those are gone. */
  dropUnused(): void {
    this.change(`DELETE FROM sensors WHERE facility = ?1 AND setup IS NULL
      AND NOT EXISTS (SELECT 1 FROM readings WHERE facility = ?1 AND sensor = sensors.id)
      AND NOT EXISTS (SELECT 1 FROM unplaced WHERE facility = ?1 AND sensor = sensors.id AND readings <> '[]')`);
  }

  /** The first instant with a reading, at or after `from`. */
  firstTime(from: number): number | undefined {
    return min(this.all().flatMap((readings) => readings.timesFrom(from, 1)));
  }

  /** The last reading with a value, at or before `to`. */
  last(to: number): { time: number; value: number; sensor: string } | undefined {
    const lasts = this.all().flatMap((readings) => {
      const last = readings.last(to);
      return last ? [{ time: last[0], value: last[VALUE], sensor: readings.sensor }] : [];
    });
    return greatest(lasts, ({ time }) => time);
  }

  private change(sql: string, ...values: string[]): void {
    this.db.run(sql, this.facility, ...values);
    this.known = undefined;
    this.isChanged = true;
  }
}
