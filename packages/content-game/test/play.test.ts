import { createRng, normal } from "@counterplay/rng";
import { expect, test } from "vitest";
import {
  contentGame,
  findContentOptimum,
  gradient,
  localSearch,
  playContent,
  settleContent,
  smallStepGap,
  startContentPlay,
} from "../src/index.js";
import reference from "./cases/reference.json";

test.each(reference.cases)(
  "K = $k, beta $beta and $incentive pay agree with the NumPy reference",
  ({ utilities, welfare, ...rules }) => {
    const outcome = contentGame({ ...rules, tastes: reference.tastes, creators: 5 }).evaluate(reference.positions);
    expect(outcome.welfare).toBeCloseTo(welfare, 4);
    expect(outcome.payoffs).toEqual(utilities.map((utility) => expect.closeTo(utility, 4)));
  },
);

/** Nine users of one taste and one of another, at right angles. */
const lopsided = {
  tastes: [
    [1, 0],
    [0, 1],
  ],
  userWeights: [9, 1],
  k: 1,
  beta: 0,
};

function crowd(seed, users = 200) {
  const rng = createRng(seed);
  return Array.from({ length: users }, () => Array.from({ length: 5 }, (_, at) => normal(rng, at === 0 ? 1 : 0)));
}

test.each([localSearch, gradient])("a lone creator ends at the weighted mean taste: %#", (learner) => {
  const game = contentGame({ ...lopsided, creators: 1 });
  const { finalWelfare, averageWelfare, lateWelfare } = playContent(game, {
    learners: learner(),
    rng: createRng(0),
    rounds: 200,
    from: [[0.1, 1]],
  });
  // Welfare is (9, 1) · x, whose maximum on the circle is the length of (9, 1).
  expect(finalWelfare / Math.hypot(9, 1)).toBeCloseTo(1, 2);
  expect(lateWelfare).toBeGreaterThan(averageWelfare);
});

test("the optimum gives each taste its own creator, even from a crowded start", () => {
  const game = contentGame({ ...lopsided, creators: 2, incentive: "exposure", payWeights: [1, 0], leaveBelow: 100 });
  expect(
    findContentOptimum(game, createRng(0), {
      from: [
        [1, 0],
        [1, 0],
      ],
    }).welfare,
  ).toBeCloseTo(10, 3);
});

test("under marginal pay, welfare never falls, and creators come to rest with next to no gap", () => {
  const game = contentGame({ tastes: crowd(1), creators: 5, k: 2, beta: 0.1, incentive: "marginal" });
  const play = startContentPlay(game, { learners: localSearch(), rng: createRng(0), rounds: 50 });
  for (let before = play.board.outcome().welfare; play.step(); before = play.board.outcome().welfare) {
    expect(play.board.outcome().welfare).toBeGreaterThanOrEqual(before - 1e-9);
  }
  const settled = settleContent(game, createRng(0), { rounds: 200 });
  expect(settled.rests).toBe(true);
  expect(smallStepGap(game, settled)).toBeLessThan(0.005);
  expect(smallStepGap(game, game.randomPositions(createRng(0)))).toBeGreaterThan(0.05);
});

test("creators who chase each other are not said to rest, and their figures are averages", () => {
  const game = contentGame({ tastes: crowd(2, 1000), creators: 3, k: 1, beta: 0, incentive: "exposure" });
  const { rests, typical, welfare, payoffs } = settleContent(game, createRng(0));
  expect(rests).toBe(false);
  expect(welfare).toBeCloseTo(typical.reduce((sum, each) => sum + game.evaluate(each).welfare, 0) / typical.length, 3);
  // Every user makes one choice.
  expect(payoffs.reduce((sum, pay) => sum + pay)).toBeCloseTo(1000, 6);
});

test("the unit of pay changes nothing", () => {
  const settle = (rate) =>
    settleContent(
      contentGame({
        tastes: crowd(3),
        creators: 4,
        k: 2,
        beta: 0.1,
        incentive: { mix: [{ incentive: "engagement", rate }] },
      }),
      createRng(0),
    );
  for (const rate of [2 ** -100, 2 ** 100]) expect(settle(rate).positions).toEqual(settle(1).positions);
});

test("creators leave one at a time, until the rest earn enough", () => {
  // Exposure pay shares out 10 users, so at most three creators can have 3 each.
  const game = contentGame({
    tastes: [[1, 0]],
    userWeights: [10],
    creators: 6,
    k: 6,
    beta: 0,
    incentive: "exposure",
    leaveBelow: 3,
  });
  const settled = settleContent(game, createRng(0));
  expect(settled).toMatchObject({ rests: true, left: [0, 1, 2] });
  expect(settled.payoffs).toEqual([3, 3, 3, 10 / 3, 10 / 3, 10 / 3].map((pay) => expect.closeTo(pay, 9)));
  expect(smallStepGap(game, settled)).toBe(0);
  expect(smallStepGap(game, settled.positions)).toBeGreaterThan(0.5);
});

test("a rule of one's own plays beside a built-in one, and the seed fixes the result", () => {
  const towardsTheFew = () => ({ step: ({ position }) => [position[0], position[1] + 1] });
  const game = contentGame({ ...lopsided, creators: 2 });
  const play = (seed) =>
    playContent(game, { learners: [towardsTheFew, localSearch()], rng: createRng(seed), rounds: 30 });
  expect(play(0).positions[0]).toEqual([expect.closeTo(0, 6), expect.closeTo(1, 6)]);
  expect(play(0)).toEqual(play(0));
});

test.each([
  [gradient, 'has no option "dimensions"'],
  [() => ({}), "must return a learner"],
  [() => ({ step: () => [1, Number.NaN] }), "Creator 0's next position[1] must be a number"],
  [() => ({ step: ({ payAt }) => void payAt([1]) }), "A position to try must have 2 numbers"],
])("a broken learner is named: %#", (learners, message) => {
  expect(() =>
    playContent(contentGame({ ...lopsided, creators: 1 }), { learners, rng: createRng(0), rounds: 1 }),
  ).toThrow(message);
});
