import { expect, test } from "vitest";
import { simulate, sweep } from "../src/index.js";

const items = {
  relevance: [
    [1, 0],
    [0, 1],
  ],
  userWeights: [80, 20],
  creators: 2,
  k: 1,
  beta: 0,
};
const tastes = {
  tastes: [
    [1, 0],
    [0, 1],
    [1, 1],
  ],
  creators: 3,
  k: [1, 2, 1],
  beta: 0.1,
};

async function metricsOf(game, grid, sources = {}) {
  const { rows, failures } = await sweep(
    { version: 1, trials: 1, grid: { game: "g", ...grid } },
    { sources: { game: () => game, ...sources } },
  );
  expect(failures).toEqual([]);
  return rows.map(({ metrics }) => metrics);
}

const settled = async (grid, sources) =>
  (await metricsOf(items, { ...grid, measures: ["settled"] }, sources)).map((each) => each.settledPerUser);

// Both creators chase the 80 users while half of them, 40, pays more than the other 20.
test("pay weights, costs and a policy are axes", async () => {
  expect(
    await settled({
      payWeights: [
        [80, 20],
        [80, 41],
      ],
    }),
  ).toEqual([0.8, 1]);
  expect(
    await settled({
      costs: [
        [19, 0],
        [21, 0],
      ],
    }),
  ).toEqual([0.8, 1]);
  const policy = () => "mix:engagement=0+marginal=1";
  expect(await settled({ incentive: ["engagement", "policy.json"] }, { policy })).toEqual([0.8, 1]);
});

test("so is the pay at which creators leave", async () => {
  const rows = await metricsOf(items, { leaveBelow: [39, 41, 81], measures: ["settled"] });
  expect(rows.map(({ left }) => left)).toEqual([0, 1, 2]);
});

test("new content plays as in a simulation, with each user's own K", async () => {
  const [metrics] = await metricsOf(tastes, { rounds: 20, measures: ["pota", "settled"] });
  const { welfarePerUser, pota } = await simulate(tastes, { rounds: 20 });
  expect(metrics).toMatchObject({ welfarePerUser, pota: pota.low, settledPerUser: expect.any(Number) });
});

test("ratings give new content too, with a rule of one's own", async () => {
  const stay = () => ({ step: () => undefined });
  const grid = {
    population: "sample",
    newContent: true,
    dimensions: 4,
    incentive: "marginal",
    rounds: 5,
    learner: [stay, "gradient"],
  };
  const { rows } = await sweep({ version: 1, trials: 1, measures: ["welfare"], grid });
  expect(rows[1].metrics.welfarePerUser).toBeGreaterThan(rows[0].metrics.welfarePerUser);
});

test.each([
  [tastes, { measures: ["poa"] }, "poa needs a list of items"],
  [tastes, { learner: "exp3" }, "local-search"],
  [tastes, { costs: [[1]] }, "costs"],
  [items, { payWeights: [1, 2] }, "a list of lists"],
  [items, { payWeights: [[1]] }, "payWeights has 1 entries"],
  [items, { incentive: "policy.json" }, "Pass sources.policy."],
])("a grid that cannot be played is refused before any job: %#", async (game, grid, message) => {
  await expect(metricsOf(game, grid)).rejects.toThrow(message);
});
