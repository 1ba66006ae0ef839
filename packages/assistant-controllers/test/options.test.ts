import { createRng } from "@counterplay/rng";
import { expect, test } from "vitest";

const library = await import("../src/index.js");
const stray = { stray: 1 };
const refusal = expect.objectContaining({ code: "unknown-option", option: "stray" });

test.each([
  "naive",
  "average",
  "lastWeek",
  "expodamp",
  "kalman",
  "partpred",
  "cafeteria",
  "cafeteriaResponse",
  "cafeteriaFixedPoint",
  "gym",
  "linear",
  "stateSpace",
  "steadyState",
  "smallGame",
  "bayesianGame",
  "bayesianScenario",
  "congestionGame",
  "congestionScenario",
  "largeGame",
  "largeScaleScenario",
  "linearCase",
])("%s refuses an option that it does not know", (name) => {
  expect(() => library[name](stray)).toThrow(refusal);
});

test.each(["closedLoop", "startLoop"])("%s refuses an option that it does not know", (name) => {
  expect(() => library[name](library.linear(), "oracle", { days: 1, rng: createRng(1), ...stray })).toThrow(refusal);
});

test("controllerByName refuses an option that it does not know", () => {
  expect(() => library.controllerByName("auto", stray)).toThrow(refusal);
});

test("a misspelt option is matched with the right one", () => {
  expect(() => library.expodamp({ alfa: 0.3, intial: 1 })).toThrow(/expodamp has no option "alfa"/);
  expect(() => library.cafeteria({ shares: 1 })).toThrow(/Did you mean share\?/);
});
