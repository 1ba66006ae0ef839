import type { Day, Series } from "../../controller.js";
import { filled, type Vector } from "../../vectors.js";
import { type Doubt, isDeserted, isHighThroughout, type Reading, STUCK_READINGS, unmoving } from "./doubts.js";

export interface ScreenState {
  /** Days with data. */
  days: number;
  /** The highest recent reading that was believed, measured from the floor. */
  peak: number;
  /** For each signal and slot, how often it was empty, or null once it was not. */
  emptyDays: (number | null)[][];
  /** The latest readings, since a sensor stays stuck overnight. */
  latest: Reading[];
}

export interface ScreenedDay {
  readonly signal: number;
  /** The outcome, with what was held back missing. */
  readonly believed: Day;
  readonly doubts: readonly (Doubt | null)[];
}

/** What happens this often in a row is a habit. */
const HABIT = 3;
/** Until every weekday has had its turn, an empty day may be an ordinary one. */
const FIRST_WEEK = 7;
/** A reading is high at this many times the peak. At first the peak means little, and the factor starts far larger. */
const HIGH = 4;
const FIRST_HIGH = 50;
const PEAK_DECAY = 0.995;
/** Hours that have been cut for under a week may have been cut for a long weekend. */
const AFTER_SHORT_HOURS = 0.3;

export function startScreen({ slots, signals }: Series): ScreenState {
  return { days: 0, peak: 0, emptyDays: Array.from({ length: signals }, () => filled(slots)), latest: [] };
}

/**
 * Holds a doubtful reading back from the filters until it has come often enough to be real. Closed hours are held back
 * for good and forecast apart, so that the filters still know the place when it opens again.
 */
export class Screen {
  constructor(
    private readonly state: ScreenState,
    private readonly floor: number,
    private readonly past: readonly ScreenedDay[],
  ) {}

  /** For each slot, the chance that it is open: 0 if it is a habit that nobody comes, on all days or with this signal. */
  openness(signal: number): number[] {
    const { past } = this;
    const alike = this.alike(signal);
    const emptyDays = this.state.emptyDays[signal];
    const isShut = Array.from(emptyDays, (_, slot) => this.run(past, slot, "empty") >= HABIT);
    const isWholly = isShut.every((shut, slot) => shut || past.every((day) => this.crowd(day, slot) <= 0));
    return Array.from(emptyDays, (empty, slot) => {
      if ((empty ?? 0) >= HABIT) return 0;
      const weeks = this.run(alike, slot, "empty");
      if (isShut[slot]) return isWholly || weeks > 0 ? 0 : AFTER_SHORT_HOURS;
      if (weeks < HABIT) return 1;
      // With no visitors in between, those days were one long closure, which has ended.
      const between = past.slice(past.indexOf(alike[alike.length - HABIT]), past.indexOf(alike[alike.length - 1]));
      return between.some((day) => this.crowd(day, slot) > 0) ? 0 : 1;
    });
  }

  /** The readings, without those far above any before. */
  plausible(readings: Day): Day {
    const limit = this.floor + this.highFactor() * (this.state.peak || Number.POSITIVE_INFINITY);
    return readings.map((value) => (value !== null && value <= limit ? value : null));
  }

  /** Judges a day that has data. */
  admit(signal: number, values: Vector, usualErrors: Vector, outcome: Day): ScreenedDay {
    const { state, floor } = this;
    const slots = outcome.map((value, k) =>
      value === null ? null : { value: value - floor, expected: values[k] - floor, usualError: usualErrors[k] },
    );
    const readings = slots.filter((reading) => reading !== null);
    const stuck = unmoving([...state.latest, ...readings]);
    const isSettled = state.days >= FIRST_WEEK;
    const deserted = isSettled && isDeserted(readings);
    const limit = this.highFactor() * (state.peak || middleValue(readings));
    // Cutting the top off a day that is high throughout would leave a dent in the curve.
    const top = state.peak > 0 && isHighThroughout(readings) ? Math.max(...readings.map(({ value }) => value)) : 0;
    const excessOf = ({ value }: Reading): number => Math.max(value, top) / limit;
    const doubtOf = (reading: Reading): Doubt | null => {
      if (reading.value <= 0) return deserted || (isSettled && stuck.has(reading)) ? "empty" : null;
      if (stuck.has(reading)) return "stuck";
      if (excessOf(reading) > 1) return "high";
      return deserted ? "low" : null;
    };

    const emptyDays = state.emptyDays[signal];
    const doubts: (Doubt | null)[] = Array(slots.length).fill(null);
    const believed: (number | null)[] = Array(slots.length).fill(null);
    for (let k = 0; k < slots.length; k++) {
      const reading = slots[k];
      const empty = emptyDays[k];
      if (!reading) continue;
      emptyDays[k] = reading.value <= 0 && empty !== null ? empty + 1 : null;
      if ((emptyDays[k] ?? 0) > HABIT) continue;
      const doubt = doubtOf(reading);
      doubts[k] = doubt;
      if (!doubt || this.isBorneOut(signal, k, doubt, excessOf(reading))) believed[k] = outcome[k];
    }
    state.days++;
    state.peak = Math.max(PEAK_DECAY * state.peak, this.highest(believed));
    state.latest = [...state.latest, ...readings].slice(1 - STUCK_READINGS);
    return { signal, believed, doubts };
  }

  /** Forgets any peak from before the days that are kept. */
  resetPeak(): void {
    this.state.peak = Math.max(...this.past.map(({ believed }) => this.highest(believed)));
  }

  private highFactor(): number {
    return Math.max(HIGH, FIRST_HIGH / (1 + this.state.days));
  }

  private isBorneOut(signal: number, slot: number, doubt: Doubt, excess: number): boolean {
    const weeks = this.run(this.alike(signal), slot, doubt);
    const repeats = Math.max(weeks, this.run(this.past, slot, doubt));
    return { empty: false, stuck: weeks + 1 >= HABIT, low: repeats > 0, high: 2 ** repeats >= excess }[doubt];
  }

  /** On how many of the latest of these days in a row a slot raised this doubt. Gaps and closed hours are skipped. */
  private run(days: readonly ScreenedDay[], slot: number, doubt: Doubt): number {
    let count = 0;
    for (let index = days.length - 1; index >= 0; index--) {
      const day = days[index];
      if (day.doubts[slot] === doubt) count++;
      else if (day.doubts[slot] || this.crowd(day, slot) > 0) break;
    }
    return count;
  }

  private alike(signal: number): ScreenedDay[] {
    return this.past.filter((day) => day.signal === signal);
  }

  /** The reading that was believed, measured from the floor, or 0. */
  private crowd({ believed }: ScreenedDay, slot: number): number {
    return (believed[slot] ?? this.floor) - this.floor;
  }

  private highest(day: Day): number {
    return Math.max(0, ...day.map((value) => (value ?? this.floor) - this.floor));
  }
}

/** The lower median of the readings above the floor. */
function middleValue(readings: readonly Reading[]): number {
  const values = readings.map(({ value }) => value).filter((value) => value > 0);
  return values.sort((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? 0;
}
