import { expect, test } from "vitest";
import { simulate } from "../src/simulate/index.js";

// With no noise and lists of one, welfare is the weight of the users whose item somebody makes.
const game = {
  k: 1,
  beta: 0,
  relevance: [
    [1, 0],
    [0, 1],
  ],
  userWeights: [3, 1],
  creators: 2,
};

test("the default is one trial of 5,000 rounds of Exp3, with the optimum", async () => {
  const result = await simulate(game);
  expect(result.settings).toMatchObject({ rounds: 5000, learner: "exp3", seed: 0 });
  expect(result.trials).toHaveLength(1);
  expect(result.optimum).toMatchObject({ welfare: 4, upperBound: 4, exact: true });
  expect(result.pota).toEqual({ low: 4 / result.averageWelfare, high: 4 / result.averageWelfare });
  expect(result).not.toHaveProperty("regret");
});

test("uniform play meets the closed forms", async () => {
  const rounds = 20_000;
  const result = await simulate(game, { exploration: 1, rounds, trials: 4, regret: true });
  // Each user is served three times in four. Item 0 pays 2.25 against a uniform rival, and uniform play 1.5.
  expect(result.averageWelfare).toBeCloseTo(3, 1);
  expect(result.welfarePerUser).toBeCloseTo(0.75, 2);
  expect(result.averageUtilities).toEqual([expect.closeTo(1.5, 1), expect.closeTo(1.5, 1)]);
  expect(result.regret.map((total) => total / rounds)).toEqual([expect.closeTo(0.75, 1), expect.closeTo(0.75, 1)]);
  expect(result.spread.low).toBeLessThan(result.averageWelfare);
  expect(result.spread.high).toBeGreaterThan(result.averageWelfare);
});

test("a trial is fixed by the seed and its number", async () => {
  const [one, three] = [await simulate(game), await simulate(game, { trials: 3, regret: true })];
  expect(three.trials[0]).toEqual(one.trials[0]);
  expect((await simulate(game, { seed: 1 })).trials[0]).not.toEqual(one.trials[0]);
});

test("PotA is null without an optimum or without welfare", async () => {
  expect(await simulate(game, { optimum: false })).toMatchObject({ optimum: null, pota: null });
  expect(await simulate({ ...game, relevance: [[0, 0]] })).toMatchObject({ averageWelfare: 0, pota: null });
});

test("progress rises to 1", async () => {
  const heard = [];
  await simulate(game, { trials: 3 }, undefined, (fraction) => heard.push(fraction));
  expect(heard.length).toBeGreaterThan(10);
  expect(heard).toEqual(heard.toSorted((a, b) => a - b));
  expect(heard.at(-1)).toBeCloseTo(1, 9);
});

test.each([{ rounds: 0 }, { trials: 1e6 }, { learner: "toString" }, { exploration: 2 }, { seed: 0.5 }])(
  "%j is refused before any job starts",
  async (options) => {
    const run = () => Promise.reject(new Error("started"));
    await expect(simulate(game, options, run)).rejects.toThrow(`${Object.keys(options)[0]} must be`);
  },
);
