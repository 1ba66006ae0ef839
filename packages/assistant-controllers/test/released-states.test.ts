import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { controllerByName, controllerNames, withRanges } from "../src/index.js";
import { rounded } from "./settings/cases.js";

/** States that the first release saved after some weeks of made-up counts, with what it forecast and said then. */
const FOLDER = new URL("fixtures/released-states/", import.meta.url);
const read = (file) => JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"));
const FILES = readdirSync(FOLDER);

const open = ({ controller, series }, state) => withRanges(controllerByName(controller))(series, state);

test("there is a released state of every controller", () => {
  expect(FILES.map((file) => read(file).controller)).toEqual(expect.arrayContaining([...controllerNames]));
});

test.each(FILES)("%s opens whole, and carries on", (file) => {
  const saved = read(file);
  const { series, days, forecasts } = saved;
  const controller = open(saved, saved.state);
  expect(rounded(forecasts.map((_, signal) => controller.forecast(signal)))).toEqual(rounded(forecasts));
  expect(controller.describe?.()).toBe(saved.description);

  const again = open(saved, JSON.parse(JSON.stringify(controller.save())));
  for (let day = days; day < days + 10; day++) {
    const signal = day % series.signals;
    const { values } = controller.forecast(signal);
    expect(values.every(Number.isFinite)).toBe(true);
    expect(rounded(again.forecast(signal).values)).toEqual(rounded(values));
    for (const each of [controller, again]) each.update(signal, values, [18 + (day % 3), 70].slice(-series.slots));
  }
});

test("a state that a glitch had spoiled recovers in three weeks", () => {
  const saved = read("auto-after-a-glitch.json");
  const controller = open(saved, saved.state);
  expect(controller.forecast(0).values[0]).toBeGreaterThan(1000);
  for (let day = 0; day < 21; day++) controller.update(day % 7, null, [19 + (day % 3), 81 - (day % 3)]);
  expect(controller.forecast(0).values.map((value) => Math.round(value / 10))).toEqual([2, 8]);
});
