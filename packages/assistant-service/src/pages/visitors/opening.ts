import type { Assistant, Facility } from "@counterplay/assistant-core";
import { addDays } from "@counterplay/calendar";
import { clockText, dayText, localTime } from "../wording.js";

export interface Opening {
  readonly state: "open" | "not open yet" | "closed now" | "closed today";
  /** When it closes, or when it opens next. */
  readonly next: string;
}

const HORIZON_DAYS = 60;

export function openingOf(assistant: Assistant, { id, zone }: Facility, today: string): Opening {
  const now = assistant.now();
  const slots = assistant.openSlots(id, today);
  if (slots.length === 0) return { state: "closed today", next: nextOpening(assistant, id, today) };
  const closes = slots[slots.length - 1].to;
  if (now < slots[0].from) return { state: "not open yet", next: `Opens at ${opensAt(assistant, id, today)}` };
  if (now >= closes) return { state: "closed now", next: nextOpening(assistant, id, today) };
  return { state: "open", next: `Open until ${localTime(closes, zone).toFormat("HH:mm")}` };
}

/** The first open days after a date, as far as the horizon. */
export function openDaysAfter(assistant: Assistant, id: string, date: string, count: number): string[] {
  const days: string[] = [];
  for (let ahead = 1; ahead <= HORIZON_DAYS && days.length < count; ahead++) {
    const day = addDays(date, ahead);
    if (assistant.openSlots(id, day).length > 0) days.push(day);
  }
  return days;
}

function nextOpening(assistant: Assistant, id: string, today: string): string {
  const [day] = openDaysAfter(assistant, id, today, 1);
  if (!day) return "";
  const when = day === addDays(today, 1) ? "tomorrow" : `on ${dayText(day)}`;
  return `Opens ${when} at ${opensAt(assistant, id, day)}`;
}

function opensAt(assistant: Assistant, id: string, date: string): string {
  return clockText(assistant.hours(id, date)?.opens ?? 0);
}
