import { cafeteria, type Environment } from "@counterplay/assistant-controllers";
import type { Reading } from "@counterplay/assistant-facility";
import { addDays, dayOf, weekdayOf } from "@counterplay/calendar";
import { createRng } from "@counterplay/rng";
import type { Assistant } from "../assistant/assistant.js";

const ID = "demo";
const FRIDAY = 4;
const TRIAL_WEEKS = 12;
/** The past, in days: counts alone, then a trial, then the default controller's forecasts. */
const [UNSHOWN_DAYS, TRIAL_DAYS, RECENT_DAYS] = [28, 7 * TRIAL_WEEKS, 28];

/** Adds a cafeteria whose visitors react to its forecasts, and gives the function that plays its days until now. */
export function addCafeteria(assistant: Assistant, zone: string): () => Promise<void> {
  const hours = { opens: "11:00", closes: "14:00", slotMinutes: 10 };
  assistant.putFacility(ID, { name: "Simulated cafeteria", group: "Food", zone, ...hours });
  const start = addDays(assistant.today(ID), -TRIAL_DAYS - RECENT_DAYS);
  assistant.createTrial(ID, { controllers: ["auto", "last-week"], start, weeks: TRIAL_WEEKS, seed: 1 });
  return simulate(assistant, addDays(start, -UNSHOWN_DAYS), start);
}

/** Gives a function that sends the count of every slot that has ended since its last call. */
function simulate(assistant: Assistant, first: string, firstShown: string): () => Promise<void> {
  // The scenario's sudden change comes halfway through its days, so here never.
  const visitors = cafeteria().start(createRng(1), Number.MAX_SAFE_INTEGER);
  let date = first;
  let sent = 0;
  let isDrawn = false;
  return async () => {
    for (; date <= assistant.today(ID); date = addDays(date, 1), sent = 0, isDrawn = false) {
      const slots = assistant.openSlots(ID, date);
      if (slots.length === 0) continue;
      if (!isDrawn) drawDay(visitors, date);
      isDrawn = true;
      const shown = date < firstShown ? undefined : await assistant.publish(ID, date);
      const counts = visitors.respond(shown ? shown.slots.map(({ forecast }) => forecast) : null);
      const due = slots
        .filter(({ to }) => to <= assistant.now())
        .map(({ from }, slot): Reading => ({ time: new Date(from).toISOString(), value: counts[slot] ?? 0 }));
      if (due.length > sent) assistant.addReadings(ID, due.slice(sent));
      sent = due.length;
      if (sent < slots.length) return;
    }
  };
}

/** The scenario knows Monday to Friday, so weekends are like Fridays. */
function drawDay(visitors: Environment, date: string): void {
  const weekday = Math.min(FRIDAY, weekdayOf(dayOf(date)));
  while (visitors.nextDay() !== weekday);
}
