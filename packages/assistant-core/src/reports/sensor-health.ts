import { readingsSchema } from "@counterplay/assistant-facility";
import { addDays, dayOf, MINUTE } from "@counterplay/calendar";
import { z } from "zod";
import type { Assistant } from "../assistant/assistant.js";
import { addSlot, type Streak, silentStreak, startStreaks, stuckStreak, WINDOW_DAYS } from "../forecasting/streaks.js";

export const sensorHealthSchema = z.object({
  status: z.enum(["ok", "silent", "stuck", "none"]).describe("`none` until the first reading."),
  latest: readingsSchema.element.nullable(),
  openMinutes: z.number().describe("The minutes of opening for which it has been silent or stuck, within 56 days."),
  message: z.string().describe("The state in a sentence, for the operator."),
});

export type SensorHealth = z.output<typeof sensorHealthSchema>;

/** Flags a sensor whose silence, or unchanged value, has lasted over twice as long as is usual for the place. */
export function sensorHealth(assistant: Assistant, id: string): SensorHealth {
  const latest = assistant.latestReading(id) ?? null;
  if (!latest) return { status: "none", latest, openMinutes: 0, message: "No reading has come yet." };
  const { slotMinutes } = assistant.facility(id);
  const streaks = startStreaks(slotMinutes);
  for (const { date, value } of endedSlots(assistant, id)) addSlot(streaks, dayOf(date), value);
  const flag = (status: "silent" | "stuck", { length }: Streak, what: string): SensorHealth => {
    const openMinutes = length * slotMinutes;
    const hours = (openMinutes / 60).toLocaleString("en", { maximumFractionDigits: 1 });
    const message = `${what} for ${hours} opening hour${hours === "1" ? "" : "s"}. Check the sensor.`;
    return { status, latest, openMinutes, message };
  };

  const isFresh = assistant.now() - Date.parse(latest.time) < slotMinutes * MINUTE;
  const silent = isFresh ? undefined : silentStreak(streaks);
  if (silent) return flag("silent", silent, "No reading has come");
  const stuck = stuckStreak(streaks);
  if (stuck) return flag("stuck", stuck, `The count has stayed at ${stuck.value?.toLocaleString("en")}`);
  return { status: "ok", latest, openMinutes: 0, message: "Readings are coming in as usual." };
}

/** The open slots that are over, from the facility's first reading on. */
function endedSlots(assistant: Assistant, id: string): { date: string; value: number | null }[] {
  const today = assistant.today(id);
  const from = addDays(today, 1 - WINDOW_DAYS);
  const ended = new Set(
    assistant.openSlots(id, today).flatMap(({ start, to }) => (to <= assistant.now() ? [start] : [])),
  );
  const slots = assistant
    .days(id, from, today)
    .flatMap(({ date, starts, open, outcome }) =>
      starts.flatMap((start, slot) =>
        open[slot] && (date < today || ended.has(start)) ? [{ date, value: outcome[slot] }] : [],
      ),
    );
  const first = slots.findIndex(({ value }) => value !== null);
  const began = assistant.span(id)?.first ?? today;
  return first < 0 ? slots.filter(({ date }) => date > began) : slots.slice(first);
}
