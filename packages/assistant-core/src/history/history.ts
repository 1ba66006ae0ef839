import type { Day } from "@counterplay/assistant-controllers";
import { DAY, dateOf, MINUTE, weekdayOf } from "@counterplay/calendar";
import { min } from "d3-array";
import { ConflictError } from "../facility/errors.js";
import { LIMITS } from "../facility/limits.js";
import type { Timetable } from "../facility/timetable.js";
import type { SlottedDay } from "../facility/types.js";
import { CheckpointStore } from "../store/checkpoints.js";
import type { Database } from "../store/database.js";
import { ForecastStore } from "../store/forecasts.js";
import { END_OF_TIME } from "../store/readings.js";
import { SensorStore } from "../store/sensors.js";
import { ZoneStore } from "../store/zones.js";
import type { Batch } from "./batches.js";
import { type ForecastVersion, seenOf } from "./forecast-versions.js";
import { firstSpreadBy } from "./periods.js";
import { orNull, slotSensors } from "./slotting.js";
import { moveLocalReadings, removeEarlierCopies } from "./zones.js";

/** All that is stored about one facility's days, seen through its present timetable. */
export class History {
  readonly sensors: SensorStore;
  readonly forecasts: ForecastStore<ForecastVersion>;
  private readonly zones: ZoneStore;
  readonly checkpoints: CheckpointStore;

  constructor(
    readonly db: Database,
    public timetable: Timetable,
  ) {
    const { id } = timetable.facility;
    this.sensors = new SensorStore(db, id);
    this.zones = new ZoneStore(db, id);
    this.forecasts = new ForecastStore(db, id);
    this.checkpoints = new CheckpointStore(db, id);
  }

  day(day: number): SlottedDay {
    const { timetable } = this;
    const { outcome, imported } = slotSensors(timetable, day, this.sensors.all());
    const seen = seenOf(timetable, day, this.forecasts.all(day, day), outcome);
    return {
      date: dateOf(day),
      weekday: weekdayOf(day),
      starts: timetable.starts,
      open: timetable.open(day),
      outcome,
      ...seen,
      shown: seen.shown ?? orNull(imported),
    };
  }

  outcome(day: number): Day {
    return slotSensors(this.timetable, day, this.sensors.all()).outcome;
  }

  /** Within a transaction. Gives the first day that changed, if any, and the number of earlier copies that went. */
  store(batches: readonly Batch[]): { firstDay?: number; moved: number } {
    const { sensors, zones, timetable } = this;
    const names = new Set([...sensors.all(), ...batches].map(({ sensor }) => sensor));
    if (names.size > LIMITS.sensors) {
      const problem = `That would make ${names.size} sensors, and the limit for a facility is ${LIMITS.sensors}.`;
      throw new ConflictError(`${problem} Give each sensor one name, and keep to it. Nothing was stored.`);
    }
    let moved = 0;
    const changes = batches.flatMap(({ sensor, block, zone }) => {
      const readings = sensors.open(sensor);
      const copies =
        zone === undefined ? [] : removeEarlierCopies(readings, zones, block, zone, timetable.facility.zone);
      if (zone !== undefined) zones.noteUsed(zone);
      moved += copies.length;
      const changedAt = min([min(copies), readings.write(block)], (time) => time);
      if (changedAt === undefined) return [];
      return this.firstDayFrom(timetable.facility.aggregate === "sum" ? firstSpreadBy(readings, changedAt) : changedAt);
    });
    return { firstDay: min(changes), moved };
  }

  /** Within the transaction that stores new settings. Gives the first day that they change, if any. */
  prepareFor(next: Timetable): number | undefined {
    const { sensors, zones, timetable } = this;
    if (next.facility.zone !== timetable.facility.zone) {
      zones.noteUsed(timetable.facility.zone);
      for (const readings of sensors.all()) moveLocalReadings(readings, zones, timetable.clock, next.clock);
    }
    return next.firstDifference(timetable);
  }

  /** No day from `day` until this one has a reading. */
  nextDayWithReadings(day: number): number | undefined {
    const time = this.sensors.firstTime(this.timetable.clock.reaches(day * DAY));
    return time === undefined ? undefined : Math.max(day, this.firstDayFrom(time));
  }

  /** The first day that a reading at this instant or later can belong to, even if the clocks are about to go back. */
  firstDayFrom(instant: number): number {
    const { timetable } = this;
    const day = timetable.dayAt(instant);
    const eveCloses = timetable.hours(day - 1)?.closes;
    return eveCloses !== undefined && timetable.clock.leaves((day - 1) * DAY + eveCloses * MINUTE) > instant
      ? day - 1
      : day;
  }

  lastDayWithReadings(): number | undefined {
    const last = this.sensors.last(END_OF_TIME);
    return last && this.timetable.dayAt(last.time);
  }

  /** The first and last days with a reading or a forecast, or nothing. */
  span(): number[] {
    const first = this.sensors.firstTime(0);
    const ends = [first && this.timetable.dayAt(first), this.lastDayWithReadings(), ...this.forecasts.span()];
    const days = ends.filter((day) => day !== undefined);
    return days.length > 0 ? [Math.min(...days), Math.max(...days)] : [];
  }
}
