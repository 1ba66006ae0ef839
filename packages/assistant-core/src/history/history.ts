import type { Day, DayContext } from "@counterplay/assistant-controllers";
import {
  ConflictError,
  type DayInputs,
  type ImportRecord,
  LIMITS,
  type SlottedDay,
  type Timetable,
} from "@counterplay/assistant-facility";
import {
  CheckpointStore,
  type Database,
  DayFigures,
  DayNoteStore,
  END_OF_TIME,
  ForecastStore,
  ImportStore,
  type ReadingStore,
  SensorStore,
  ZoneStore,
} from "@counterplay/assistant-store";
import { DAY, dateOf, MINUTE, weekdayOf } from "@counterplay/calendar";
import { max, min } from "d3-array";
import type { Batch } from "./batches.js";
import { countDoors, type DoorCounts, doorSlots, driftBefore } from "./doors.js";
import { type ForecastVersion, seenOf } from "./forecast-versions.js";
import { inputsOnSlots } from "./inputs.js";
import { firstSpreadBy } from "./periods.js";
import { isDoor } from "./rhythm.js";
import { orNull, type Slotted, slotSensors } from "./slotting.js";
import { moveLocalReadings } from "./zones.js";

/** All that is stored about one facility's days, seen through its present timetable. */
export class History {
  readonly sensors: SensorStore;
  readonly forecasts: ForecastStore<ForecastVersion>;
  readonly zones: ZoneStore;
  readonly checkpoints: CheckpointStore;
  readonly imports: ImportStore<ImportRecord>;
  readonly inputs: DayNoteStore<DayInputs>;
  /** The revised forecasts that slots showed, by the slot's start and length in minutes. */
  private readonly revisions: DayNoteStore<Record<string, number>>;
  /** The highest slot of each day that is over, or 0. */
  readonly peaks: DayFigures;
  /** The doors' usual arrivals for each departure before each day. */
  private readonly drifts: DayFigures;
  private lastStamp = 0;
  private isEnded = false;

  constructor(
    readonly db: Database,
    public timetable: Timetable,
    readonly now: () => number,
  ) {
    const { id } = timetable.facility;
    this.sensors = new SensorStore(db, id);
    this.zones = new ZoneStore(db, id);
    this.forecasts = new ForecastStore(db, id);
    this.checkpoints = new CheckpointStore(db, id);
    this.imports = new ImportStore(db, id);
    this.inputs = new DayNoteStore(db, id, "inputs");
    this.revisions = new DayNoteStore(db, id, "revisions");
    this.peaks = new DayFigures(db, id, "peaks", (day) => max(this.outcome(day), (count) => count) ?? 0);
    this.drifts = new DayFigures(db, id, "drifts", (day) =>
      driftBefore(this.timetable, day, this.sensors.all().filter(isDoor)),
    );
  }

  /** False once the facility is deleted or renamed, or the database is closed. */
  get isOpen(): boolean {
    return this.db.isOpen && !this.isEnded;
  }

  checkOpen(): void {
    this.db.checkOpen();
    if (this.isEnded) throw new ConflictError("The facility was deleted or renamed meanwhile. Check its id.");
  }

  end(): void {
    this.isEnded = true;
  }

  day(day: number): SlottedDay {
    const { timetable } = this;
    const { outcome, imported } = this.slotted(day);
    const seen = seenOf(timetable, day, this.forecasts.all(day, day), outcome);
    const revised = seen.shown ? this.revised(day) : undefined;
    return {
      date: dateOf(day),
      weekday: weekdayOf(day),
      starts: timetable.starts,
      open: timetable.open(day),
      outcome,
      ...seen,
      shown: seen.shown ?? orNull(imported),
      ...(revised && { revised: revised.map((value, slot) => value ?? seen.shown?.[slot] ?? null) }),
    };
  }

  outcome(day: number): Day {
    return this.slotted(day).outcome;
  }

  doorCounts(day: number): DoorCounts | undefined {
    const { timetable } = this;
    const doors = this.sensors.all().filter(isDoor);
    const drift = (): number => this.drifts.get(day);
    return doors.length > 0 ? countDoors(timetable, day, doors, this.now(), drift) : undefined;
  }

  /** What a controller is told of a day, beside its counts. */
  context(day: number): DayContext {
    const inputs = this.inputs.get(day);
    const known = { ...this.timetable.calendar.occasion(day), inputs: inputs && inputsOnSlots(this.timetable, inputs) };
    return { date: dateOf(day), ...Object.fromEntries(Object.entries(known).filter(([, value]) => value)) };
  }

  revised(day: number): Day | undefined {
    const record = this.revisions.get(day);
    return record && this.slotKeys().map((key) => record[key] ?? null);
  }

  /** Adds the slots that are not on the record yet. */
  recordRevised(day: number, values: Day): void {
    const record = this.revisions.get(day) ?? {};
    const fresh = this.slotKeys().flatMap((key, at) =>
      values[at] === null || key in record ? [] : [[key, values[at]]],
    );
    if (fresh.length > 0) this.db.unsynced(() => this.revisions.set(day, { ...record, ...Object.fromEntries(fresh) }));
  }

  /** The present instant, but never the same one twice, so that one reading without a time cannot replace another. */
  stamp(): number {
    const now = this.now();
    this.lastStamp = now <= this.lastStamp && this.lastStamp - now < 1000 ? this.lastStamp + 1 : now;
    return this.lastStamp;
  }

  /** Within a transaction. Gives the first day that changed, if any. */
  store(batches: readonly Batch[]): number | undefined {
    this.checkRoomFor(batches.map(({ sensor }) => sensor));
    return min(batches, ({ sensor, block }) => {
      const readings = this.sensors.open(sensor);
      const changedAt = readings.write(block);
      return changedAt === undefined ? undefined : this.firstDayChangedBy(readings, changedAt);
    });
  }

  checkRoomFor(sensors: readonly string[]): void {
    const { size } = new Set([...this.sensors.all().map(({ sensor }) => sensor), ...sensors]);
    if (size <= LIMITS.sensors) return;
    const problem = `That would make ${size} sensors, and the limit for a facility is ${LIMITS.sensors}.`;
    throw new ConflictError(`${problem} Give each sensor one name, and keep to it. Nothing was stored.`);
  }

  firstDayChangedBy(readings: ReadingStore, instant: number): number {
    return this.firstDayFrom(this.timetable.facility.aggregate === "sum" ? firstSpreadBy(readings, instant) : instant);
  }

  /** Within a transaction. Forgets what was worked out or learned from that day or a later one. */
  forgetFrom(day: number): void {
    this.checkpoints.dropAfter(day);
    this.peaks.forgetFrom(day);
    this.drifts.forgetFrom(day + 1);
  }

  /** Keeps the figures that are slow to work out for the next start. */
  saveFigures(): void {
    this.peaks.save();
    this.drifts.save();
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

  private slotted(day: number): Slotted {
    const { timetable } = this;
    const doors = this.doorCounts(day);
    const rooms = this.sensors.all().filter((readings) => !isDoor(readings));
    return slotSensors(timetable, day, rooms, doors && doorSlots(timetable, day, doors));
  }

  private slotKeys(): string[] {
    return this.timetable.minutes.map((minute) => `${minute}+${this.timetable.facility.slotMinutes}`);
  }
}
