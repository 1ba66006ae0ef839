import { createRng, normal } from "@counterplay/rng";
import { expect, onTestFinished, test, vi } from "vitest";
import { openAssistant } from "../src/assistant/open-assistant.js";
import { startDemo } from "../src/demo/campus.js";
import { accuracy } from "../src/reports/accuracy.js";
import { sensorHealth } from "../src/reports/sensor-health.js";
import { trialResult } from "../src/reports/trial-result.js";
import { DAY, dateOf, facility, HOUR, MONDAY, send } from "./report-setup.js";

test("accuracy compares on the same slots, and tells overridden days apart", async () => {
  const { assistant } = facility({ closes: "11:00", controller: "naive" });
  // Each day has one more visitor than the last. Day 1 lacks its first hour.
  const count = (day, hour) => (day === 1 && hour === 9 ? null : day);
  for (const day of [7, 8, 9]) {
    send(assistant, day, count);
    await assistant.publish("a", dateOf(day));
  }
  assistant.override("a", dateOf(9), { values: [12, 13], reason: "Exams" });
  send(assistant, 10, count);
  const { controller, overridden, days } = accuracy(assistant, "a");
  expect(days.map((day) => day.overridden)).toEqual([false, false, true]);
  expect(controller).toMatchObject({
    days: 2,
    slots: 4,
    mae: 1,
    againstLastWeek: { slots: 3, mae: 1, lastWeekMae: 7 },
  });
  expect(overridden).toMatchObject({ days: 1, mae: 3.5, rmse: Math.sqrt(12.5), coverage: 0 });
  expect(() => accuracy(assistant, "a", { from: "soon" })).toThrow(/from must be a date.*"soon"/);
});

/** A trial whose days share a shock with their week, and whose first controller errs by `effect` more. */
function simulatedTrial(rng, weeks, effect) {
  const controllers = ["auto", "naive"];
  const assignment = Array.from({ length: weeks / 2 }, () => (rng.uniform() < 0.5 ? [0, 1] : [1, 0])).flat();
  const days = assignment.flatMap((arm, week) => {
    const level = 20 * Math.exp(normal(rng, 0, 0.3)) + week + (arm === 0 ? effect : 0);
    return Array.from({ length: 7 }, () => ({
      outcome: [level + normal(rng, 0, 1)],
      shown: [0],
      controller: controllers[arm],
    }));
  });
  const trials = () => [{ id: 1, controllers, start: dateOf(0), weeks, assignment }];
  return (day) => trialResult({ trials, today: () => dateOf(day), days: () => days }, "a", 1);
}

test("looking after every pair of weeks names a false winner in under 5% of trials", () => {
  const rng = createRng(1);
  const fooled = Array.from({ length: 400 }, () => simulatedTrial(rng, 26, 0)).filter((resultOn) =>
    Array.from({ length: 13 }, (_, pair) => resultOn(14 * (pair + 1))).some(({ winner }) => winner !== null),
  );
  expect(fooled.length / 400).toBeLessThan(0.05);
});

test("the intervals cover a true difference, and a large one is found", () => {
  const rng = createRng(2);
  const results = Array.from({ length: 1000 }, () => simulatedTrial(rng, 20, 15)(140));
  const share = (holds) => results.filter(holds).length / results.length;
  const covers = ({ low, high }) => low <= 15 && 15 <= high;
  expect(Math.abs(share((result) => covers(result.finalInterval)) - 0.95)).toBeLessThan(0.025);
  expect(share((result) => covers(result.interval))).toBeGreaterThan(0.95);
  expect(share(({ winner }) => winner === "naive")).toBeGreaterThan(0.7);
});

test("a young trial gives no interval, and counts down to its fourth pair", () => {
  const resultOn = simulatedTrial(createRng(3), 12, 1000);
  expect(resultOn(-3)).toMatchObject({ state: "planned", difference: null, moreDays: 56 });
  expect(resultOn(45)).toMatchObject({
    state: "running",
    interval: null,
    finalInterval: null,
    winner: null,
    moreDays: 11,
  });
  expect(resultOn(56)).toMatchObject({ winner: "naive", moreDays: 0 });
});

test("an overridden day leaves a trial together with its partner in the other week", async () => {
  const { assistant } = facility();
  const { id } = assistant.createTrial("a", { controllers: ["naive", "last-week"], start: dateOf(7), weeks: 2 });
  for (let day = 7; day < 21; day++) {
    send(assistant, day, (each) => each);
    await assistant.publish("a", dateOf(day));
    if (day === 9) assistant.override("a", dateOf(9), { values: Array(8).fill(500), reason: "Fair" });
  }
  send(assistant, 21, (day) => day);
  expect(trialResult(assistant, "a", id)).toMatchObject({ pairs: [{ slots: 48, errors: [1, 7] }], overriddenDays: 1 });
});

test.each([0.1, 12.5, 23.9, 5 * 24 + 3, 6 * 24 + 18])(
  "the demo is open and goes on, %f hours into a week",
  async (hours) => {
    vi.useFakeTimers({ now: MONDAY + hours * HOUR, toFake: ["Date", "setTimeout", "clearTimeout"] });
    const assistant = openAssistant({ db: ":memory:", now: () => Date.now() });
    const id = "demo";
    const stop = await startDemo(assistant);
    onTestFinished(() => {
      stop();
      assistant.close();
      vi.useRealTimers();
    });
    const today = assistant.today(id);
    expect(assistant.openSlots(id, today).some(({ from, to }) => from <= Date.now() && Date.now() < to)).toBe(true);
    expect(assistant.forecast(id, today).slots).toHaveLength(18);
    expect(accuracy(assistant, id).controller.days).toBe(28);
    expect(trialResult(assistant, id, assistant.trials(id)[0].id).pairs).toHaveLength(6);

    const before = assistant.readings(id).length;
    vi.setSystemTime(Date.now() + DAY);
    await vi.advanceTimersByTimeAsync(10_000);
    await vi.waitFor(() => expect(assistant.readings(id)).toHaveLength(before + 18));
    expect(sensorHealth(assistant, id).status).toBe("ok");
  },
);
