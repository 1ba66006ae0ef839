import { FIRST_DAY, LAST_DAY, type ReadingColumns } from "@counterplay/assistant-facility";
import { DAY, dateOf } from "@counterplay/calendar";
import { bisectLeft } from "d3-array";
import type { Assistant } from "../assistant/assistant.js";

/**
 * In a log of events, a slot with no row had none, so it gets a reading of 0 if it is over. A day with no row may be a
 * gap in the log, and stays missing.
 */
export function quietSlotsOf(
  assistant: Assistant,
  id: string,
  { times, sensor, local }: ReadingColumns,
): ReadingColumns {
  const events = Float64Array.from(times).sort();
  const hasEvent = (from: number, to: number): boolean => events[bisectLeft(events, from)] < to;
  const quiet = new Set<number>();
  const lastDay = Math.min(LAST_DAY, events[events.length - 1] / DAY + 1);
  for (let day = Math.max(FIRST_DAY, Math.floor(events[0] / DAY) - 2); day <= lastDay; day++) {
    const slots = assistant.openSlots(id, dateOf(day));
    if (!slots.some(({ from, to }) => hasEvent(from, to))) continue;
    for (const { from, to } of slots) if (from < to && to <= assistant.now() && !hasEvent(from, to)) quiet.add(from);
  }
  for (const stored of assistant.columns(id)) {
    if (stored.sensor === sensor) for (const time of Array.from(stored.times)) quiet.delete(time);
  }
  const all = (value: number): number[] => new Array(quiet.size).fill(value);
  return { times: [...quiet], values: all(0), local: all(local?.[0] ?? 0), sensor };
}
