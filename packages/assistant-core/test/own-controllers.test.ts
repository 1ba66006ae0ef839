import { expect, test, vi } from "vitest";
import { ConflictError } from "../src/index.js";
import { allRows, CANTEEN, canteen, date, open, rowsOf, scratchFile, someDays } from "./setup.js";

/** Forecasts the sum of what `worth` makes of each outcome so far. */
const summing =
  (worth = (value) => value) =>
  ({ slots }, saved) => {
    let sums = saved ?? Array(slots).fill(0);
    return {
      forecast: () => ({ values: sums }),
      update(_signal, _shown, outcome) {
        sums = sums.map((sum, slot) => sum + (outcome[slot] === null ? 0 : worth(outcome[slot])));
      },
      save: () => sums,
    };
  };

const days = someDays(40);
const sums = (some, worth = (value) => value) =>
  [0, 1, 2].map((slot) => some.reduce((sum, { values }) => sum + worth(values[slot]), 0));
const published = async (assistant, day) => (await assistant.publish("c", date(day))).slots.map((s) => s.forecast);
const using = (mySum, options = {}) => ({ catalogue: { controllers: { mySum } }, ...options });

function filled(controller, options) {
  const assistant = canteen({ controller }, options);
  assistant.addReadings("c", allRows(days));
  return assistant;
}

test("a user's controller publishes, alone or by weekday, and is on offer", async () => {
  const assistant = filled("mySum", using(summing()));
  expect(await published(assistant, 40)).toEqual(sums(days));
  assistant.putFacility("c", { ...CANTEEN, controller: "mySum/weekday" });
  expect(await published(assistant, 41)).toEqual(sums(days.filter(({ weekday }) => weekday === 41 % 7)));
  expect(assistant.controllers()).toContain("mySum");
  expect(() => assistant.putFacility("c", { ...CANTEEN, controller: "mySun" })).toThrow(/auto.*mySum/);
});

test("after a restart, no state that an earlier edit of the controller saved is used", async () => {
  const db = scratchFile();
  const first = filled("mySum", using(summing(), { db }));
  await first.caughtUp("c");
  first.close();
  // The edit shows only on large counts.
  const capped = (value) => Math.min(value, 100);
  expect(await published(open(using(summing(capped), { db })), 40)).toEqual(sums(days, capped));
});

test("a user's controller takes its weeks of a trial", async () => {
  const assistant = filled("naive", using(summing()));
  const plan = { controllers: ["naive", "mySum"], start: date(40), weeks: 2, seed: 1 };
  expect(() => assistant.createTrial("c", { ...plan, controllers: ["naive", "other"] })).toThrow(/mySum.*"other"/);
  const { assignment } = assistant.createTrial("c", plan);
  expect(await published(assistant, 40 + 7 * assignment.indexOf(1))).toEqual(sums(days));
});

test("a controller that is no longer loaded is named once, and stops nothing else", async () => {
  const db = scratchFile();
  filled("mySum", using(summing(), { db })).close();
  const onError = vi.fn();
  const assistant = open({ db, onError });
  await assistant.startSchedule();
  await assistant.startSchedule();
  expect(onError.mock.calls).toEqual([[expect.any(ConflictError), "c"]]);
  expect(assistant.failure("c").message).toMatch(/"mysum" is not loaded/);
  expect(assistant.addReadings("c", rowsOf([1, 2, 3], 40))).toBe(3);
  assistant.putFacility("c", { ...CANTEEN, controller: "naive" });
  expect(await published(assistant, 41)).toEqual([1, 2, 3]);
  expect(assistant.failure("c")).toBeUndefined();
});

test("a day on which a controller threw is not learned twice", async () => {
  let updates = 0;
  const flaky = (series, saved) => {
    const inner = summing()(series, saved);
    const update = (...day) => {
      inner.update(...day);
      if (++updates === 10) throw new Error("not now");
    };
    return { ...inner, update };
  };
  const assistant = filled("mySum", using(flaky));
  await expect(published(assistant, 20)).rejects.toThrow("not now");
  expect(await published(assistant, 20)).toEqual(sums(days.slice(0, 20)));
});

test("a forecast of the wrong length is refused, and one below zero is shown as zero", async () => {
  const constant = (values) => using(() => ({ forecast: () => ({ values }), update() {}, save: () => null }));
  await expect(published(filled("mySum", constant([1, 2])), 40)).rejects.toThrow("each of the 3 slots");
  expect(await published(filled("mySum", constant([-4, 2, 3])), 40)).toEqual([0, 2, 3]);
});

test("a user's controller is told each day's date, and how far ahead a forecast is", async () => {
  const [forecast, update] = [vi.fn(() => ({ values: [1, 2, 3] })), vi.fn()];
  await published(
    filled(
      "mySum",
      using(() => ({ forecast, update, save: () => null })),
    ),
    42,
  );
  expect(forecast.mock.lastCall[1]).toEqual({ date: date(42), daysAhead: 3 });
  expect(update.mock.calls.map((given) => given[3].date)).toContain(date(39));
});
