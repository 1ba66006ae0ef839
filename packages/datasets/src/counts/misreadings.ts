import { InputError } from "@counterplay/checks";
import { DAY, HOUR } from "../times/clock.js";
import { isVisitLog } from "./event-log.js";
import type { Readings } from "./readings.js";

/** Fewer readings than this can show any pattern by chance. */
const FEWEST_TO_JUDGE = 50;

/** Stops at readings that parse well, but are plainly not a count for each time of day. */
export function checkReadings(readings: Readings): void {
  if (readings.times.length < FEWEST_TO_JUDGE) return;
  const refuse = (message: string): never => {
    throw new InputError(message, { file: readings.name });
  };
  if (lacksAfternoons(readings)) {
    refuse("The times go from 12 o'clock on to 1 with no AM or PM. Add those, or write 13:00 for 1 PM.");
  }
  if (!readings.isLog && isVisitLog(readings)) {
    refuse("Every count is 1 and many times repeat, as if each row were a visit. Add them up with --aggregate sum.");
  }
}

/** Whether the times are on a twelve-hour clock, so that afternoons would be read as nights. */
function lacksAfternoons({ times, lines }: Readings): boolean {
  const hourOf = (time: number): number => Math.floor((time % DAY) / HOUR);
  if (times.some((time) => hourOf(time) < 1 || hourOf(time) > 12)) return false;
  const hours = new Set(times.map(hourOf));
  if (!hours.has(12) || !hours.has(1)) return false;
  // Either the hours have a hole where the place is shut, or 1 o'clock stands next to 12 in the file.
  const firstOne = times.findIndex((time) => hourOf(time) === 1);
  const day = Math.floor(times[firstOne] / DAY);
  const followsNoon = (time: number, at: number): boolean =>
    Math.floor(time / DAY) === day && hourOf(time) === 12 && Math.abs(lines[at] - lines[firstOne]) === 1;
  return hours.size < 12 || times.some(followsNoon);
}
