import { controllerByName, forecastAfter } from "@counterplay/assistant-controllers";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sensorHealth } from "../src/reports/sensor-health.js";
import { canteen, date, open, scratchFile } from "./setup.js";

const SLOTS = 8;
const HOURS = { zone: "UTC", opens: "09:00", closes: "17:00" };
const usual = (at) => [10, 20, 30, 60, 100, 70, 40, 25][at % SLOTS] + (at % 3);
const curve = ({ slots }) => slots.map(({ forecast }) => forecast);

/** Sends the counts of some slots, which are numbered through all days. */
function send(assistant, counts, from = 0, to = counts.length) {
  const times = counts.map((_, at) => Date.UTC(2024, 0, 1 + Math.floor(at / SLOTS), 9 + (at % SLOTS)));
  assistant.addColumns("c", { times: times.slice(from, to), values: counts.slice(from, to) });
}

const countsOf = (days, fault) => Array.from({ length: days * SLOTS }, (_, at) => fault(at) ?? usual(at));

function libraryCurve(counts, controller) {
  const days = Array.from({ length: counts.length / SLOTS }, (_, day) => ({
    weekday: day % 7,
    values: counts.slice(day * SLOTS, (day + 1) * SLOTS),
  }));
  return forecastAfter(days, controllerByName(controller)).values;
}

test.each([
  ["auto", 0, 0],
  ["auto", 33, 3],
  ["naive", 0, 7],
  ["last-week", 33, 6],
])("%s does not learn from a sensor that is flagged at %i, from slot %i on", async (controller, value, slot) => {
  const assistant = canteen({ ...HOURS, controller }, { now: () => Date.parse(date(30)) });
  const first = 28 * SLOTS + slot;
  const counts = countsOf(30, (at) => (at >= first ? value : undefined));
  send(assistant, counts);
  expect(sensorHealth(assistant, "c").status).toBe("stuck");
  const published = await assistant.publish("c", date(30));
  const sound = counts.map((count, at) => (at < first ? count : null));
  expect(curve(published)).toEqual(libraryCurve(sound, controller));
  expect(published.basedOn).toBe(date(slot > 0 ? 28 : 27));
});

test("a flagged spell of any length and position is missing, across restarts, and a shorter one is not", async () => {
  const spell = fc.record({
    start: fc.nat(24),
    length: fc.integer({ min: 1, max: 30 }),
    value: fc.constantFrom(0, 555),
  });
  await fc.assert(
    fc.asyncProperty(spell, async ({ start, length, value }) => {
      const first = 10 * SLOTS + start;
      const counts = countsOf(17, (at) => (at >= first && at < first + length ? value : undefined));
      const db = scratchFile();
      let assistant = canteen({ ...HOURS, controller: "average" }, { db });
      for (const [from, to] of [
        [0, 11],
        [11, 12],
        [12, 17],
      ]) {
        send(assistant, counts, from * SLOTS, to * SLOTS);
        await assistant.caughtUp("c");
        assistant.close();
        assistant = open({ db });
      }
      // Four slots, plus twice the usual spell: one slot for a count, and none for zeros.
      const isFlagged = length >= (value === 0 ? 4 : 6);
      // The last slot of a day is learned at once, unless it is a zero.
      const kept = value > 0 && first % SLOTS === SLOTS - 1 ? first : undefined;
      const sound = counts.map((count, at) => (isFlagged && count === value && at !== kept ? null : count));
      expect(curve(await assistant.publish("c", date(17)))).toEqual(libraryCurve(sound, "average"));
    }),
    { numRuns: 20 },
  );
});

test.each([
  ["evenings that are always empty", (at) => (at % SLOTS > 2 ? 0 : undefined)],
  ["a count that has never changed", () => 12],
])("%s is learned as it is", async (_, pattern) => {
  const assistant = canteen({ ...HOURS, controller: "average" });
  const counts = countsOf(30, pattern);
  send(assistant, counts);
  expect(curve(await assistant.publish("c", date(30)))).toEqual(libraryCurve(counts, "average"));
});
