import type { Assistant, Facility, Outlook } from "@counterplay/assistant-core";
import { type DayLevels, dayLevelsOf, type Period, periodsOf } from "./levels.js";

export interface Day {
  readonly date: string;
  readonly holiday?: string;
  readonly levels?: DayLevels;
  readonly periods: readonly Period[];
}

/** Today and the six days after it. */
export interface Week {
  readonly facility: Facility;
  readonly days: readonly Day[];
}

const weeks = new WeakMap<Outlook["days"][number], Week>();

/** It is the same object for as long as the outlook stays the same, which today's readings do not change. */
export function weekOf(assistant: Assistant, facility: Facility): Week {
  const { full, days } = assistant.outlook(facility.id);
  const dayOf = ({ date, holiday, slots }: Outlook["days"][number]): Day => {
    const levels = dayLevelsOf(assistant, facility.id, date, slots, full);
    return { date, holiday, levels, periods: levels ? periodsOf(levels) : [] };
  };
  const week = weeks.get(days[0]) ?? { facility, days: days.map(dayOf) };
  weeks.set(days[0], week);
  return week;
}
