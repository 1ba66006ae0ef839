import { isDeepStrictEqual } from "node:util";
import type { Day } from "@counterplay/assistant-controllers";
import {
  type ForecastSlot,
  openPart,
  type PublishedForecast,
  type SlottedDay,
  type Timetable,
} from "@counterplay/assistant-facility";
import { DAY, MINUTE } from "@counterplay/calendar";
import { orNull } from "./slotting.js";

/** One of a day's forecasts, as it is stored. Minutes count from the day's midnight. */
export interface ForecastVersion {
  readonly forecast: PublishedForecast;
  /** The first slot's start. The others follow without gaps, unless `minutes` gives each one's. */
  readonly firstMinute: number;
  readonly minutes?: readonly number[];
  /** The day's readings were in up to this minute when it was made, if any were. */
  readonly countedUntil?: number;
  /** The timetable's `basis` at the time. */
  readonly basis?: string;
}

type Seen = Pick<SlottedDay, "shown" | "low" | "high" | "controller" | "overridden">;

/** The end of the last slot with a reading, other than the one that is under way. */
export function countedUntil(timetable: Timetable, day: number, outcome: Day, now: number): number | undefined {
  const { clock, minutes, facility } = timetable;
  const minute = (clock.wall(now) - day * DAY) / MINUTE;
  const last = minutes.findLast(
    (start, slot) => outcome[slot] !== null && !(start <= minute && minute < start + facility.slotMinutes),
  );
  return last === undefined ? undefined : last + facility.slotMinutes;
}

/**
 * What visitors saw in each slot: the latest version that was up by the slot's middle, and before its readings came.
 * A day that was first published on a later day is being replayed, so for it the order of arrival alone decides.
 */
export function seenOf(timetable: Timetable, day: number, versions: readonly ForecastVersion[], outcome: Day): Seen {
  const hours = timetable.hours(day);
  if (!hours || versions.length === 0)
    return { shown: null, low: null, high: null, controller: null, overridden: false };
  const { clock, minutes, facility } = timetable;
  const instants = versions.map(({ forecast }) => Date.parse(forecast.publishedAt));
  const madeAt = instants.map((instant) => (clock.wall(instant) - day * DAY) / MINUTE);
  const isReplay = timetable.dayAt(instants[0]) > day;
  const middles = minutes.map((start) => {
    const [from, to] = openPart(hours, start, start + facility.slotMinutes);
    return (from + to) / 2;
  });
  const seen: (ForecastSlot | null)[] = minutes.map(() => null);
  const seenIn: PublishedForecast[] = [];
  versions.forEach((version, at) => {
    const from = Math.max(version.countedUntil ?? Number.NEGATIVE_INFINITY, isReplay ? hours.opens : madeAt[at]);
    const isInTime = middles.map((middle) => middle >= from);
    const isAfterAllReadings = !outcome.some((value, slot) => value !== null && isInTime[slot]);
    if (isReplay && version.countedUntil !== undefined && isAfterAllReadings) return;
    onSlots(timetable, day, version).forEach((values, slot) => {
      if (values && isInTime[slot]) [seen[slot], seenIn[slot]] = [values, version.forecast];
    });
  });
  const [shown, low, high] = (["forecast", "low", "high"] as const).map((key) =>
    orNull(seen.map((slot) => slot?.[key] ?? null)),
  );
  const overridden = seenIn.some(({ reason }) => reason !== undefined);
  return { shown, low, high, controller: seenIn.at(-1)?.controller ?? null, overridden };
}

/** Whether it was made for the day's present slots, from readings that were put into them in the present way. */
export function fits(timetable: Timetable, day: number, version: ForecastVersion): boolean {
  const { forecast, basis } = version;
  return (
    (basis ?? timetable.basis) === timetable.basis &&
    forecast.slotMinutes === timetable.facility.slotMinutes &&
    isDeepStrictEqual(minutesOf(version), timetable.onlyOpen(day, timetable.minutes))
  );
}

/** The part of it that lies within the day's present hours, on the present slots. Undefined if none does. */
export function refitted(timetable: Timetable, day: number, version: ForecastVersion): ForecastVersion | undefined {
  const slots = onSlots(timetable, day, version);
  const minutes = timetable.minutes.filter((_, slot) => slots[slot] !== null);
  if (minutes.length === 0) return undefined;
  const { slotMinutes } = timetable.facility;
  const forecast = { ...version.forecast, slots: slots.filter((slot) => slot !== null), slotMinutes };
  return { ...version, forecast, ...placing(minutes, slotMinutes) };
}

/** How a version notes the starts of its slots. */
export function placing(minutes: readonly number[], length: number): Pick<ForecastVersion, "firstMinute" | "minutes"> {
  const hasGaps = minutes.some((minute, at) => minute !== minutes[0] + at * length);
  return { firstMinute: minutes[0], minutes: hasGaps ? minutes : undefined };
}

function minutesOf({ forecast, firstMinute, minutes }: ForecastVersion): readonly number[] {
  return minutes ?? forecast.slots.map((_, at) => firstMinute + at * forecast.slotMinutes);
}

/** Its values in the day's present open slots. If those have changed since, each takes its share of the old ones. */
export function onSlots(timetable: Timetable, day: number, version: ForecastVersion): (ForecastSlot | null)[] {
  const { minutes, starts, facility } = timetable;
  const { slotMinutes } = version.forecast;
  const slots: (ForecastSlot | undefined)[] = [];
  minutesOf(version).forEach((minute, at) => {
    slots[(minute - version.firstMinute) / slotMinutes] = version.forecast.slots[at];
  });
  const width = facility.slotMinutes / slotMinutes;
  return timetable.open(day).map((isOpen, slot) => {
    const start = (minutes[slot] - version.firstMinute) / slotMinutes;
    const [from, to] = [Math.max(0, start), Math.min(slots.length, start + width)];
    const weighed = (of: (old: ForecastSlot) => number): number => {
      let sum = 0;
      for (let at = Math.floor(from); at < to; at++) {
        const old = slots[at];
        if (old) sum += of(old) * (Math.min(to, at + 1) - Math.max(from, at));
      }
      return sum;
    };
    const covered = isOpen ? weighed(() => 1) : 0;
    if (covered < 1e-9) return null;
    const share = (key: "forecast" | "low" | "high"): number =>
      (weighed((old) => old[key]) / covered) * (facility.aggregate === "sum" ? width : 1);
    return { start: starts[slot], forecast: share("forecast"), low: share("low"), high: share("high") };
  });
}
