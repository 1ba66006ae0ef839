import {
  backtestCounts,
  backtestReport,
  compareInLoop,
  forecastChart,
  forecastCounts,
  parseScenario,
  scenarioNames,
} from "@counterplay/experiments";
import { describe, expect, test } from "vitest";

/** Days from Monday 2024-01-01. */
function history(length, valuesOn, rest = {}) {
  const days = Array.from({ length }, (_, day) => ({
    date: new Date(Date.UTC(2024, 0, 1 + day)).toISOString().slice(0, 10),
    weekday: day % 7,
    values: valuesOn(day % 7, day),
    shown: null,
  }));
  const slotStarts = ["09:00", "10:00"];
  return { name: "place", synthetic: false, slotStarts, days, readings: 0, skipped: 0, notes: [], ...rest };
}

describe("forecastCounts", () => {
  test("uses nothing from the date on", () => {
    const valuesOn = (weekday, day) => [10 + weekday, day < 30 ? 20 : 900];
    const date = "2024-01-31";
    expect(forecastCounts(history(60, valuesOn), { date })).toEqual(forecastCounts(history(30, valuesOn)));
  });

  const mondaysOff = (shut) => history(35, (weekday) => [weekday === 0 ? shut : 10, weekday < 2 ? shut : 20]);
  const monday = { controller: "average", date: "2024-02-05" };

  test("leaves out days and slots whose counts are zero as closed", () => {
    expect(forecastCounts(mondaysOff(0), { controller: "average" })).toMatchObject({
      weekday: "Tuesday",
      slots: [{ start: "09:00" }],
      closed: ["10:00"],
      unrecorded: [],
    });
    const day = forecastCounts(mondaysOff(0), monday);
    expect([day.slots, day.closed]).toEqual([[], ["09:00", "10:00"]]);
    expect(forecastChart(day)).toContain("Closed on Monday");
  });

  test("never takes a lack of readings for closing, or for a lack of visitors", async () => {
    const [next, day] = [forecastCounts(mondaysOff(null)), forecastCounts(mondaysOff(null), monday)];
    const unseenWeekday = forecastCounts(history(3, () => [10, 20]));
    expect(next).toMatchObject({ weekday: "Tuesday", slots: [{ start: "09:00" }], closed: [], unrecorded: ["10:00"] });
    expect(day).toMatchObject({ slots: [], closed: [], unrecorded: ["09:00", "10:00"] });
    for (const result of [next, day, unseenWeekday]) {
      const words = [...result.findings, ...result.warnings, forecastChart(result)].join();
      expect(words).toMatch(/readings/);
      expect(words).not.toMatch(/closed|no visitors|had visitors/i);
    }
    expect(backtestReport(await backtestCounts(mondaysOff(null)))).not.toMatch(/closed|no visitors/i);
  });

  test("a day with zeros in some slots and no readings in others is closed only in the first", () => {
    const counts = history(35, (weekday) => (weekday === 0 ? [0, null] : [10, 20]));
    expect(forecastCounts(counts, monday)).toMatchObject({ closed: ["09:00"], unrecorded: ["10:00"] });
  });

  test("takes neither two holidays nor a long outage for closing", () => {
    const holidays = history(35, (_, day) => (day === 21 || day === 28 ? [null, null] : [10, 20]));
    const outage = history(84, (_, day) => (day > 20 && day < 82 ? [null, null] : [10, 20]));
    for (const counts of [holidays, outage])
      expect(forecastCounts(counts)).toMatchObject({ weekday: "Monday", closed: [] });
  });

  test("breaks the chart's line over hours that never have a reading", () => {
    const counts = history(7, () => [1, 2, 3, 4], { slotStarts: ["11:00", "12:00", "18:00", "19:00"] });
    const [, path] = forecastChart(forecastCounts(counts)).match(/<path d="([^"]*)" fill="none"/);
    expect(path.match(/M/g)).toHaveLength(2);
  });
});

test("a backtest's curves split its error, and its report keeps a name as text", async () => {
  const counts = history(43, (_, day) => [day, 3 * day], { name: "<b>hall</b>" });
  const result = await backtestCounts(counts, { controllers: ["naive"] });
  expect(result.controllers[0]).toMatchObject({ mse: 5, mae: 2 });
  expect(result.curves.controllers[0]).toMatchObject({ bySlot: [1, 3], byPeriod: [2, 2, 2] });
  expect(backtestReport(result)).not.toContain("<b>");
});

describe("compareInLoop", () => {
  test.each(scenarioNames)("runs the usual controllers on %s", async (scenario) => {
    const { controllers } = await compareInLoop({ scenario }, { days: 30, runs: 1 });
    const mse = Object.fromEntries(controllers.map((score) => [score.name, score.mse]));
    expect("oracle" in mse).toBe(!["gym", "drop-in"].includes(scenario));
    expect(mse.oracle ?? mse.auto).toBeLessThan(mse.naive);
  });

  test("the oracle's interval holds the steady Kalman error, the golden ratio plus 1", async () => {
    const options = { controllers: ["oracle"], runs: 40 };
    const [{ interval }] = (await compareInLoop({ scenario: "linear", drift: 1 }, options)).controllers;
    expect(interval.low).toBeLessThan(2.618);
    expect(interval.high).toBeGreaterThan(2.618);
    expect(interval.high - interval.low).toBeLessThan(0.3);
  });

  test("controllers meet the same draws: Expodamp with α = 1 is the naive forecast", async () => {
    const options = { controllers: ["naive", "expodamp:1"], days: 20, runs: 2 };
    const [first, second] = (await compareInLoop({ scenario: "cafeteria" }, options)).controllers;
    expect(second.mse).toBe(first.mse);
  });
});

test.each([
  ["", "this one is empty"],
  ["scenario: linear", "version is missing"],
  ["version: 1\nscenario: lineal", "scenario must be one of"],
  ["version: 1\nscenario: linear\nbetta: 1", '"betta" does not apply'],
  ["version: 1\nscenario: linear\nbeta: 0,5", "beta must be a number"],
  ["version: 1\nscenario: cafeteria\nshare:", "share is empty"],
  ["version: 1\nscenario: congestion\nusers: 2", "costs must be a list"],
])("the scenario file %j is refused", async (text, message) => {
  await expect(parseScenario(text, { file: "s.yaml" })).rejects.toThrow(new RegExp(`^s.yaml: .*${message}`));
});
