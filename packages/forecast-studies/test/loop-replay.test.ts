import { congestionScenario } from "@counterplay/assistant-controllers";
import { expect, test } from "vitest";
import { compareInLoop, partpredStory, replayErrors, replayLoop, replayOverDays } from "../src/index.js";

function replay(description, options) {
  const playing = replayLoop(description, options);
  for (;;) {
    const { done, value } = playing.next();
    if (done) return value;
  }
}

test("a replay is the first run of a comparison", async () => {
  const description = { scenario: "cafeteria", share: 0.8 };
  const options = { controllers: ["naive", "expodamp:0.2"], days: 12, seed: 5 };
  const compared = await compareInLoop(description, { ...options, runs: 1 });
  const replayed = replay(description, options);
  expect(replayed.controllers).toMatchObject(compared.controllers);
  const { rows } = replayOverDays(replayed, replayed.controllers[1], 7);
  expect(rows.map((row) => row.outcome)).toEqual(compared.curves.controllers[1].trace.overDays.outcome.slice(0, 7));
});

test("a run that overflows is drawn only as it takes off", () => {
  const replayed = replay({ scenario: "linear" }, { controllers: ["naive", "expodamp:0.3"], days: 400 });
  const { draw, rows } = replayErrors(replayed, 400);
  expect(draw(500)).not.toMatch(/NaN|Infinity/);
  expect(rows.filter(({ controller }) => controller === "naive").length).toBeLessThan(20);
  expect(rows.filter(({ controller }) => controller === "expodamp:0.3")).toHaveLength(400);
});

test.each([0, 1, 2, 3, 4])(
  "Partpred's story for seed %i ends in an equilibrium, with the loop's error",
  async (seed) => {
    const { steps, mse } = partpredStory("congestion", seed);
    const last = steps.at(-1);
    expect(congestionScenario().games[0].isEquilibrium(last.shown)).toBe(true);
    expect(last.chosen).toEqual(last.shown);
    expect(steps.slice(1).map(({ shown }) => shown)).toEqual(steps.slice(0, -1).map(({ next }) => next));
    const options = { controllers: ["partpred"], days: steps.length, runs: 1, seed };
    expect((await compareInLoop({ scenario: "congestion" }, options)).controllers[0].mse).toBe(mse);
  },
);
