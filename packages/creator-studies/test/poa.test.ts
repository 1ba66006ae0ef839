import { exportGame, parseGame } from "@counterplay/creator-markets";
import { clusterPopulation, trendPopulation } from "@counterplay/datasets";
import { createRng, shuffle } from "@counterplay/rng";
import { crowdingGame, exposureTrap, poaLowerBound } from "@counterplay/topk-game";
import { expect, test } from "vitest";
import { solveGame } from "../src/index.js";
import { simulate } from "../src/simulate/index.js";

function randomGame(seed) {
  const rng = createRng(seed);
  const relevance = Array.from({ length: 3 }, () => Array.from({ length: 5 }, () => rng.uniform() ** 3));
  return { k: 2, beta: 0.1, relevance, creators: 3 };
}

test.each([
  { creators: 3, k: 1, beta: 0.1 },
  { creators: 5, k: 2, beta: 0.25 },
  { creators: 6, k: 3, beta: 0 },
  { creators: 20, k: 5, beta: 0.05 },
])("Theorem 4's instance lies between the two bounds at %j", async (terms) => {
  const { poa, bound } = await solveGame(crowdingGame(terms));
  expect(poa).toBeGreaterThan(poaLowerBound(terms) - 1e-7);
  expect(poa).toBeLessThan(bound);
});

test.each([
  { k: 1, beta: 0.14 },
  { k: 2, beta: 0.14 },
  { k: 4, beta: 0.14 },
  { k: 3, beta: 0 },
  { k: 10, beta: 0.05 },
])("Proposition 6's instance is past 2 under exposure pay alone at %j", async (terms) => {
  const exposure = await solveGame(exposureTrap(terms));
  expect(exposure.poa).toBeGreaterThan(2);
  expect(exposure.bound).toBeNull();
  expect((await solveGame({ ...exposureTrap(terms), incentive: "engagement" })).poa).toBeLessThan(2);
});

test.each([1, 2, 3])("long play of game %i ends near the CCE range, within Corollary 5's bound", async (seed) => {
  const game = randomGame(seed);
  const { worst, best, optimum } = await solveGame(game, { best: true });
  const play = await simulate(game, { rounds: 100_000, exploration: 0.01, learningRate: 0.002, regret: true });
  expect(play.averageWelfare).toBeGreaterThan(worst.welfare - 0.02 * optimum.welfare);
  expect(play.averageWelfare).toBeLessThan(best.welfare + 0.02 * optimum.welfare);
  expect(play.regretBound).toBeGreaterThan(play.pota.high);
  // Eq. 13, for three creators and five users.
  const regretTerm = (3 * Math.max(0, ...play.regret)) / 100_000 / (5 * 0.1 * Math.log(2));
  expect(play.regretBound).toBeCloseTo(1 + (1 + regretTerm) * (play.bound - 1), 10);
});

test("Corollary 5 gives no bound outside its terms", async () => {
  for (const change of [{ k: 1 }, { beta: 0 }, { incentive: "exposure" }]) {
    expect((await simulate({ ...randomGame(1), ...change }, { rounds: 10, regret: true })).regretBound).toBeNull();
  }
});

test.each([
  ["Dataset-1", (rng) => clusterPopulation(rng, { clusters: 20 })],
  ["Dataset-2", (rng) => trendPopulation(rng, { clusters: 20, trendRelevance: 0.3 })],
])("the optimum of %s is exact from a shuffled file with a column for each user", async (_, populate) => {
  const rng = createRng(5);
  const { relevance, userWeights } = populate(rng);
  const users = userWeights.flatMap((weight, cluster) => Array(weight).fill(cluster));
  shuffle(rng, users);
  const rows = relevance.map((row) => users.map((cluster) => row[cluster]));
  shuffle(rng, rows);
  const rules = { k: 3, beta: 0.1, creators: 20 };
  const game = await parseGame(JSON.stringify({ version: 1, ...rules, relevance: rows }));
  const { optimum } = await simulate(game, { rounds: 10 });
  expect(optimum.exact).toBe(true);
  expect(optimum.welfare).toBeCloseTo((await solveGame({ ...rules, relevance, userWeights })).optimum.welfare, 8);
});

test("an exported game has the same price of anarchy, unless a caveat says why not", async () => {
  const game = randomGame(4);
  const { nfg, caveat } = exportGame(game);
  expect(caveat).toBeNull();
  const expected = { poa: expect.closeTo((await solveGame(game)).poa, 7), bound: null };
  expect(await solveGame(await parseGame(nfg))).toMatchObject(expected);
  expect(exportGame({ ...game, incentive: "exposure" }).caveat).toContain("exposure");
  expect(exportGame({ ...game, k: 4 }).caveat).toContain("fewer creators");
});
