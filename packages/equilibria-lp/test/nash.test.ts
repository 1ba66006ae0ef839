import { readFileSync } from "node:fs";
import { equilibriumGap, parseNfg, pureNashEquilibria, tableGame, tabulate } from "@counterplay/finite-game";
import { createRng } from "@counterplay/rng";
import { crowdingGame, topKGame } from "@counterplay/topk-game";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bestEquilibrium, nashEquilibria, worstEquilibrium } from "../src/index.js";
import { slowExtremeEquilibria } from "./slow-nash.js";

function randomGame(actionCounts, seed, values = 1000) {
  const rng = createRng(seed);
  const length = actionCounts.reduce((product, count) => product * count, actionCounts.length);
  return tableGame({ actionCounts, payoffs: Array.from({ length }, () => Math.floor(rng.uniform() * values)) });
}

const rescaled = ({ actionCounts, payoffTable }, change) =>
  tableGame({ actionCounts, payoffs: payoffTable.map(change) });
const keys = (list) =>
  list
    .map((mixes) =>
      mixes
        .flat()
        .map((chance) => (chance + 1e-8).toFixed(6))
        .join(),
    )
    .sort();
const mixesOf = (game, options) => nashEquilibria(game, options).equilibria.map(({ mixes }) => mixes);

/** By the check of correlated equilibria, which shares no code with the search. */
function gapOf(game, mixes) {
  const distribution = mixes.reduce(
    (sofar, mix) =>
      sofar.flatMap(({ profile, probability }) =>
        mix.flatMap((chance, action) =>
          chance > 0 ? { profile: [...profile, action], probability: probability * chance } : [],
        ),
      ),
    [{ profile: [], probability: 1 }],
  );
  return equilibriumGap(game, distribution, "cce") / (game.payoffRange.max - game.payoffRange.min || 1);
}

describe("two players", () => {
  const size = fc.integer({ min: 1, max: 5 });

  test("random and degenerate games agree with a slow enumeration in exact fractions, in any unit", () => {
    fc.assert(
      fc.property(size, size, fc.nat(), fc.constantFrom(1, 2, 3, 5, 1000), (rows, columns, seed, values) => {
        const game = randomGame([rows, columns], seed, values);
        const expected = keys(slowExtremeEquilibria(game));
        for (const change of [(x) => x, (x) => x * 1e9, (x) => x * 1e-9, (x) => x / 7 - 0.3]) {
          expect(keys(mixesOf(rescaled(game, change)))).toEqual(expected);
        }
        expect(nashEquilibria(game)).toMatchObject({ complete: true, method: "corners" });
      }),
      { numRuns: 300 },
    );
  });

  test("so do a degenerate 6 × 6 game, and games with more actions than a number has bits", () => {
    const degenerate = parseNfg(readFileSync(new URL("cases/degenerate-6x6.nfg", import.meta.url), "utf8"));
    for (const game of [degenerate, randomGame([2, 60], 1, 9), randomGame([55, 2], 2)]) {
      expect(keys(mixesOf(game))).toEqual(keys(slowExtremeEquilibria(game)));
    }
  });

  test("a coordination game has an equilibrium for every set of actions", () => {
    const payoffs = Array.from({ length: 200 }, (_, at) => Number((at >> 1) % 11 === 0));
    expect(mixesOf(tableGame({ actionCounts: [10, 10], payoffs }))).toHaveLength(2 ** 10 - 1);
  });

  test("a game without ties has an odd number", () => {
    for (const seed of [0, 1, 2, 3]) expect(mixesOf(randomGame([10, 11], seed, 2 ** 40)).length % 2).toBe(1);
  });

  test.each([2, 1000])("past the stated size, some are found, with %i different payoffs", (values) => {
    const game = randomGame([30, 30], 1, values);
    const { equilibria, complete, method } = nashEquilibria(game);
    expect({ complete, method }).toEqual({ complete: false, method: "profiles+lemke-howson" });
    expect(equilibria.length).toBeGreaterThan(0);
    for (const { mixes } of equilibria) expect(gapOf(game, mixes)).toBeLessThan(1e-9);
  });
});

