import { expect, test } from "vitest";
import { accuracy } from "../src/reports/accuracy.js";
import { trialResult } from "../src/reports/trial-result.js";
import { allRows, canteen, date, librarySlots, rowsOf, someDays } from "./setup.js";

const shown = (assistant, day) => assistant.days("c", date(day), date(day))[0].shown;

test("forecasts that are posted after their days' readings are neither scored nor learned from", async () => {
  const assistant = canteen({ controller: "expodamp:0.5" });
  const days = someDays(10);
  assistant.addReadings("c", allRows(days));
  for (const day of [7, 8, 9]) await assistant.publish("c", date(day));
  assistant.override("c", date(9), { values: days[9].values, reason: "Hindsight" });
  expect(accuracy(assistant, "c")).toMatchObject({ days: [], controller: null, overridden: null });
  expect((await assistant.publish("c", date(10))).slots).toEqual(librarySlots(days, "expodamp:0.5"));
  expect(assistant.forecastRecords("c")).toHaveLength(5);
});

test("a replayed trial is scored, and no later override or forecast changes it", async () => {
  const assistant = canteen();
  const { id } = assistant.createTrial("c", { controllers: ["naive", "average"], start: date(1), weeks: 2 });
  for (const [day, { values }] of someDays(15).entries()) {
    if (day > 0 && day !== 5) await assistant.publish("c", date(day));
    assistant.addReadings("c", rowsOf(day === 3 ? values.slice(0, 2) : values, day));
  }
  const result = trialResult(assistant, "c", id);
  expect(result.pairs).toMatchObject([{ slots: 17 }]);
  await assistant.publish("c", date(5));
  for (const day of [2, 3]) assistant.override("c", date(day), { values: [0, 0, 0], reason: "Hindsight" });
  expect(trialResult(assistant, "c", id)).toEqual(result);
});

test("an override during the day counts for the slots to come, even if the readings arrive at night", async () => {
  let now = Date.parse(`${date(1)}T06:00+01:00`);
  const assistant = canteen({ controller: "naive" }, { now: () => now });
  assistant.addReadings("c", rowsOf([10, 20, 30], 0));
  await assistant.publish("c", date(1));
  for (const [time, value] of [
    [`${date(1)}T12:10`, 5],
    [`${date(1)}T12:50`, 6],
    [`${date(2)}T09:00`, 7],
  ]) {
    now = Date.parse(`${time}+01:00`);
    assistant.override("c", date(1), { values: [value, value, value], reason: "Rain" });
  }
  assistant.addReadings("c", rowsOf([1, 2, 3], 1));
  expect(shown(assistant, 1)).toEqual([10, 5, 6]);
});

test.each([
  ["11:15", [10, 20, 30]],
  ["12:45", [null, null, 30]],
  ["20:00", null],
])("a forecast that is published at %s of its day was seen as %j", async (time, expected) => {
  const assistant = canteen({ controller: "naive" }, { now: () => Date.parse(`${date(1)}T${time}+01:00`) });
  assistant.addReadings("c", [...rowsOf([10, 20, 30], 0), ...rowsOf([1], 1)]);
  await assistant.publish("c", date(1));
  assistant.addReadings("c", rowsOf([1, 2, 3], 1));
  expect(shown(assistant, 1)).toEqual(expected);
});
