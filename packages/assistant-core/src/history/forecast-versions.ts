import type { Day } from "@counterplay/assistant-controllers";
import { DAY, MINUTE } from "@counterplay/calendar";
import type { ForecastSlot, PublishedForecast } from "../facility/records.js";
import type { Timetable } from "../facility/timetable.js";
import type { SlottedDay } from "../facility/types.js";
import { orNull } from "./slotting.js";

/** One of a day's forecasts, as it is stored. Minutes count from the day's midnight. */
export interface ForecastVersion {
  readonly forecast: PublishedForecast;
  /** The first slot's start. The others follow without gaps. */
  readonly firstMinute: number;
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
  const middles = minutes.map(
    (start) => (Math.max(start, hours.opens) + Math.min(start + facility.slotMinutes, hours.closes)) / 2,
  );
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
export function fits(timetable: Timetable, day: number, { forecast, firstMinute, basis }: ForecastVersion): boolean {
  const open = timetable.open(day);
  return (
    (basis ?? timetable.basis) === timetable.basis &&
    forecast.slotMinutes === timetable.facility.slotMinutes &&
    forecast.slots.length === open.filter(Boolean).length &&
    firstMinute === timetable.minutes[open.indexOf(true)]
  );
}

/** The part of it that lies within the day's present hours, on the present slots. Undefined if none does. */
export function refitted(timetable: Timetable, day: number, version: ForecastVersion): ForecastVersion | undefined {
  const slots = onSlots(timetable, day, version);
  const first = slots.findIndex((slot) => slot !== null);
  if (first < 0) return undefined;
  const { slotMinutes } = timetable.facility;
  const forecast = { ...version.forecast, slots: slots.filter((slot) => slot !== null), slotMinutes };
  return { ...version, forecast, firstMinute: timetable.minutes[first] };
}

/** Its values in the day's present open slots. If those have changed since, each takes its share of the old ones. */
export function onSlots(timetable: Timetable, day: number, version: ForecastVersion): (ForecastSlot | null)[] {
  const { minutes, starts, facility } = timetable;
  const { slots, slotMinutes } = version.forecast;
  const width = facility.slotMinutes / slotMinutes;
  return timetable.open(day).map((isOpen, slot) => {
    const start = (minutes[slot] - version.firstMinute) / slotMinutes;
    const [from, to] = [Math.max(0, start), Math.min(slots.length, start + width)];
    if (!isOpen || to - from < 1e-9) return null;
    const share = (key: "forecast" | "low" | "high"): number => {
      let sum = 0;
      for (let old = Math.floor(from); old < to; old++) {
        sum += slots[old][key] * (Math.min(to, old + 1) - Math.max(from, old));
      }
      return (sum / (to - from)) * (facility.aggregate === "sum" ? width : 1);
    };
    return { start: starts[slot], forecast: share("forecast"), low: share("low"), high: share("high") };
  });
}
