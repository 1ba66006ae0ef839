import { dateOf, dayOf, weekdayOf } from "@counterplay/calendar";
import { InputError } from "@counterplay/checks";
import { hoursOf, runsInto } from "./opening-hours.js";
import type { Facility } from "./records.js";
import { WEEKDAY_KEYS } from "./schemas.js";
import type { Hours } from "./types.js";

/** The names of public holidays by date. */
export type Holidays = Readonly<Record<string, string>>;

interface DayRange {
  readonly from: number;
  readonly to: number;
  readonly kind?: string;
}

/** What a facility's settings say of each day: its hours, its holiday and its kind. */
export class Calendar {
  readonly usual: Hours;
  readonly week: readonly (Hours | null)[];
  /** The dates that are closed, or have hours of their own. */
  readonly dates = new Map<number, Hours | null>();
  private readonly closedRanges: readonly DayRange[];
  private readonly kinds: readonly DayRange[];
  private readonly holidayNames: ReadonlyMap<number, string>;

  constructor(
    private readonly facility: Facility,
    readonly holidays: Holidays,
  ) {
    this.usual = hoursOf(facility, "breaks", "a usual day");
    this.week = WEEKDAY_KEYS.map((weekday) => {
      const own = facility.hours[weekday];
      return own === undefined ? this.usual : own && hoursOf(own, "hours", weekday);
    });
    for (const [date, own] of Object.entries(facility.dateHours ?? {})) {
      this.dates.set(dayOf(date), hoursOf(own, "dateHours", date));
    }
    for (const date of facility.closedDates) this.dates.set(dayOf(date), null);
    [this.closedRanges, this.kinds] = (["closedRanges", "kinds"] as const).map((key) => rangesOf(facility, key));
    this.holidayNames = new Map(Object.entries(holidays).map(([date, name]) => [dayOf(date), name]));
    this.check();
  }

  hours(day: number): Hours | null {
    const own = this.dates.get(day);
    if (own !== undefined) return own;
    const isClosed = (this.facility.closedOnHolidays && this.holidayNames.has(day)) || rangeAt(this.closedRanges, day);
    return isClosed ? null : this.week[weekdayOf(day)];
  }

  occasion(day: number): { holiday?: string; kind?: string } {
    return { holiday: this.holidayNames.get(day), kind: rangeAt(this.kinds, day)?.kind };
  }

  /** The first day of which two calendars with the same week say different things, if any. */
  firstDifference(other: Calendar): number | undefined {
    const describe = (calendar: Calendar, day: number): string =>
      JSON.stringify([calendar.hours(day), calendar.occasion(day)]);
    return [...new Set([...this.turningDays(), ...other.turningDays()])]
      .sort((a, b) => a - b)
      .find((day) => describe(this, day) !== describe(other, day));
  }

  /** The days on which something begins or ends, and the week after each, as the day itself may be closed anyway. */
  private turningDays(): number[] {
    const ends = [...this.closedRanges, ...this.kinds].flatMap(({ from, to }) => [from, to + 1]);
    return [...ends, ...this.dates.keys(), ...this.holidayNames.keys()].flatMap((day) =>
      Array.from({ length: 8 }, (_, later) => day + later),
    );
  }

  private check(): void {
    const { week, facility } = this;
    const clash = (first: string, second: string, option: string): InputError =>
      new InputError(`The hours of ${first} run past the opening of ${second}. Close earlier, or open later.`, {
        option,
      });
    if (week.every((day) => day === null)) {
      throw new InputError("The hours close every weekday. Leave one open.", { option: "hours" });
    }
    week.forEach((hours, weekday) => {
      const next = (weekday + 1) % 7;
      if (runsInto(hours, week[next])) throw clash(WEEKDAY_KEYS[weekday], WEEKDAY_KEYS[next], "hours");
    });
    for (const day of [...this.dates.keys()].flatMap((own) => [own - 1, own])) {
      if (runsInto(this.hours(day), this.hours(day + 1))) throw clash(dateOf(day), dateOf(day + 1), "dateHours");
    }
    if (facility.closedOnHolidays && !facility.holidays) {
      throw new InputError("To close on holidays, say whose they are, as in DE-BW.", { option: "holidays" });
    }
  }
}

function rangesOf(facility: Facility, option: "closedRanges" | "kinds"): DayRange[] {
  return (facility[option] ?? []).map((range) => {
    if (range.from > range.to) {
      throw new InputError(`The range from ${range.from} to ${range.to} ends before it starts. Swap them.`, { option });
    }
    return { ...range, from: dayOf(range.from), to: dayOf(range.to) };
  });
}

/** Of several that hold the day, the last. */
function rangeAt(ranges: readonly DayRange[], day: number): DayRange | undefined {
  return ranges.findLast(({ from, to }) => from <= day && day <= to);
}
