import { tableGame } from "@counterplay/finite-game";
import { createRng } from "@counterplay/rng";
import fc from "fast-check";
import { expect, test } from "vitest";
import { exp3, learners, play, startPlay } from "../src/index.js";

/** The prisoner's dilemma. Action 1 defects. */
const dilemma = tableGame({ actionCounts: [2, 2], payoffs: [4, 4, 5, 1, 1, 5, 2, 2] });
const rng = createRng();
const always =
  (action, more = {}) =>
  () => ({ act: () => action, update: () => {}, ...more });

test("fixed play has the tallies worked out from the table", () => {
  expect(play(dilemma, { learners: [always(0), always(1)], rng, rounds: 2, regret: true })).toEqual({
    rounds: 2,
    averageWelfare: 6,
    averagePayoffs: [1, 5],
    trajectory: [1, 2].map((round) => ({ round, welfare: 6 })),
    actionCounts: [
      [2, 0],
      [0, 2],
    ],
    regret: [2, 0],
  });
});

test.each([
  [undefined, [0.75, [0.75, 1]]],
  [2, [1.5, [1.5, 2]]],
])("rewards start at the least payoff, with the unit %s", (payoffUnit, expected) => {
  const seen = [];
  const bandit = always(0, { update: (reward) => seen.push(reward) });
  const full = always(0, { feedback: "full", update: (rewards) => seen.push([...rewards]) });
  play({ ...dilemma, payoffUnit }, { learners: [bandit, full], rng, rounds: 1 });
  expect(seen).toEqual(expected);
});

test("Exp3 learns to defect, and regrets little but its exploration", () => {
  const { actionCounts, regret } = play(dilemma, { learners: learners.exp3(), rng, rounds: 20_000, regret: true });
  expect(actionCounts.map(([cooperated]) => cooperated)).toEqual(regret);
  expect(regret.map((total) => total / 20_000)).toEqual([expect.closeTo(0.05, 1.7), expect.closeTo(0.05, 1.7)]);
});

test("stepping gives the same as running to the end, and the trajectory averages to the whole", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1500 }), fc.integer({ min: 1, max: 90 }), (rounds, stride) => {
      const options = { learners: exp3(), rng, rounds };
      const run = startPlay(dilemma, options);
      while (run.step(stride)) run.result();
      const { trajectory, averageWelfare } = run.result();
      expect(run.result()).toEqual(play(dilemma, options));
      expect([run.round, trajectory.length]).toEqual([rounds, Math.min(rounds, 200)]);
      const blocks = trajectory.map(({ round, welfare }, at) => welfare * (round - (trajectory[at - 1]?.round ?? 0)));
      expect(blocks.reduce((sum, block) => sum + block) / rounds).toBeCloseTo(averageWelfare, 10);
    }),
  );
});

test("a game with one action and one payoff can be played", () => {
  const game = tableGame({ actionCounts: [1], payoffs: [3] });
  expect(play(game, { learners: exp3(), rng, rounds: 50 }).averageWelfare).toBe(3);
});

test.each([2, -1, 0.5, Number.NaN, "1", undefined])("the action %s is refused", (action) => {
  expect(() => play(dilemma, { learners: [exp3(), always(action)], rng, rounds: 1 })).toThrow(/Player 1.*from 0 to 1/);
});

test("bad options are refused", () => {
  expect(() => play(dilemma, { learners: [exp3()], rng, rounds: 1 })).toThrow("a list of 2");
  expect(() => play(dilemma, { learners: exp3, rng, rounds: 1 })).toThrow("not exp3");
  expect(() => play(dilemma, { learners: exp3(), rng, rounds: 0 })).toThrow("rounds must be");
});

test.each([play, startPlay])("a misspelt option is refused (%#)", (start) => {
  expect(() => start(dilemma, { learners: exp3(), rng, rounds: 1, regrets: true })).toThrow("Did you mean regret?");
});
