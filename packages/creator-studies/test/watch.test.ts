import { sampleRatings } from "@counterplay/datasets";
import { expect, test } from "vitest";
import { audiencesOf, gameFileText, learnMarkets, parseGame, simulate, watchPlay } from "../src/index.js";

const relevance = [
  [1, 0],
  [0, 1],
];
const game = { k: 1, beta: 0.1, relevance, userWeights: [3, 1], creators: [[1, 0], [0]] };

test.each([1, 99, 1234])("the frames of %i rounds add up to the simulation", async (rounds) => {
  const frames = [...watchPlay(game, { rounds, seed: 4 })];
  const { averageWelfare } = await simulate(game, { rounds, seed: 4 });
  const stretches = frames.map(({ round, welfare }, at) => welfare * (round - (frames[at - 1]?.round ?? 0)));
  expect(frames.at(-1)).toMatchObject({ round: rounds, averageWelfare });
  expect(stretches.reduce((total, welfare) => total + welfare) / rounds).toBeCloseTo(averageWelfare, 9);
});

test("an audience's appeal is its weighted relevance, and actions follow each catalogue", () => {
  expect(audiencesOf(game, ["sport", "travel"])).toEqual({
    groups: [
      { name: "sport", appeal: 0.75 },
      { name: "travel", appeal: 0.25 },
    ],
    ofAction: [[1, 0], [0]],
  });
});

test("many items fall into few groups, the most appealing first", () => {
  const many = { ...game, userWeights: [1], creators: 1, relevance: Array.from({ length: 40 }, (_, item) => [item]) };
  const { groups, ofAction } = audiencesOf(many);
  expect(groups.map(({ appeal }) => appeal)).toEqual([37.5, 33.5, 29.5, 25.5, 21.5, 17.5, 13.5, 9.5, 5.5, 1.5]);
  expect([ofAction[0][39], ofAction[0][0]]).toEqual([0, 9]);
  const labels = many.relevance.map(String);
  expect(audiencesOf(many, labels).groups).toHaveLength(12);
});

test("a market drawn from ratings plays alike after a trip through a game file", async () => {
  const { genres, ...market } = (await learnMarkets(sampleRatings()))(3, 1);
  const drawn = { ...market, k: 2, beta: 0.1 };
  const read = await parseGame(gameFileText(drawn));
  expect(new Set(genres).size).toBeGreaterThan(3);
  expect([...watchPlay(read, { rounds: 200 })]).toEqual([...watchPlay(drawn, { rounds: 200 })]);
});
