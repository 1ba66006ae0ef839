import { setImmediate } from "node:timers/promises";
import { controllerNames } from "@counterplay/assistant-controllers";
import { ConflictError, LIMITS, NotFoundError } from "@counterplay/assistant-facility";
import { createRng, integer } from "@counterplay/rng";
import { expect, test } from "vitest";
import { allRows, CANTEEN, canteen, date, librarySlots, open, rowsOf, scratchFile, someDays } from "./setup.js";

const curve = ({ slots }) => slots.map((slot) => slot.forecast);

test.each(controllerNames)("%s gives the library's forecasts in a closed loop, across restarts", async (controller) => {
  const db = scratchFile();
  let assistant = canteen({ controller }, { db });
  const days = someDays(24);
  assistant.addReadings("c", rowsOf(days[0].values, 0));
  for (let day = 1; day < days.length; day++) {
    const published = await assistant.publish("c", date(day));
    expect(published.slots).toEqual(librarySlots(days.slice(0, day), controller));
    days[day].shown = curve(published);
    if (day % 9 === 4) days[day].values = [null, null, null];
    assistant.addReadings("c", rowsOf(days[day].values, day));
    if (day % 10 > 0) continue;
    await assistant.caughtUp("c");
    assistant.close();
    assistant = open({ db });
  }
});

test.each(controllerNames)("%s passes over silent days as the forecast command does", async (controller) => {
  const assistant = canteen({ controller });
  const days = someDays(20);
  assistant.addReadings("c", allRows(days));
  for (const day of [20, 21, 22]) {
    expect((await assistant.publish("c", date(day))).slots).toEqual(librarySlots(days, controller, day - 19));
  }
});

test("a forecast uses earlier days only, and is never rewritten", async () => {
  const assistant = canteen();
  const days = someDays(30);
  assistant.addReadings("c", allRows(days));
  await assistant.caughtUp("c");
  const [first, twin] = await Promise.all([assistant.publish("c", date(10)), assistant.publish("c", date(10))]);
  expect(first).toMatchObject({ slots: librarySlots(days.slice(0, 10)), controller: "auto", basedOn: date(9) });
  assistant.addReadings("c", rowsOf([1, 2, 3], 9));
  assistant.putFacility("c", { ...CANTEEN, slotMinutes: 30, zone: "Asia/Tokyo" });
  expect([twin, await assistant.publish("c", date(10))]).toEqual([first, first]);
  expect(assistant.forecastRecords("c")).toEqual([first]);
  expect(assistant.latestForecast("c", date(40))).toEqual(first);
});

test("no history, a closed day and an unknown facility are typed errors", async () => {
  const assistant = canteen({ closedDates: [date(5)] });
  assistant.addReadings("c", rowsOf([1, 2, 3], 3));
  await expect(assistant.publish("c", date(3))).rejects.toThrow(/no reading .* before 2024-01-04/);
  await expect(assistant.publish("c", date(5))).rejects.toThrow(ConflictError);
  await expect(assistant.publish("d", date(4))).rejects.toThrow(NotFoundError);
  await expect(assistant.publish("c", "9999-01-01")).rejects.toThrow(/1990-01-01 to 2099-12-31/);
  expect((await assistant.publish("c", date(4))).slots).toHaveLength(3);
});

test("corrections, closed dates and restarts in any order give the forecast of the final history", async () => {
  const db = scratchFile();
  let assistant = canteen({}, { db });
  const days = someDays(70);
  assistant.addReadings("c", allRows(days));
  const rng = createRng(2);
  const closedDates = [];
  for (let round = 0; round < 8; round++) {
    await assistant.caughtUp("c");
    const day = days.length - 1 - integer(rng, round % 2 ? 6 : 60);
    if (round % 3 === 2) {
      closedDates.push(date(day));
      assistant.putFacility("c", { ...CANTEEN, closedDates });
      days[day] = { weekday: day % 7, values: [null, null, null] };
    } else if (!closedDates.includes(date(day))) {
      days[day].values = [integer(rng, 99), null, 0];
      assistant.addReadings("c", rowsOf(days[day].values, day));
    }
    if (round % 4 === 3) {
      assistant.close();
      assistant = open({ db });
    }
    const published = await assistant.publish("c", date(days.length));
    expect(published.slots).toEqual(librarySlots(days));
    assistant.addReadings("c", rowsOf([40, 90, 60], days.length));
    days.push({ weekday: days.length % 7, values: [40, 90, 60], shown: curve(published) });
  }
});

