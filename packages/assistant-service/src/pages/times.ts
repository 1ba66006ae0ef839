import { DAY_MINUTES, MINUTE, minutesOf, WallClock } from "@counterplay/calendar";
import { IANAZone } from "luxon";

const clocks = new Map<string, WallClock>();

/** An instant on a zone's wall clock, counted as if that were UTC. */
export function wallTime(instant: number, zone: string): number {
  const clock = clocks.get(zone) ?? new WallClock(IANAZone.create(zone));
  clocks.set(zone, clock);
  return clock.wall(instant);
}

/** Whole minutes on the wall clock since the midnight that starts a date. */
export function minuteOn(date: string, instant: number, zone: string): number {
  return Math.floor((wallTime(instant, zone) - Date.parse(date)) / MINUTE);
}

/** Minutes since the day's midnight, for slots in order, so those after the next midnight pass 1440. */
export function startMinutes(starts: readonly string[]): number[] {
  return starts.map((start) => minutesOf(start) + (start < starts[0] ? DAY_MINUTES : 0));
}

/** Round times between two minutes, few enough for a phone. */
export function clockTicks(from: number, to: number): number[] {
  const step = [5, 15, 30, 60, 120, 180, 240].find((minutes) => (to - from) / minutes <= 5) ?? 360;
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, index) => (first + index) * step);
}
