import { InputError } from "@counterplay/checks";
import { expect, test } from "vitest";
import { bestEquilibrium, highsSolver, priceOfAnarchy, SolverError, worstEquilibrium } from "../src/index.js";
import { quickHighsSolver, timeoutGuard } from "../src/node/index.js";
import { chicken, range } from "./games.js";

const honest = highsSolver();

/** A solver whose every solution passes through `change`. */
function lying(change) {
  return {
    name: "lying",
    async open(rows) {
      const program = await honest.open(rows);
      return { ...program, solve: (...call) => change(program.solve(...call)) };
    },
  };
}

test.each([
  ["an even spread", ({ probabilities, prices }) => ({ probabilities: probabilities.map(() => 1), prices })],
  ["no distribution", ({ probabilities, prices }) => ({ probabilities: probabilities.map(() => NaN), prices })],
  ["one profile", ({ prices }) => ({ probabilities: [1], prices })],
  ["no prices", ({ probabilities }) => ({ probabilities, prices: [] })],
  ["negative prices", ({ probabilities, prices }) => ({ probabilities, prices: prices.map((price) => -price) })],
  ["endless prices", ({ probabilities, prices }) => ({ probabilities, prices: prices.map(() => Infinity) })],
])("a solver that claims %s is caught", async (_, change) => {
  await expect(worstEquilibrium(chicken, { solver: lying(change) })).rejects.toThrow(/could not be certified/);
});

test("a true equilibrium that is not the worst is caught", async () => {
  const backwards = {
    name: "backwards",
    async open(rows) {
      const program = await honest.open(rows);
      return {
        ...program,
        add: (columns) => program.add(columns.map((column) => ({ ...column, cost: -column.cost }))),
      };
    },
  };
  await expect(worstEquilibrium(chicken, { solver: backwards })).rejects.toThrow(SolverError);
});

test("probabilities are clipped and made to sum to 1", async () => {
  const solver = lying(({ probabilities, prices }) => ({
    probabilities: probabilities.map((p) => 3 * p || -1),
    prices,
  }));
  // Both dare 1/5 of the time, and otherwise just one does: 4/5 · 9.
  expect((await worstEquilibrium(chicken, { solver })).welfare).toBeCloseTo(7.2, 9);
});

test("a solver that gives up is at fault, not the game", async () => {
  const solver = lying(() => {
    throw new Error("infeasible");
  });
  await expect(worstEquilibrium(chicken, { solver })).rejects.toThrow(/The lying solver failed: infeasible/);
});

test("a solver that hangs is stopped", async () => {
  const hanging = lying(() => {
    for (;;);
  });
  const options = { solver: { ...hanging, patience: 0.05 }, guard: timeoutGuard };
  await expect(worstEquilibrium(chicken, options)).rejects.toThrow(/stalled, and was stopped after 0.05 s/);
});

test("the time limit ends a search", async () => {
  await expect(worstEquilibrium(chicken, { timeLimit: 1e-9 })).rejects.toThrow(/time limit/);
});

test("the caller can interrupt", async () => {
  const stop = new Error("stop");
  const onProgress = () => {
    throw stop;
  };
  await expect(priceOfAnarchy(chicken, { onProgress })).rejects.toBe(stop);
});

test.each([
  [/1.0e\+12 profiles.*simulate/, 12, 10, false, "cce"],
  [/interchangeable.*simulate/, 50, 50, true, "cce"],
  [/2,000,000 deviations.*simulate/, 2, 1000, false, "ce"],
])("a game too large is refused: %s", async (message, players, actions, symmetric, concept) => {
  const symmetry = () => (symmetric ? { actionsFor: range(players).map(() => range(actions)) } : undefined);
  const answer = priceOfAnarchy({ actionCounts: new Array(players).fill(actions), symmetry }, { concept });
  await expect(answer).rejects.toThrow(InputError);
  await expect(answer).rejects.toThrow(message);
});

test.each([{ concept: "nash" }, { solver: "glpk" }, { timeLimit: 0 }])("%o is refused", async (options) => {
  await expect(priceOfAnarchy(chicken, options)).rejects.toThrow(InputError);
});

test("Node's solver and guard leave the answer alone", async () => {
  const worst = await worstEquilibrium(chicken, { solver: quickHighsSolver(), guard: timeoutGuard });
  expect(worst.welfare).toBeCloseTo(7.2, 9);
});

test("a misspelt option is refused, and one set of options serves all three functions", async () => {
  for (const solve of [priceOfAnarchy, worstEquilibrium, bestEquilibrium]) {
    await expect(solve(chicken, { concepts: "ce" })).rejects.toThrow("Did you mean concept?");
    await expect(solve(chicken, "ce")).rejects.toThrow("as an object");
    await expect(solve(chicken, { concept: "ce", best: true })).resolves.toHaveProperty("method");
  }
  expect(() => highsSolver({ locate: String })).toThrow("Did you mean locateFile?");
});