test("a correction or new slots that arrive while the controller learns are taken in", async () => {
  const assistant = canteen({ slotMinutes: 30 });
  const days = someDays(150);
  assistant.addReadings("c", allRows(days));
  const pending = assistant.publish("c", date(150));
  for (let turn = 0; turn < 3; turn++) await setImmediate();
  assistant.putFacility("c", CANTEEN);
  for (let turn = 0; turn < 3; turn++) await setImmediate();
  expect(assistant.forecast("c", date(150))).toBeUndefined();
  days[0].values = [5, 6, 7];
  assistant.addReadings("c", rowsOf(days[0].values, 0));
  expect((await pending).slots).toEqual(librarySlots(days));
});

test("a steady stream of corrections does not starve a forecast", async () => {
  const assistant = canteen();
  assistant.addReadings("c", allRows(someDays(100)));
  const pending = assistant.publish("c", date(100));
  let turns = 0;
  while (!assistant.forecast("c", date(100)) && turns < 5000) {
    assistant.addReadings("c", rowsOf([turns++], 0));
    await setImmediate();
  }
  expect(turns).toBeLessThan(5000);
  await pending;
});

test("a gap counts as no longer than the limit", async () => {
  const assistant = canteen();
  const days = someDays(10);
  assistant.addReadings("c", allRows(days));
  const { slots } = await assistant.publish("c", "2099-12-28");
  const nothing = Array.from({ length: LIMITS.gapDays }, (_, at) => ({
    weekday: (10 + at) % 7,
    values: [null, null, null],
  }));
  // The library takes the weekday from the last day, and 28 December 2099 is a Monday.
  expect(nothing.at(-1).weekday).toBe(5);
  expect(curve({ slots })).toEqual(
    librarySlots([...days, ...nothing], "auto", 2).map((slot) => expect.closeTo(slot.forecast, 0)),
  );
});

test("an override stands beside the original, and is what the controller learns from", async () => {
  const assistant = canteen({ controller: "expodamp:0.5" });
  assistant.addReadings("c", rowsOf([10, 10, 10], 0));
  const change = { values: [20, 40, 0], reason: "Open day" };
  expect(() => assistant.override("c", date(1), change)).toThrow(NotFoundError);
  const original = await assistant.publish("c", date(1));
  expect(() => assistant.override("c", date(1), { ...change, values: [1] })).toThrow(/has 3 slots/);
  const shown = assistant.override("c", date(1), change);
  assistant.override("c", date(1), change);
  assistant.addReadings("c", rowsOf([10, 10, 10], 1));
  expect(assistant.forecastRecords("c")).toEqual([original, shown]);
  expect(assistant.forecast("c", date(1))).toEqual(shown);
  expect(curve(await assistant.publish("c", date(2)))).toEqual([15, 25, 5]);
});

test.each([
  ["mean", 30, [20, 20, 40, 40, 0, 0]],
  ["sum", 30, [10, 10, 20, 20, 0, 0]],
  ["sum", 90, [40, 20]],
])("what was shown carries over to new slots (%s, %i minutes)", async (aggregate, slotMinutes, expected) => {
  const assistant = canteen({ aggregate, controller: "naive" });
  assistant.addReadings("c", rowsOf([20, 40, 0], 0));
  await assistant.publish("c", date(1));
  assistant.putFacility("c", { ...CANTEEN, aggregate, slotMinutes });
  expect(assistant.days("c", date(1), date(1))[0].shown).toEqual(expected.map((value) => expect.closeTo(value)));
});

test("a trial assigns balanced pairs of weeks, and both controllers learn from all days", async () => {
  const assistant = canteen();
  const days = someDays(21);
  const plan = { controllers: ["average", "expodamp:0.3"], start: date(7), weeks: 20, seed: 5 };
  const trial = assistant.createTrial("c", plan);
  const pairs = Array.from({ length: 10 }, (_, pair) => trial.assignment.slice(2 * pair, 2 * pair + 2).join(""));
  expect(new Set(pairs)).toEqual(new Set(["01", "10"]));
  expect(canteen().createTrial("c", plan)).toEqual(trial);
  expect(() => assistant.createTrial("c", { ...plan, start: trial.end })).toThrow(ConflictError);
  assistant.addReadings("c", allRows(days.slice(0, 6)));
  for (let day = 6; day < 21; day++) {
    const controller = day < 7 ? "auto" : plan.controllers[trial.assignment[Math.floor(day / 7) - 1]];
    const published = await assistant.publish("c", date(day));
    expect(published).toMatchObject({ controller, slots: librarySlots(days.slice(0, day), controller) });
    days[day].shown = curve(published);
    assistant.addReadings("c", rowsOf(days[day].values, day));
  }
  expect(() => assistant.createTrial("c", { ...plan, start: date(-7), weeks: 2 })).toThrow(/already published/);
});
