import type { Day } from "@counterplay/assistant-controllers";
import { clockOf, dateOf, dayAt, MINUTE, minutesOf, timeOfDay } from "@counterplay/calendar";
import { type Counts, timeOfNow } from "@counterplay/counts";
import { min, pairs } from "d3-array";

/** What is known of a day at some time in it. */
export interface Today {
  readonly date: string;
  readonly clock: string;
  /** The first slot that has not ended. */
  readonly firstSlot: number;
  readonly readings?: Day;
  readonly elapsed?: number;
}

/** The shortest step from one slot to the next, in minutes. */
export function slotMinutesOf({ slotStarts }: Counts): number {
  return min(pairs(slotStarts.map(minutesOf), (start, next) => next - start)) ?? 60;
}

/** A half-finished slot counts only if the counts were read up to `now`. Otherwise it may hold later readings. */
export function todayAt(counts: Counts, now: string): Today {
  const { slotStarts, days, until } = counts;
  const time = timeOfNow(now);
  const date = dateOf(dayAt(time));
  const length = slotMinutesOf(counts);
  const firstSlot = slotStarts.filter((start) => (minutesOf(start) + length) * MINUTE <= timeOfDay(time)).length;
  const isCut = until !== undefined && timeOfNow(until.now) === time;
  const readings = days
    .find((day) => day.date === date)
    ?.values.map((value, slot) => (isCut || slot < firstSlot ? value : null));
  return { date, clock: clockOf(time), firstSlot, readings, elapsed: isCut ? until.elapsed : undefined };
}
