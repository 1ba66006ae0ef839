import type { ForecastSlot, OpenSlot } from "@counterplay/assistant-facility";
import { max } from "d3-array";
import type { LiveFacility } from "../forecasting/live-facility.js";
import { levelOf, type TimedSlot } from "./views.js";

/** The count that levels are measured against. A new place has only its forecast to go by. */
export function fullHouse(live: LiveFacility, slots: readonly ForecastSlot[]): number | null {
  return live.facility.capacity ?? live.usualPeak() ?? (max(slots, ({ forecast }) => forecast) || null);
}

/** Each open slot that has a forecast, with its instants and its level. */
export function timedSlots(
  open: readonly OpenSlot[],
  forecasts: readonly ForecastSlot[],
  full: number | null,
): TimedSlot[] {
  const byStart = new Map(forecasts.map((slot) => [slot.start, slot]));
  return open.flatMap(({ start, from, to }, at) => {
    const slot = forecasts.length === open.length ? forecasts[at] : byStart.get(start);
    if (!slot || from === to) return [];
    const times = { from: new Date(from).toISOString(), to: new Date(to).toISOString() };
    return { ...slot, ...times, level: levelOf(slot.forecast, full ?? 1) };
  });
}
