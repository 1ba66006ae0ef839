import type { SensorStatus } from "@counterplay/assistant-facility";
import { type Block, END_OF_TIME, placesOf, type ReadingStore, VALUE } from "@counterplay/assistant-store";
import { DAY, HOUR, MINUTE } from "@counterplay/calendar";
import { max, min, sum } from "d3-array";
import type { History } from "./history.js";
import { firstTimeOf, isDoor, isInService, type Rhythm, rhythmBefore } from "./rhythm.js";

/** A sensor's clock may be a little ahead. */
const CLOCK_SLACK = MINUTE;
/** So many readings this far ahead mean a wrong clock, by which old counts would pass for new ones. */
const AHEAD = { time: 5 * MINUTE, readings: 3 };
/** No crowd of this size stays exactly the same for this long. Smaller ones are judged by what is usual. */
const FROZEN = { people: 5, time: 2 * HOUR, readings: 4 };
/** A sensor without a key cannot be withdrawn, so it is given up after this long. */
const RETIRED_AFTER = 7 * DAY;

export interface SensorCondition extends Rhythm {
  readonly readings: ReadingStore;
  readonly status: SensorStatus;
  readonly last?: Block;
  readonly clockAhead: boolean;
  /** When it last changed, if it is stuck, and otherwise when it last sent. */
  readonly since: number;
}

export interface LiveCount {
  /** Undefined unless every sensor that is in use is sound. */
  readonly live?: { readonly count: number; readonly at: number };
  /** From this instant on, the readings miss a sensor or hold a stuck one. */
  readonly doubtfulSince?: number;
}

export function conditionOf(readings: ReadingStore, now: number): SensorCondition {
  const until = now + CLOCK_SLACK;
  const end = readings.memo.get("end", [], () => readings.backFrom(END_OF_TIME).next().value?.[0] ?? 0);
  // Time alone changes this only while some readings are yet to fall due.
  const key = [end > until && Math.floor(now / 5000)];
  const { last, rhythm, frozenSince, clockAhead } = readings.memo.get("condition", key, () => {
    const latest = readings.last(until);
    return {
      last: latest,
      clockAhead:
        end > until &&
        readings.setup !== undefined &&
        readings.timesFrom(now + AHEAD.time, AHEAD.readings).length === AHEAD.readings,
      rhythm: rhythmBefore(readings, until),
      frozenSince: latest && !isDoor(readings) ? frozenFrom(readings, latest) : undefined,
    };
  });
  const isSilent = clockAhead || (last && now - last[0] > rhythm.patience);
  const status = isSilent ? "silent" : !last ? "none" : frozenSince === undefined ? "ok" : "stuck";
  return { ...rhythm, readings, status, last, clockAhead, since: (status === "stuck" ? frozenSince : last?.[0]) ?? 0 };
}

/** The people present, or with `sum` the arrivals of the last slot's length. */
export function liveCount(history: History, now: number): LiveCount {
  const { aggregate, slotMinutes } = history.timetable.facility;
  const all = history.sensors.all().map((readings) => conditionOf(readings, now));
  const sound = all.filter(({ status }) => status === "ok");
  const faulty = all.filter((each) => (each.clockAhead || !isDoor(each.readings)) && isFaulty(each, sound, now));
  if (faulty.length > 0 || sound.length === 0)
    return { doubtfulSince: min(faulty, ({ since, clockAhead }) => (clockAhead ? 0 : since)) };

  const rooms = sound.filter(({ readings }) => !isDoor(readings));
  const counts = rooms.map((room) => (aggregate === "sum" ? arrivals(room, slotMinutes * MINUTE) : room.last?.[VALUE]));
  const times = rooms.map(({ since }) => since);
  const doors = history.doorCounts(history.timetable.dayAt(now));
  if (doors) {
    const present = doors.present[Math.floor((now - doors.start) / MINUTE)] ?? undefined;
    const heard = max(sound, ({ readings, since }) => (isDoor(readings) ? since : undefined));
    if (present === undefined || heard === undefined) return {};
    counts.push(present);
    times.push(heard);
  }
  return counts.length > 0 ? { live: { count: sum(counts), at: Math.min(now, ...times) } } : {};
}

function isFaulty(
  { readings, status, since }: SensorCondition,
  sound: readonly SensorCondition[],
  now: number,
): boolean {
  if (status !== "silent") return status === "stuck";
  if (readings.setup) return isInService(readings, now);
  // One that ended before the others began, such as an imported history, was replaced by them.
  return now - since < RETIRED_AFTER && sound.some((other) => firstTimeOf(other.readings) <= since);
}

function arrivals({ readings, since, step, isRegular }: SensorCondition, length: number): number {
  const totals = [...readings.between(since - length + 1, since)].flatMap((block) =>
    placesOf(block).map((at) => block[at + VALUE]),
  );
  return sum(totals) * (isRegular ? length / (totals.length * step) : 1);
}

function frozenFrom(readings: ReadingStore, [time, value]: Block): number | undefined {
  if (value < FROZEN.people) return undefined;
  let [count, later] = [0, time];
  for (const reading of readings.backFrom(time)) {
    if (Number.isNaN(reading[VALUE])) continue;
    if (reading[VALUE] !== value || later - reading[0] >= FROZEN.time) break;
    later = reading[0];
    if (++count >= FROZEN.readings && time - later >= FROZEN.time) return later;
  }
  return undefined;
}
