import {
  clockOf,
  DAY,
  DAY_MINUTES,
  dayAt,
  dayOf,
  MINUTE,
  minutesOf,
  WallClock,
  weekdayOf,
} from "@counterplay/calendar";
import { InputError } from "@counterplay/checks";
import { IANAZone } from "luxon";
import { LIMITS } from "./limits.js";
import type { Facility } from "./records.js";
import { WEEKDAY_KEYS } from "./schemas.js";
import type { Hours, OpenSlot } from "./types.js";

/** When a facility is open. All weekdays share one row of slots, which is in step with the usual opening time. */
export class Timetable {
  readonly clock: WallClock;
  /** Each slot's start, in minutes from midnight and as HH:MM. */
  readonly minutes: readonly number[];
  readonly starts: readonly string[];
  private readonly week: readonly (Hours | null)[];
  private readonly closedDays: ReadonlySet<number>;

  constructor(readonly facility: Facility) {
    const { hours, slotMinutes } = facility;
    this.clock = new WallClock(IANAZone.create(facility.zone));
    this.closedDays = new Set(facility.closedDates.map(dayOf));
    this.week = WEEKDAY_KEYS.map((weekday) => (hours[weekday] === null ? null : inMinutes(hours[weekday] ?? facility)));
    checkWeek(this.week);

    const open = this.week.filter((day) => day !== null);
    const usual = inMinutes(facility).opens;
    const first = usual + slotMinutes * Math.floor((Math.min(...open.map((day) => day.opens)) - usual) / slotMinutes);
    const slots = Math.ceil((Math.max(...open.map((day) => day.closes)) - first) / slotMinutes);
    if (slots > LIMITS.slots) {
      const problem = `A slotMinutes of ${slotMinutes} makes ${slots} slots a day, and the limit is ${LIMITS.slots}.`;
      throw new InputError(`${problem} Give longer slots.`);
    }
    this.minutes = Array.from({ length: slots }, (_, slot) => first + slot * slotMinutes);
    this.starts = this.minutes.map((minute) => clockOf(Math.max(0, minute) * MINUTE));
  }

  /** The settings, other than hours and slots, that decide what a slot's readings come to. */
  get basis(): string {
    return `${this.facility.zone} ${this.facility.aggregate}`;
  }

  hours(day: number): Hours | null {
    return this.closedDays.has(day) ? null : this.week[weekdayOf(day)];
  }

  /** How much of the time between two minutes from the day's midnight lies within its hours. */
  openMinutes(day: number, from: number, to: number): number {
    const hours = this.hours(day);
    return hours ? Math.max(0, Math.min(to, hours.closes) - Math.max(from, hours.opens)) : 0;
  }

  /** For each slot, whether any of it lies within that day's hours. */
  open(day: number): boolean[] {
    const hours = this.hours(day);
    const { slotMinutes } = this.facility;
    return this.minutes.map((minute) => hours !== null && minute < hours.closes && minute + slotMinutes > hours.opens);
  }

  openSlots(day: number): OpenSlot[] {
    const hours = this.hours(day);
    if (!hours) return [];
    const open = this.open(day);
    const instant = (minute: number): number =>
      this.clock.reaches(day * DAY + Math.min(hours.closes, Math.max(hours.opens, minute)) * MINUTE);
    return this.minutes.flatMap((minute, slot) =>
      open[slot]
        ? { start: this.starts[slot], from: instant(minute), to: instant(minute + this.facility.slotMinutes) }
        : [],
    );
  }

  /** The day that an instant belongs to. Until a closing time after midnight, that is the day that opened. */
  dayAt(instant: number): number {
    const wall = this.clock.wall(instant);
    const eve = dayAt(wall) - 1;
    return wall < eve * DAY + (this.hours(eve)?.closes ?? 0) * MINUTE ? eve : eve + 1;
  }

  /** The first day that the two timetables slot differently, if any. */
  firstDifference(other: Timetable): number | undefined {
    const rules = ({ facility, week, minutes }: Timetable): string =>
      JSON.stringify([facility.zone, facility.slotMinutes, facility.aggregate, week, minutes]);
    if (rules(this) !== rules(other)) return 0;
    const changed = [...this.closedDays, ...other.closedDays].filter(
      (day) => this.closedDays.has(day) !== other.closedDays.has(day),
    );
    return changed.length > 0 ? Math.min(...changed) : undefined;
  }
}

function inMinutes(hours: { opens: string; closes: string }): Hours {
  const [opens, closes] = [hours.opens, hours.closes].map(minutesOf);
  return { opens, closes: closes > opens ? closes : closes + DAY_MINUTES };
}

function checkWeek(week: readonly (Hours | null)[]): void {
  if (week.every((day) => day === null)) throw new InputError("The hours close every weekday. Leave one open.");
  week.forEach((day, weekday) => {
    const next = (weekday + 1) % 7;
    if (day && day.closes - DAY_MINUTES > (week[next]?.opens ?? DAY_MINUTES)) {
      const problem = `The hours of ${WEEKDAY_KEYS[weekday]} run past the opening of ${WEEKDAY_KEYS[next]}.`;
      throw new InputError(`${problem} Close earlier, or open later.`);
    }
  });
}
