import type { Assistant, Current, Facility, Level, PublishedForecast } from "@counterplay/assistant-core";
import { MINUTE } from "@counterplay/calendar";
import { minuteOn } from "../times.js";
import { type DayLevels, dayLevelsOf, type Period, periodsOf, type TimedSlot } from "./levels.js";
import { type Moment, type Opening, openingOf } from "./opening.js";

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
  /** Today and the six days after it. */
  week(): readonly Day[];
}

export interface Crowd {
  readonly level: Level | null;
  /** The slot that is under way. */
  readonly slot?: TimedSlot;
  /** The count is null if it is hidden, and its age is in minutes. */
  readonly live?: Pick<Current, "count" | "versusUsual"> & { readonly age: number };
}

export interface Day {
  readonly date: string;
  readonly holiday?: string;
  readonly levels?: DayLevels;
}

export function glanceOf(assistant: Assistant, facility: Facility, current: Current): Glance {
  const { id, zone } = facility;
  const { date, level, count, versusUsual, at, full } = current;
  const now = { date, minute: minuteOn(date, assistant.now(), zone) };
  const forecast = assistant.latestForecast(id, date);
  const isOfToday = forecast?.date === date;
  const today = dayLevelsOf(assistant, id, date, isOfToday ? wholeDay(current) : (forecast?.slots ?? []), full);

  const rest = (current.open && isOfToday && today?.slots.filter(({ to }) => now.minute < to)) || [];
  const slot = rest[0]?.from <= now.minute ? rest[0] : undefined;
  const live = at ? { count, versusUsual, age: Math.floor((assistant.now() - Date.parse(at)) / MINUTE) } : undefined;
  const periods = today && slot ? periodsOf({ ...today, slots: rest }, level ?? undefined) : [];

  let days: Day[] | undefined;
  const week = (): Day[] => {
    days ??= weekOf(assistant, id);
    return days;
  };
  const hasNoQuiet = periods.length > 0 && periods.every((period) => period.level !== "quiet");
  return {
    facility,
    now,
    opening: openingOf(assistant, id, now),
    forecast,
    today,
    isRevised: current.revised,
    crowd: (live || slot) && { level, slot, live },
    periods,
    laterQuiet: hasNoQuiet ? firstQuiet(assistant, id) : undefined,
    week,
  };
}

/** Beside a live count, the slots that are over show what was counted. */
function wholeDay({ earlier, slots, at }: Current): Current["slots"] {
  const past = earlier.map(({ count, ...slot }) =>
    at && count !== null ? { ...slot, forecast: count, low: count, high: count } : slot,
  );
  return [...past, ...slots];
}

function weekOf(assistant: Assistant, id: string): Day[] {
  const { full, days } = assistant.outlook(id);
  return days.map(({ date, holiday, slots }) => ({
    date,
    holiday,
    levels: dayLevelsOf(assistant, id, date, slots, full),
  }));
}

function firstQuiet(assistant: Assistant, id: string): Moment | undefined {
  const { full, days } = assistant.outlook(id);
  for (const { date, slots } of days.slice(1)) {
    const levels = slots.some(({ level }) => level === "quiet") && dayLevelsOf(assistant, id, date, slots, full);
    const quiet = levels && periodsOf(levels).find(({ level }) => level === "quiet");
    if (quiet) return { date, minute: quiet.from };
  }
  return undefined;
}
