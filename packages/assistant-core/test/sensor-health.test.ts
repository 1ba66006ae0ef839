import { createRng, poisson } from "@counterplay/rng";
import { expect, test } from "vitest";
import { sensorHealth } from "../src/reports/sensor-health.js";
import { DAY, facility, HOUR, MONDAY, send } from "./report-setup.js";

const busy = (day, hour) => 20 + ((day * 8 + hour) % 7);

/** The health at an hour of day 35, a Monday, given the counts until then. */
function healthAt(now, countAt, settings = {}) {
  const { assistant } = facility(settings, MONDAY + 35 * DAY + now * HOUR);
  send(assistant, 36, (day, hour) => (day === 35 && hour >= now ? null : countAt(day, hour)));
  return sensorHealth(assistant, "a");
}

test.each([
  ["no reading", 12, () => null, "none", 0],
  ["a working sensor", 12, busy, "ok", 0],
  ["one missed hour", 10, (day, hour) => (day < 35 ? busy(day, hour) : null), "ok", 0],
  ["three missed hours", 12, (day, hour) => (day < 35 ? busy(day, hour) : null), "silent", 180],
  [
    "silence after an earlier fault",
    12,
    (day, hour) => (day < 35 && day !== 25 ? busy(day, hour) : null),
    "silent",
    180,
  ],
  ["a frozen count", 15, (day, hour) => (day < 35 ? busy(day, hour) : 13), "stuck", 360],
  ["zeros in a busy place", 15, (day, hour) => (day < 35 ? busy(day, hour) : 0), "stuck", 360],
  ["a place that is empty every Monday", 17, (day, hour) => (day % 7 ? busy(day, hour) : 0), "ok", 0],
  ["a new and empty place", 17, (day) => (day < 34 ? null : 0), "ok", 0],
])("%s", (_, now, countAt, status, openMinutes) => {
  expect(healthAt(now, countAt)).toMatchObject({ status, openMinutes });
});

test("a closed weekend is no silence", () => {
  const weekdays = (day, hour) => (day % 7 < 5 && day < 35 ? busy(day, hour) : null);
  expect(healthAt(9, weekdays, { hours: { saturday: null, sunday: null } }).status).toBe("ok");
});

test.each([
  ["sends its zeros", (count) => count],
  ["sends only when someone comes", (count) => count || null],
])("a quiet place whose sensor %s is seldom flagged", (_, report) => {
  const rng = createRng(1);
  const { assistant, clock } = facility();
  send(assistant, 330, () => report(poisson(rng, 0.3)));
  const flagged = Array.from({ length: 300 }, (_, day) => {
    clock.now = MONDAY + (30 + day) * DAY + 17 * HOUR;
    return sensorHealth(assistant, "a").status;
  }).filter((status) => status !== "ok");
  expect(flagged.length).toBeLessThanOrEqual(3);
});
