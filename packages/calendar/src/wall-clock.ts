import { DAY, dayAt, MINUTE } from "./times.js";

/** The rules of a time zone. Luxon's zones fit. */
export interface Zone {
  /** Minutes ahead of UTC at an instant. */
  offset(instant: number): number;
}

/** The offsets of one UTC day in milliseconds, and the instant at which the second takes over. */
interface Offsets {
  readonly before: number;
  readonly after: number;
  readonly change: number;
}

/** Converts between instants and a zone's wall-clock times, which are counted as if they were UTC. */
export class WallClock {
  private readonly days = new Map<number, Offsets>();

  constructor(private readonly zone: Zone) {}

  wall(instant: number): number {
    return instant + this.offset(instant);
  }

  /** When the clocks show this time: once as a rule, twice as they go back, and never as they go forward. */
  instants(wall: number): number[] {
    const early = wall - this.offset(wall - DAY);
    const late = wall - this.offset(wall + DAY);
    return early === late ? [early] : [early, late].filter((instant) => this.wall(instant) === wall);
  }

  /** The first instant at which the clocks show this time or a later one. */
  reaches(wall: number): number {
    const [first] = this.instants(wall);
    if (first !== undefined) return first;
    return this.changeBetween(wall - this.offset(wall + DAY), wall - this.offset(wall - DAY));
  }

  /** The instant from which the clocks never again show a time before this one. */
  leaves(wall: number): number {
    const last = this.instants(wall - 1).at(-1);
    return last === undefined ? this.reaches(wall) : last + 1;
  }

  /** Asking the zone is slow, so it is asked once for each day. */
  private offset(instant: number): number {
    const day = dayAt(instant);
    let offsets = this.days.get(day);
    if (!offsets) {
      const [start, end] = [day * DAY, (day + 1) * DAY];
      const before = this.days.get(day - 1)?.after ?? this.zone.offset(start) * MINUTE;
      const after = this.zone.offset(end) * MINUTE;
      offsets = { before, after, change: before === after ? end : this.changeBetween(start, end) };
      this.days.set(day, offsets);
    }
    return instant < offsets.change ? offsets.before : offsets.after;
  }

  private changeBetween(from: number, to: number): number {
    const before = this.zone.offset(from);
    let [low, high] = [Math.floor(from / MINUTE), Math.ceil(to / MINUTE)];
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2);
      if (this.zone.offset(middle * MINUTE) === before) low = middle;
      else high = middle;
    }
    return high * MINUTE;
  }
}