describe("more players", () => {
  const shapes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 3, maxLength: 4 });

  test("get all their pure equilibria and at least one, in any unit", () => {
    fc.assert(
      fc.property(
        shapes,
        fc.nat(),
        fc.constantFrom(2, 3, 1000),
        fc.constantFrom(1e-9, 1, 1e9),
        (shape, seed, values, unit) => {
          const game = rescaled(randomGame(shape, seed, values), (x) => x * unit);
          const { equilibria, complete, notes } = nashEquilibria(game);
          const pure = pureNashEquilibria(game).length;
          expect({ complete, notes }).toEqual({ complete: false, notes: [] });
          expect([pure, pure + 1]).toContain(equilibria.length);
          for (const { mixes } of equilibria) expect(gapOf(game, mixes)).toBeLessThan(1e-9);
          expect(nashEquilibria(game, { pure: true })).toMatchObject({ complete: true, equilibria: { length: pure } });
        },
      ),
      { numRuns: 150 },
    );
  });

  test("forty creators mix as the closed form says", () => {
    // A creator among audiences of 3 and 1 wins w · (1 − (1 − p)ⁿ) ÷ (n · p), and the two must be equal.
    const game = topKGame({
      relevance: [
        [1, 0],
        [0, 1],
      ],
      userWeights: [3, 1],
      creators: 40,
      k: 1,
      beta: 0,
    });
    const mixed = nashEquilibria(game).equilibria.find(({ mixes }) => mixes[0].every((chance) => chance > 0));
    const pay = (weight, chance) => (weight * (1 - (1 - chance) ** 40)) / (40 * chance);
    expect(mixed.payoffs).toEqual(new Array(40).fill(expect.closeTo(pay(3, mixed.mixes[0][0]), 9)));
    expect(pay(1, mixed.mixes[39][1])).toBeCloseTo(mixed.payoffs[0], 9);
    expect(mixed.welfare).toBeCloseTo(40 * mixed.payoffs[0], 9);
  });

  test.each([
    ["separate audiences", crowdingGame({ creators: 4, k: 2, beta: 0.1 })],
    [
      "a shared item",
      {
        relevance: [
          [0.4, 0.4, 0.4],
          [1, 0, 0],
          [0, 1, 0],
          [0, 0, 1],
        ],
        userWeights: [5, 3, 2],
        creators: 4,
        k: 2,
        beta: 0.1,
        incentive: "exposure",
      },
    ],
    [
      "items in another order",
      {
        relevance: [
          [0.9, 0.1],
          [0.4, 0.7],
          [0.2, 0.8],
        ],
        creators: [
          [0, 1, 2],
          [2, 0, 1],
          [1, 2, 0],
        ],
        k: 1,
        beta: 0,
      },
    ],
  ])("symmetry with %s gives what the whole table does", (_, spec) => {
    const game = topKGame(spec);
    const { payoffTable, welfareTable } = tabulate(game);
    const plain = nashEquilibria(
      tableGame({ actionCounts: game.actionCounts, payoffs: payoffTable, welfare: welfareTable }),
    ).equilibria;
    const { equilibria } = nashEquilibria(game);
    expect(keys(equilibria.map(({ mixes }) => mixes))).toEqual(keys(plain.map(({ mixes }) => mixes)));
    expect(equilibria.map(({ welfare }) => welfare)).toEqual(plain.map(({ welfare }) => expect.closeTo(welfare, 6)));
  });
});

test("welfare lies between the worst and the best correlated equilibrium", async () => {
  for (const [seed, shape] of [
    [3, 3],
    [4, 5],
    [2, 2, 2],
    [3, 3, 3],
  ].entries()) {
    const game = randomGame(shape, seed, 10);
    const [worst, best] = [
      await worstEquilibrium(game, { concept: "ce" }),
      await bestEquilibrium(game, { concept: "ce" }),
    ];
    for (const { welfare } of nashEquilibria(game).equilibria) {
      expect(welfare).toBeGreaterThan(worst.welfare - 1e-6);
      expect(welfare).toBeLessThan(best.welfare + 1e-6);
    }
  }
});

test("a search that is out of time ends with what it has, and says so", () => {
  const { complete, notes } = nashEquilibria(randomGame([14, 14], 0), { timeLimit: 1e-6 });
  expect({ complete, notes }).toEqual({ complete: false, notes: [expect.stringContaining("time limit")] });
});

test("candidates are checked, and listed once", () => {
  const dilemma = tableGame({ actionCounts: [2, 2], payoffs: [3, 3, 5, 0, 0, 5, 1, 1] });
  expect(
    nashEquilibria(dilemma, {
      pure: true,
      candidates: () => [
        [0, 0],
        [1, 1],
        [1, 1],
      ],
    }),
  ).toMatchObject({
    equilibria: [
      {
        mixes: [
          [0, 1],
          [0, 1],
        ],
        payoffs: [1, 1],
        welfare: 2,
        gap: 0,
      },
    ],
    complete: false,
  });
});
