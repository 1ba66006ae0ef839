import type { Assistant, Current, Facility, Level, PublishedForecast } from "@counterplay/assistant-core";
import { MINUTE } from "@counterplay/calendar";
import { minuteOn } from "../times.js";
import { type DayLevels, dayLevelsOf, type Period, periodsOf, type TimedSlot } from "./levels.js";
import { type Moment, type Opening, openingOf } from "./opening.js";
import { type Week, weekOf } from "./week.js";

/** What the visitors' pages say of a facility at one moment, in no language yet. */
export interface Glance {
  readonly facility: Facility;
  readonly now: Moment;
  readonly opening: Opening;
  /** Today's record or, failing that, the latest one. */
  readonly forecast?: PublishedForecast;
  readonly today?: DayLevels;
  readonly isRevised: boolean;
  readonly crowd?: Crowd;
  /** The rest of today, if it is open and has a forecast. */
  readonly periods: readonly Period[];
  /** The first quiet time of the coming days, if today has none left. */
  readonly laterQuiet?: Moment;
}

export interface Crowd {
  readonly level: Level | null;
  /** The slot that is under way. */
  readonly slot?: TimedSlot;
  /** The count is null if it is hidden, and its age is in minutes. */
  readonly live?: Pick<Current, "count" | "versusUsual"> & { readonly age: number };
}

type Today = Pick<Glance, "forecast" | "today">;

const todays = new WeakMap<Facility, { readonly from: readonly unknown[]; readonly value: Today }>();

export function glanceOf(assistant: Assistant, facility: Facility, current: Current): Glance {
  const { date, level, count, versusUsual, at } = current;
  const now = { date, minute: minuteOn(date, assistant.now(), facility.zone) };
  const { forecast, today } = todayOf(assistant, facility, current);
  const rest = (current.open && forecast?.date === date && today?.slots.filter(({ to }) => now.minute < to)) || [];
  const slot = rest[0]?.from <= now.minute ? rest[0] : undefined;
  const live = at ? { count, versusUsual, age: Math.floor((assistant.now() - Date.parse(at)) / MINUTE) } : undefined;
  const periods = today && slot ? periodsOf({ ...today, slots: rest }, level ?? undefined) : [];
  const hasNoQuiet = periods.length > 0 && periods.every((period) => period.level !== "quiet");
  return {
    facility,
    now,
    opening: openingOf(assistant, facility.id, now),
    forecast,
    today,
    isRevised: current.revised,
    crowd: (live || slot) && { level, slot, live },
    periods,
    laterQuiet: hasNoQuiet ? firstQuiet(weekOf(assistant, facility)) : undefined,
  };
}

/** Most readings leave the day's slots as they were. It then stays the same object, and its curve is not drawn again. */
function todayOf(assistant: Assistant, facility: Facility, { date, full, at, earlier, slots }: Current): Today {
  // Beside a live count, the slots that are over show what was counted.
  const counts = earlier.map(({ count }) => (at ? count : null));
  // Any change to the forecast makes new slots. Without any slot there is no telling, so nothing matches.
  const from = [slots[0] ?? {}, full, ...counts];
  const kept = todays.get(facility);
  if (kept?.from.length === from.length && kept.from.every((each, index) => each === from[index])) return kept.value;

  const forecast = assistant.latestForecast(facility.id, date);
  const past = earlier.map((slot, index) => {
    const count = counts[index];
    return count === null ? slot : { start: slot.start, forecast: count, low: count, high: count };
  });
  const day = forecast?.date === date ? [...past, ...slots] : (forecast?.slots ?? []);
  const value = { forecast, today: dayLevelsOf(assistant, facility.id, date, day, full) };
  todays.set(facility, { from, value });
  return value;
}

function firstQuiet({ days }: Week): Moment | undefined {
  for (const { date, periods } of days.slice(1)) {
    const quiet = periods.find(({ level }) => level === "quiet");
    if (quiet) return { date, minute: quiet.from };
  }
  return undefined;
}
