import { createRng, normal } from "@counterplay/rng";
import { expect, test } from "vitest";
import { auto, closedLoop, controllerByName, dropIn } from "../src/index.js";

const play = (share, name) => closedLoop(dropIn({ share }), controllerByName(name), { days: 60, rng: createRng(1) });

/** The correlation of each error with the one so many slots before. Flapping brings it towards −1. */
function echo({ days }, lag) {
  const errors = days.flatMap(({ outcome, forecast }) => outcome.map((value, slot) => value - forecast.values[slot]));
  const product = (shift) => errors.reduce((total, error, at) => total + error * (errors[at - shift] ?? 0), 0);
  return product(lag) / product(0);
}

test.each([0, 0.25, 0.5, 1])("with a share of %d looking an hour ahead, revising wins and does not swing", (share) => {
  const revised = play(share, "auto");
  expect(revised.mse / play(share, "auto/morning").mse).toBeLessThan(0.7);
  for (const lag of [3, 4, 6, 30]) expect(echo(revised, lag)).toBeGreaterThan(-0.25);
});

test("a revision that follows the day's demand does not hide that visitors stay away", () => {
  // Y = demand − what was shown, so the forecast that comes true is half of the demand.
  const rng = createRng(1);
  const controller = auto()({ slots: 6, signals: 1, floor: 0 });
  const revise = (readings) => controller.forecast(0, { readings }).values;
  for (let day = 0; day < 150; day++) {
    const demand = 200 * Math.exp(0.15 * normal(rng));
    const shown = day < 20 || day % 10 === 0 ? null : controller.forecast(0).values;
    const [outcome, revised] = [Array(6).fill(null), []];
    for (const slot of outcome.keys()) {
      revised[slot] = shown && revise(outcome.slice())[slot];
      outcome[slot] = demand - (revised[slot] ?? 0) + 2 * normal(rng);
    }
    controller.update(0, shown, outcome, { revised });
  }
  expect(controller.describe()).toMatch(/fewer come/);
  const [morning] = controller.forecast(0).values;
  expect(Math.abs(morning - 100)).toBeLessThan(10);
  const busy = revise([260 - morning, null, null, null, null, null]);
  expect(Math.abs(busy[1] - 130)).toBeLessThan(10);
});
