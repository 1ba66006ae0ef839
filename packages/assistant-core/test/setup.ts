import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { controllerByName, forecastAfter } from "@counterplay/assistant-controllers";
import { createRng } from "@counterplay/rng";
import { onTestFinished } from "vitest";
import { openAssistant } from "../src/assistant/open-assistant.js";

export const CANTEEN = { name: "Canteen", zone: "Europe/Berlin", opens: "11:00", closes: "14:00", slotMinutes: 60 };

/** Day 0 is Monday 1 January 2024. */
export const date = (day) => new Date(Date.UTC(2024, 0, 1 + day)).toISOString().slice(0, 10);

export function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), "assistant-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "assistant.db");
}

export function open(options = {}) {
  const assistant = openAssistant({ db: ":memory:", now: () => Date.UTC(2025, 0, 1, 6), ...options });
  onTestFinished(() => assistant.close());
  return assistant;
}

export function canteen(settings = {}, options = {}) {
  const assistant = open(options);
  assistant.putFacility("c", { ...CANTEEN, ...settings });
  return assistant;
}

export function someDays(length) {
  const rng = createRng(1);
  return Array.from({ length }, (_, day) => ({
    weekday: day % 7,
    values: [30, 90, 50].map((mean) => Math.round(mean + 3 * (day % 7) + 20 * rng.uniform())),
  }));
}

export const rowsOf = (values, day) => values.map((value, slot) => ({ time: `${date(day)}T${11 + slot}:10`, value }));
export const allRows = (days) => days.flatMap(({ values }, day) => rowsOf(values, day));

/** The slots that the library forecasts. */
export function librarySlots(days, controller = "auto", daysAhead = 1) {
  const { values, low, high } = forecastAfter(days, controllerByName(controller), daysAhead);
  return values.map((forecast, slot) => ({ start: `${11 + slot}:00`, forecast, low: low[slot], high: high[slot] }));
}
