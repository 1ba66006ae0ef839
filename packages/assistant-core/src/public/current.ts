import { dateOf, MINUTE } from "@counterplay/calendar";
import type { LiveFacility } from "../forecasting/live-facility.js";
import { originalOn, shownOn } from "../forecasting/publishing.js";
import { revisionOf } from "../forecasting/revising.js";
import { liveCount } from "../history/live-count.js";
import { fullHouse, timedSlots } from "./timed-slots.js";
import { type Current, levelOf, type TimedSlot } from "./views.js";

/** Nothing but a write changes the answer sooner. */
const FRESH_MILLISECONDS = 5000;
/** Visitors would not notice less than this, however narrow the range. */
const NOTICEABLE = { share: 0.1, people: 2 };

export function currentOf(live: LiveFacility): Current {
  const now = live.now();
  const key = [live.revision, live.latestRevision, Math.floor(now / FRESH_MILLISECONDS)];
  return live.memo.get("current", key, (): Current => {
    const { hideCount, aggregate, slotMinutes } = live.facility;
    const day = live.today();
    const revision = revisionOf(live);
    const { shown, expected, full, counts, revised } = todayOf(live, day);
    const open = live.history.timetable.isOpenAt(now);
    const measured = open ? liveCount(live.history, now).live : undefined;
    const isStuck = measured && Math.abs(measured.count - (revision?.stuckAt ?? Number.NaN)) < 1e-6;
    const sound = isStuck ? undefined : measured;
    const time = new Date(now).toISOString();
    const slots = (revised ?? shown).filter(({ to }) => to > time);
    const forecastLevel = open && slots[0]?.from <= time ? slots[0].level : null;
    // A sum is of the slot's length before it was taken.
    const lag = aggregate === "sum" ? (slotMinutes * MINUTE) / 2 : 0;
    return {
      date: dateOf(day),
      open,
      count: sound && !hideCount ? Math.round(sound.count) : null,
      at: sound ? new Date(sound.at).toISOString() : null,
      level: sound && full ? levelOf(sound.count, full) : forecastLevel,
      versusUsual: sound ? versusUsual(sound.count, expected, sound.at - lag) : null,
      full,
      revised: revised !== undefined,
      slots,
      earlier: shown
        .filter(({ to }) => to <= time)
        .map((slot) => ({ ...slot, count: hideCount ? null : (counts.get(slot.start) ?? null) })),
    };
  });
}

interface Today {
  readonly shown: readonly TimedSlot[];
  /** The controller's own forecast, whatever the operator has made of it. */
  readonly expected: readonly TimedSlot[];
  readonly revised?: readonly TimedSlot[];
  readonly full: number | null;
  readonly counts: ReadonlyMap<string, number | null>;
}

function todayOf(live: LiveFacility, day: number): Today {
  const { timetable, forecasts } = live.history;
  const key = [day, timetable, forecasts.additions, live.pastChanges];
  const published = live.memo.get("published", key, () => {
    const open = timetable.openSlots(day);
    const [shown, original] = [shownOn(live, day), originalOn(live, day)].map((forecast) => forecast?.slots ?? []);
    const full = fullHouse(live, shown);
    return { open, full, shown: timedSlots(open, shown, full), expected: timedSlots(open, original, full) };
  });
  const revision = revisionOf(live);
  return live.memo.get("today", [published, revision], () => {
    const { open, full } = published;
    const revised = revision?.additions === forecasts.additions ? revision.revised : undefined;
    const counts = new Map(open.map(({ start }, at) => [start, revision?.outcome[at] ?? null]));
    return { ...published, counts, revised: revised && timedSlots(open, revised, full) };
  });
}

/** A slot's forecast is for its mean, so near its ends the neighbour's range counts too. */
function versusUsual(count: number, expected: readonly TimedSlot[], instant: number): Current["versusUsual"] {
  const time = new Date(instant).toISOString();
  const at = expected.findIndex(({ to }) => to > time);
  if (at < 0) return null;
  const own = expected[at];
  const [from, to] = [own.from, own.to].map(Date.parse);
  const offset = Math.max(0, (instant - from) / (to - from)) - 0.5;
  const neighbour = expected[at + Math.sign(offset)] ?? own;
  const shift = Math.abs(offset) * (neighbour.forecast - own.forecast);
  const margin = Math.max(NOTICEABLE.people, NOTICEABLE.share * own.forecast);
  if (count > Math.max(own.high, own.forecast + margin) + Math.max(0, shift)) return "busier";
  return count < Math.min(own.low, own.forecast - margin) + Math.min(0, shift) ? "quieter" : "usual";
}
