import { onTestFinished } from "vitest";
import { openAssistant } from "../src/assistant/open-assistant.js";

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
export const MONDAY = Date.parse("2024-01-01");
export const dateOf = (day) => new Date(MONDAY + day * DAY).toISOString().slice(0, 10);

/** An assistant with the facility "a", and a clock that the test sets. */
export function facility(settings = {}, now = MONDAY + 400 * DAY) {
  const clock = { now };
  const assistant = openAssistant({ db: ":memory:", now: () => clock.now });
  onTestFinished(() => assistant.close());
  assistant.putFacility("a", { name: "A", zone: "UTC", opens: "09:00", closes: "17:00", slotMinutes: 60, ...settings });
  return { assistant, clock };
}

/** Sends `countAt(day, hour)` for the hours from 9 to 16 of the first days, leaving out nulls. */
export function send(assistant, days, countAt) {
  const rows = Array.from({ length: days * 8 }, (_, at) => {
    const [day, hour] = [Math.floor(at / 8), 9 + (at % 8)];
    return { time: new Date(MONDAY + day * DAY + hour * HOUR).toISOString(), value: countAt(day, hour) };
  });
  assistant.addReadings(
    "a",
    rows.filter(({ value }) => value !== null),
  );
}
