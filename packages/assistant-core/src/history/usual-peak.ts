import { FIRST_DAY } from "@counterplay/assistant-facility";
import { DAY } from "@counterplay/calendar";
import type { History } from "./history.js";

const DAYS = 56;
/** Days without visitors are passed over, but no more than this many. */
const MOST_EMPTY_DAYS = 366;
/** The share of days whose peak is no higher. The rest may be events or a sensor's faults. */
const SHARE = 0.8;

/** The peak of a busy day, from the latest days before `today` on which anyone came, however long ago they were. */
export function usualPeak(history: History, today: number): number | undefined {
  const { timetable, sensors } = history;
  const peaks: number[] = [];
  for (let day = today - 1, empty = 0; day >= FIRST_DAY && peaks.length < DAYS && empty < MOST_EMPTY_DAYS; day--) {
    const peak = history.peaks.get(day);
    if (peak) {
      peaks.push(peak);
      continue;
    }
    empty++;
    const earlier = sensors.last(timetable.clock.reaches(day * DAY));
    if (!earlier) break;
    day = Math.min(day, timetable.dayAt(earlier.time) + 1);
  }
  return peaks.sort((a, b) => a - b)[Math.floor(SHARE * (peaks.length - 1))];
}
