import { createRng, normal } from "@counterplay/rng";
import fc from "fast-check";
import { expect, test } from "vitest";
import { drawLevers, INCENTIVES, obviousWithLevers } from "../../ranked-lists/test/obvious.js";
import { contentGame, stepFrom } from "../src/index.js";

const LEVERS = ["k", "beta", "payWeights", "incentive", "leaveBelow"];
const unit = (vector) => vector.map((value) => value / Math.hypot(...vector));
const cosine = (first, second) => unit(first).reduce((sum, value, at) => sum + value * unit(second)[at], 0);

function obvious(spec, positions, left = []) {
  const rows = positions.map((position, creator) =>
    left.includes(creator) ? null : spec.tastes.map((taste) => Math.max(0, cosine(taste, position))),
  );
  return obviousWithLevers(spec, rows, spec.tastes.length);
}

/** Each creator stands at one of a few points, so that many are level with each other. */
const games = (levers, users = 70, noise = "gumbel") =>
  fc
    .record({
      seed: fc.nat(),
      creators: fc.integer({ min: 1, max: 9 }),
      count: fc.integer({ min: 1, max: users }),
      dimensions: fc.integer({ min: 2, max: 6 }),
      k: fc.constantFrom(1, 2, 5, 12),
      beta: fc.constantFrom(0, 0.1, 1),
      incentive: fc.constantFrom(...INCENTIVES),
      wanted: levers,
    })
    .map(({ seed, count, dimensions, wanted, ...rules }) => {
      const rng = createRng(seed);
      const vectors = (length) => Array.from({ length }, () => Array.from({ length: dimensions }, () => normal(rng)));
      const points = vectors(7).map(unit);
      const userWeights = Array.from({ length: count }, () => 0.5 + rng.uniform());
      const spec = { ...rules, noise, tastes: vectors(count), userWeights, ...drawLevers(wanted, count, rng.uniform) };
      return { spec, rng, point: () => points[Math.floor(rng.uniform() * points.length)] };
    });

/** Scores are 32-bit floats. */
const expectNear = (actual, expected, users) =>
  expect(Math.abs(actual - expected)).toBeLessThan(2e-5 * (users + Math.abs(expected)));

function followsTheDefinitions({ spec, rng, point }) {
  const users = spec.tastes.length;
  const positions = Array.from({ length: spec.creators }, point);
  const board = contentGame(spec).start(positions);
  let left = [];
  for (let turn = 0; turn < 8; turn++) {
    const expected = obvious(spec, positions, left);
    const { payoffs, welfare } = board.outcome();
    expectNear(welfare, expected.welfare, users);
    payoffs.forEach(
      (pay, creator) =>
        void expectNear(pay, left.includes(creator) ? (spec.leaveBelow ?? 0) : expected.payoffs[creator], users),
    );
    board.satisfactions().forEach((each, user) => void expectNear(each, expected.satisfactions[user], 1));

    const creator = Math.floor(rng.uniform() * spec.creators);
    left = left.filter((other) => other !== creator);
    expectNear(board.pay(creator), obvious(spec, positions, left).payoffs[creator], users);
    positions[creator] = point();
    expectNear(board.payAt(creator, positions[creator]), obvious(spec, positions, left).payoffs[creator], users);
    if ("leaveBelow" in spec && rng.uniform() < 0.4) left.push(creator);
    board.move(creator, positions[creator], !left.includes(creator));
  }
}

test("pay and welfare follow the definitions as creators move, ties and zeros included", () => {
  fc.assert(fc.property(games(fc.constant([])), followsTheDefinitions), { numRuns: 60 });
});

test.each(LEVERS)("also with %s", (lever) => {
  fc.assert(fc.property(games(fc.constant([lever]), 40), followsTheDefinitions), { numRuns: 25 });
});

test("also with any levers together, over several tiles of users, and under Gaussian noise", () => {
  fc.assert(fc.property(games(fc.subarray(LEVERS), 40), followsTheDefinitions), { numRuns: 40 });
  fc.assert(fc.property(games(fc.subarray(LEVERS), 600), followsTheDefinitions), { numRuns: 4 });
  fc.assert(fc.property(games(fc.subarray(LEVERS), 3, "gaussian"), followsTheDefinitions), { numRuns: 6 });
});

test("a market too large for each creator to keep her own field gives the same pay", () => {
  const rng = createRng(1);
  const tastes = Array.from({ length: 3000 }, () => [normal(rng), normal(rng), normal(rng)]);
  const game = contentGame({ tastes, creators: 80, k: 3, beta: 0.1 });
  const board = game.start(game.randomPositions(rng));
  for (const creator of [0, 1, 0, 79]) {
    expect(board.pay(creator)).toBeCloseTo(board.outcome().payoffs[creator], 8);
    board.move(40, game.taste(creator + 100), true);
  }
});

test("where every item is shown, the slope is the derivative of pay along the sphere", () => {
  const rng = createRng(2);
  const tastes = Array.from({ length: 50 }, () => [3, normal(rng), normal(rng)]);
  const game = contentGame({ tastes, creators: 3, k: 3, beta: 0.2, incentive: "exposure" });
  const board = game.start([
    [1, 0, 0],
    [3, 1, 0],
    [3, 0, 1],
  ]);
  const slope = board.slope(0, 0.002);
  const along = (direction) =>
    (board.payAt(0, stepFrom([1, 0, 0], direction, 0.002)) - board.payAt(0, stepFrom([1, 0, 0], direction, -0.002))) /
    0.004;
  expect(slope[0]).toBeCloseTo(0, 9);
  expect(slope[1]).toBeCloseTo(along([0, 1, 0]), 2);
  expect(slope[2]).toBeCloseTo(along([0, 0, 1]), 2);
});

test("only directions count, however large or small the numbers", () => {
  const outcome = (scale) =>
    contentGame({
      tastes: [
        [3 * scale, 4 * scale],
        [scale, 0],
      ],
      creators: 1,
      k: 1,
      beta: 0,
    }).evaluate([[0, 1 / scale]]);
  // The cosines are 0.8 and 0.
  for (const scale of [1, 1e-200, 1e200]) expect(outcome(scale).welfare).toBeCloseTo(0.8, 6);
});

test.each([
  [{ tastes: [] }, "tastes is empty."],
  [
    {
      tastes: [
        [1, 0],
        [0, 0],
      ],
    },
    "tastes[1] is all zeros",
  ],
  [{ tastes: [[1, 0], [1]] }, "tastes[1] must have 2 numbers"],
  [{ tastes: [[1, "2"]] }, "tastes[0][1] must be a number"],
  [{ creators: 0 }, "creators must be"],
  [{ costs: [1] }, 'contentGame has no option "costs"'],
  [{ tastes: { rows: 20_000, columns: 1, values: new Uint8Array(20_000) }, creators: 10_000 }, "more than the limit"],
])("bad options are refused: %#", (fault, message) => {
  expect(() => contentGame({ tastes: [[1, 0]], creators: 2, k: 1, beta: 0, ...fault })).toThrow(message);
});

test("so are the wrong positions", () => {
  const game = contentGame({ tastes: [[1, 0]], creators: 2, k: 1, beta: 0 });
  expect(() => game.evaluate([[1, 0]])).toThrow("positions has 1 rows, but there are 2 creators.");
  expect(() =>
    game.evaluate([
      [1, 0],
      [1, 0, 0],
    ]),
  ).toThrow("positions[1] must have 2 numbers");
});
