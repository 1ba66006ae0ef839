import type { Assistant } from "@counterplay/assistant-core";
import { addDays, DAY_MINUTES } from "@counterplay/calendar";
import { hoursOn, type Span } from "./levels.js";
import type { Wording } from "./wording.js";

/** A minute since the midnight that starts a date. */
export interface Moment {
  readonly date: string;
  readonly minute: number;
}

export interface Opening {
  readonly state: "openNow" | "notOpenYet" | "closedNow" | "closedToday";
  /** When it closes, or when it opens next. A place that is open and has none stays open for a day or more. */
  readonly next?: Moment;
}

/** Long enough for a summer's break. */
const HORIZON_DAYS = 120;

export function openingOf(assistant: Assistant, id: string, now: Moment): Opening {
  const hours = hoursOn(assistant, id, now.date);
  const coming = hours.find(({ to }) => now.minute < to);
  if (!coming) {
    const [date] = openDaysAfter(assistant, id, now.date, 1);
    const next = date ? { date, minute: hoursOn(assistant, id, date)[0].from } : undefined;
    return { state: hours.length > 0 ? "closedNow" : "closedToday", next };
  }
  if (now.minute >= coming.from) return { state: "openNow", next: closing(assistant, id, now, coming) };
  return { state: coming === hours[0] ? "notOpenYet" : "closedNow", next: { date: now.date, minute: coming.from } };
}

/** The doors stay open where tomorrow's hours begin just as today's end. */
function closing(assistant: Assistant, id: string, now: Moment, { to }: Span): Moment | undefined {
  const date = addDays(now.date, 1);
  const [first] = hoursOn(assistant, id, date);
  if (first?.from !== to - DAY_MINUTES) return { date: now.date, minute: to };
  return first.to > now.minute ? undefined : { date, minute: first.to };
}

/** The first open days after a date, as far as the horizon. */
export function openDaysAfter(assistant: Assistant, id: string, date: string, count: number): string[] {
  const days: string[] = [];
  for (let ahead = 1; ahead <= HORIZON_DAYS && days.length < count; ahead++) {
    const day = addDays(date, ahead);
    if (assistant.hours(id, day)) days.push(day);
  }
  return days;
}

/** When it closes, or when it opens next. */
export function openingText({ state, next }: Opening, now: Moment, words: Wording): string | undefined {
  if (!next) return state === "openNow" ? words.say("openAllDay") : undefined;
  const slots = { time: words.time(next.minute), day: words.day(next.date) };
  if (state !== "openNow") {
    return words.say(next.date === now.date ? "opensAt" : isTomorrow(next, now) ? "opensTomorrow" : "opensOn", slots);
  }
  if (next.date !== now.date) return words.say("openUntilTomorrow", slots);
  return words.say(next.minute === DAY_MINUTES ? "openUntilMidnight" : "openUntil", slots);
}

export function isTomorrow({ date }: { readonly date: string }, now: Moment): boolean {
  return date === addDays(now.date, 1);
}
