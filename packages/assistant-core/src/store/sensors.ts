import { greatest, min } from "d3-array";
import { VALUE } from "./blocks.js";
import type { Database } from "./database.js";
import { ReadingStore } from "./readings.js";

/** One facility's sensors, each with its readings. */
export class SensorStore {
  private known?: ReadingStore[];

  constructor(
    private readonly db: Database,
    private readonly facility: string,
  ) {}

  /** In order of name, so the unnamed one comes first. */
  all(): readonly ReadingStore[] {
    const { db, facility } = this;
    this.known ??= db
      .all<[string]>("SELECT id FROM sensors WHERE facility = ? ORDER BY id", facility)
      .map(([sensor]) => new ReadingStore(db, facility, sensor));
    return this.known;
  }

  /** Adds the sensor if it is new. */
  open(sensor: string): ReadingStore {
    const found = this.known?.find((readings) => readings.sensor === sensor);
    if (found) return found;
    this.db.run("INSERT OR IGNORE INTO sensors (facility, id) VALUES (?, ?)", this.facility, sensor);
    // Read again only later, as the transaction may yet fail.
    this.known = undefined;
    return new ReadingStore(this.db, this.facility, sensor);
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
}
