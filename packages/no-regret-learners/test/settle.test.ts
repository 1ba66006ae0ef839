import { classicGames, equilibriumGap, pureNashEquilibria, tableGame } from "@counterplay/finite-game";
import { createRng } from "@counterplay/rng";
import fc from "fast-check";
import { expect, test } from "vitest";
import { settle } from "../src/index.js";

/** Games of two to four players, with few distinct payoffs, so that ties are common. */
const tables = fc
  .record({ seed: fc.nat(), actionCounts: fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 2, maxLength: 4 }) })
  .map(({ seed, actionCounts }) => {
    const rng = createRng(seed);
    const length = actionCounts.reduce((product, count) => product * count, actionCounts.length);
    return { actionCounts, payoffs: Array.from({ length }, () => Math.floor(20 * rng.uniform()) - 5) };
  });

test("a pure result is one of the equilibria that enumeration finds, and any result's gap is its true one", () => {
  const kinds = new Set();
  fc.assert(
    fc.property(tables, (table) => {
      const game = tableGame(table);
      const { pure, distribution, gap } = settle(game, createRng(1));
      kinds.add(pure);
      if (pure) expect(pureNashEquilibria(game)).toContainEqual(distribution[0].profile);
      expect(gap).toBeCloseTo(equilibriumGap(game, distribution, "cce"), 9);
      expect(gap).toBeLessThan(pure ? 1e-9 : 0.05 * 20);
    }),
    { numRuns: 150 },
  );
  expect(kinds.size).toBe(2);
});

test("the unit of the payoffs changes nothing", () => {
  fc.assert(
    fc.property(tables, fc.constantFrom(2 ** -40, 1 / 8, 2 ** 40), (table, factor) => {
      const scaled = tableGame({ ...table, payoffs: table.payoffs.map((payoff) => factor * payoff) });
      expect(settle(scaled, createRng(2)).distribution).toEqual(settle(tableGame(table), createRng(2)).distribution);
    }),
  );
});

test("rock, paper, scissors has no pure equilibrium: it ends, says so, and pays about the game's value of 0", () => {
  const { pure, payoffs, gap } = settle(tableGame(classicGames["rock-paper-scissors"]), createRng(0));
  expect(pure).toBe(false);
  expect(Math.abs(payoffs[0])).toBeLessThan(0.05);
  expect(gap).toBeLessThan(0.05);
});

test("an action that beats a cycle's average, but none of its profiles, is taken up", () => {
  // Matching pennies, where Row may also take a safe 0.5. At every equilibrium she gets at least that.
  const game = tableGame({ actionCounts: [3, 2], payoffs: [1, -1, -1, 1, 0.5, 0, -1, 1, 1, -1, 0.5, 0] });
  expect(settle(game, createRng(0)).payoffs[0]).toBeGreaterThan(0.45);
});
