import { clockOf, DAY, dayAt, MINUTE, WallClock } from "@counterplay/calendar";
import { InputError } from "@counterplay/checks";
import { IANAZone } from "luxon";
import { Calendar, type Holidays } from "./calendar.js";
import { LIMITS } from "./limits.js";
import { openPart, openWithin } from "./opening-hours.js";
import type { Facility } from "./records.js";
import type { Hours, OpenSlot } from "./types.js";

/** When a facility is open. All days share one row of slots, which is in step with the usual opening time. */
export class Timetable {
  readonly clock: WallClock;
  readonly calendar: Calendar;
  /** Each slot's start, in minutes from midnight and as HH:MM. */
  readonly minutes: readonly number[];
  readonly starts: readonly string[];

  constructor(
    readonly facility: Facility,
    holidays: Holidays = {},
  ) {
    const { slotMinutes } = facility;
    this.clock = new WallClock(IANAZone.create(facility.zone));
    this.calendar = new Calendar(facility, holidays);

    const open = [...this.calendar.week, ...this.calendar.dates.values()].filter((day) => day !== null);
    const usual = this.calendar.usual.opens;
    const first = usual + slotMinutes * Math.floor((Math.min(...open.map((day) => day.opens)) - usual) / slotMinutes);
    const slots = Math.ceil((Math.max(...open.map((day) => day.closes)) - first) / slotMinutes);
    if (slots > LIMITS.slots) {
      const problem = `A slotMinutes of ${slotMinutes} makes ${slots} slots a day, and the limit is ${LIMITS.slots}.`;
      throw new InputError(`${problem} Give longer slots.`, { option: "slotMinutes" });
    }
    this.minutes = Array.from({ length: slots }, (_, slot) => first + slot * slotMinutes);
    this.starts = this.minutes.map((minute) => clockOf(Math.max(0, minute) * MINUTE));
  }

  /** The settings, other than hours and slots, that decide what a slot's readings come to. */
  get basis(): string {
    return `${this.facility.zone} ${this.facility.aggregate}`;
  }

  hours(day: number): Hours | null {
    return this.calendar.hours(day);
  }

  /** How much of the time between two minutes from the day's midnight lies within its hours. */
  openMinutes(day: number, from: number, to: number): number {
    return openWithin(this.hours(day), from, to);
  }

  isOpenAt(instant: number): boolean {
    const day = this.dayAt(instant);
    const minute = Math.floor((this.clock.wall(instant) - day * DAY) / MINUTE);
    return this.openMinutes(day, minute, minute + 1) > 0;
  }

  /** For each slot, whether any of it lies within that day's hours. */
  open(day: number): boolean[] {
    const hours = this.hours(day);
    return this.minutes.map((minute) => openWithin(hours, minute, minute + this.facility.slotMinutes) > 0);
  }

  /** Of a list with an entry for each slot, the entries of the day's open slots. */
  onlyOpen<Entry>(day: number, entries: readonly Entry[]): Entry[] {
    const open = this.open(day);
    return entries.filter((_, slot) => open[slot]);
  }

  openSlots(day: number): OpenSlot[] {
    const hours = this.hours(day);
    if (!hours) return [];
    const slots = this.minutes.map((minute, slot) => {
      const part = openPart(hours, minute, minute + this.facility.slotMinutes);
      const [from, to] = part.map((end) => this.clock.reaches(day * DAY + end * MINUTE));
      return { start: this.starts[slot], from, to };
    });
    return this.onlyOpen(day, slots);
  }

  /** The day that an instant belongs to. Until a closing time after midnight, that is the day that opened. */
  dayAt(instant: number): number {
    const wall = this.clock.wall(instant);
    const eve = dayAt(wall) - 1;
    return wall < eve * DAY + (this.hours(eve)?.closes ?? 0) * MINUTE ? eve : eve + 1;
  }

  /** The first day that the two timetables slot or describe differently, if any. */
  firstDifference(other: Timetable): number | undefined {
    const rules = ({ facility, calendar, minutes }: Timetable): string =>
      JSON.stringify([facility.zone, facility.slotMinutes, facility.aggregate, calendar.week, minutes]);
    return rules(this) === rules(other) ? this.calendar.firstDifference(other.calendar) : 0;
  }
}
