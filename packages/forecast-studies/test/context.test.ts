import { backtest, bySignal, checkController, checked, withRanges } from "@counterplay/assistant-controllers";
import { addDays } from "@counterplay/calendar";
import { defaultCatalogue, registerPlugin } from "@counterplay/runner";
import { beforeEach, expect, test } from "vitest";
import { backtestCounts, compareInLoop, forecastCounts } from "../src/index.js";

const heard = {};
beforeEach(() => {
  Object.assign(heard, { forecast: [], update: [] });
});

const listener = (series) => ({
  forecast(_signal, context) {
    heard.forecast.push(context);
    return { values: Array(series.slots).fill(context?.inputs?.booked ?? 0) };
  },
  update: (_signal, _shown, _outcome, context) => void heard.update.push(context),
  save: () => null,
});
registerPlugin({ controllers: { listener } }, "listener.js");

const SERIES = { slots: 1, signals: 7, floor: 0 };
const days = Array.from({ length: 30 }, (_, day) => ({
  date: addDays("2024-01-01", day),
  weekday: day % 7,
  values: [day],
  shown: null,
}));
const counts = { name: "place", synthetic: false, slotStarts: ["09:00"], days, readings: 30, skipped: 0, notes: [] };

test.each([
  ["bySignal", bySignal(listener)],
  ["checked", checked(listener)],
  ["withRanges", withRanges(listener)],
  ["a plug-in's guard", defaultCatalogue.controllers.listener],
])("%s passes the context on", (_, factory) => {
  const context = { date: "2024-01-01", daysAhead: 2, inputs: { booked: 5 }, readings: [null] };
  const controller = factory(SERIES);
  controller.forecast(0, context);
  controller.update(0, null, [1], context);
  expect([new Set(heard.forecast), new Set(heard.update)]).toEqual([new Set([context]), new Set([context])]);
});

test("withRanges neither repeats nor learns from a forecast for another context", () => {
  const [asked, unasked] = [withRanges(listener)(SERIES), withRanges(listener)(SERIES)];
  for (let day = 0; day < 3; day++) {
    expect([5, 9].map((booked) => asked.forecast(0, { inputs: { booked } }).values)).toEqual([[5], [9]]);
    for (const controller of [asked, unasked]) controller.update(0, null, [1], { inputs: { booked: 2 } });
  }
  expect(asked.save()).toEqual(unasked.save());
});

test("a backtest gives each day's date, and none of its readings", async () => {
  await backtestCounts(counts, { controllers: ["listener"] });
  const contexts = days.map(({ date }) => ({ date, daysAhead: 1 }));
  const nextDay = (all) =>
    all.filter(
      ({ date, daysAhead }, at) =>
        daysAhead === 1 && all.findIndex((other) => other.date === date && other.daysAhead === 1) === at,
    );
  expect([heard.forecast, heard.update].map(nextDay)).toEqual([contexts, contexts]);
});

test("a plug-in is told of holidays, kinds, inputs and the readings so far", () => {
  const known = { holiday: "Feast", kind: "term", inputs: { rain: [7] } };
  const coming = [{ date: "2024-01-31", weekday: 2, ...known }];
  const until = { now: "2024-01-30 09:30", elapsed: 0.5 };
  forecastCounts({ ...counts, coming, until }, { controller: "listener", now: until.now, days: 2 });
  expect(heard.forecast.slice(-2)).toEqual([
    { date: "2024-01-30", daysAhead: 1, readings: [29], elapsed: 0.5 },
    { date: "2024-01-31", daysAhead: 2, ...known },
  ]);
});

test("a backtest gives each day's inputs", () => {
  const booked = days.map((day) => ({ ...day, inputs: { booked: day.values[0] } }));
  expect(backtest(booked, { listener }).controllers[0].mse).toBe(0);
});

test("a forecast gives its date and how far ahead that is", () => {
  forecastCounts(counts, { controller: "listener/weekday", date: "2024-02-02" });
  expect(heard.update.at(-1)).toEqual({ date: "2024-02-01", daysAhead: 2 });
  expect(heard.forecast.at(-1)).toEqual({ date: "2024-02-02", daysAhead: 3 });
});

test("a loop forecasts one day ahead", async () => {
  await compareInLoop({ scenario: "linear" }, { controllers: ["listener"], days: 2, runs: 1 });
  const contexts = [{ daysAhead: 1 }, { daysAhead: 1 }];
  expect(heard).toEqual({ forecast: contexts, update: contexts });
});

test("checkController tries a controller with dates and without", () => {
  checkController(listener);
  expect(heard.forecast.map(({ date }) => date)).toEqual(expect.arrayContaining(["2024-01-01", undefined]));
});
