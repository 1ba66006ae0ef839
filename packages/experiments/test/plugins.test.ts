import { checkController, naive } from "@counterplay/assistant-controllers";
import { sampleRatings } from "@counterplay/datasets";
import { checkLearner, hedge } from "@counterplay/no-regret-learners";
import { createRng } from "@counterplay/rng";
import { checkIncentive } from "@counterplay/topk-game";
import { expect, test } from "vitest";
import { controllers } from "../../../examples/controller.js";
import { incentives } from "../../../examples/incentive.js";
import { learners } from "../../../examples/learner.js";
import {
  audit,
  backtestCounts,
  buildGame,
  compareInLoop,
  forecastCounts,
  registerPlugin,
  resolveLearners,
  sampleCounts,
  simulate,
  solveGame,
  sweep,
  withRules,
} from "../src/index.js";

const game = { k: 1, beta: 0, relevance: [[0.9], [0.4], [0.1]], creators: 3 };
const always = (action) => () => ({ act: () => action, update() {} });
registerPlugin({ learners: { ...learners, first: always(0), last: always(2) }, incentives }, "examples");

test("the examples pass the conformance checks", () => {
  expect(() => checkLearner(learners.greedy)).not.toThrow();
  expect(() => checkController(controllers.cautious)).not.toThrow();
  expect(() => checkIncentive(incentives.margin)).not.toThrow();
});

test("a mix is dealt round the creators", async () => {
  // Creators 0 and 2 make the best item, and share its one user.
  const { averageUtilities } = await simulate(game, { learner: "first, last", rounds: 10 });
  expect(averageUtilities).toEqual([0.45, 0, 0.45].map((pay) => expect.closeTo(pay, 6)));
  await expect(simulate(game, { learner: "exp3,hedge,uniform,first" })).rejects.toThrow("only 3 can play");
});

test("an option goes to the learners that take it, and is refused if none does", () => {
  const [greedy] = resolveLearners("greedy,hedge", { exploration: 1 })(2);
  expect([...greedy({ actions: 2, rng: createRng() }).strategy()]).toEqual([0.5, 0.5]);
  expect(() => resolveLearners("hedge,uniform", { exploration: 1 })).toThrow(
    "hedge,uniform takes no `exploration`. Leave it out, or choose one of exp3, greedy.",
  );
  expect(() => resolveLearners("greedy", { learningRate: 1 })).toThrow("takes no `learningRate`");
  expect(() => resolveLearners("exp3", { exploration: 2 })).toThrow("from 0 to 1");
});

test("a game may name a plug-in's incentive", () => {
  const payoffs = new Float64Array(3);
  buildGame(withRules(game, { incentive: "margin" })).evaluate([1, 0, 2], payoffs);
  expect([...payoffs]).toEqual([0, 0.9 - 0.4, 0].map((pay) => expect.closeTo(pay, 6)));
  expect(() => withRules(game, { incentive: "constructor" })).toThrow("blended, margin, not");
});

test.each([
  [{}, "supplies nothing"],
  [{ learners: [always(0)] }, "learners is a list"],
  [{ learners: { "a,b": always(0) } }, "cannot be a name"],
  [{ learners: { mine: {} } }, "learners.mine must be a function"],
  [{ incentives: { mine: () => {} } }, "incentives.mine must be an object with a method pay"],
  [{ controllers: { Oracle: () => {} } }, "built-in controllers"],
  [{ learners: { fine: always(0), greedy: always(0) } }, "already one of the learners of examples"],
])("a bad plug-in is refused whole: %#", (plugin, message) => {
  expect(() => registerPlugin(plugin, "mine.ts")).toThrow(new RegExp(`^mine.ts: .*${message}`));
  expect(() => resolveLearners("fine")).toThrow("must be one of");
});

test.each([
  ["returned", { pay: ({ chances }) => chances.slice() }, "failed in pay(): it returned the pay"],
  ["waiting", { async pay() {} }, "failed in pay(): it is async"],
  ["ranged", { pay() {}, payRange: [0, 1] }, "failed its check: payRange.min"],
])("a slip in the incentive %s is named, not taken for no pay", (name, incentive, message) => {
  const evaluate = () => {
    registerPlugin({ incentives: { [name]: incentive } }, "mine.ts");
    buildGame({ ...game, incentive: name }).evaluate([0, 1, 2], new Float64Array(3));
  };
  expect(evaluate).toThrow(`mine.ts: the incentive ${name} ${message}`);
});

test("a learner or an incentive gives the same figures as a value and by name", async () => {
  const [byName, byValue] = await Promise.all([
    simulate({ ...game, incentive: "margin" }, { learner: "hedge,greedy", rounds: 50 }),
    simulate({ ...game, incentive: incentives.margin }, { learner: [hedge(), learners.greedy], rounds: 50 }),
  ]);
  expect(byValue).toEqual({ ...byName, settings: { ...byName.settings, learner: "own,own-2" } });
  const solved = await solveGame(
    { ...game, incentive: "lead" },
    { catalogue: { incentives: { lead: incentives.margin } } },
  );
  expect(solved.poa).toBe((await solveGame({ ...game, incentive: "margin" })).poa);

  const source = { ratings: sampleRatings() };
  const quick = { creators: 3, catalogueSize: 9, k: [2], rounds: 20, trials: 1, dimensions: 2, sensitivity: false };
  const { results } = await audit(source, { ...quick, incentives: ["margin", incentives.margin], learner: hedge() });
  expect(results[1]).toEqual({ ...results[0], incentive: "own" });
});

test("so does a controller", async () => {
  const counts = sampleCounts();
  expect(forecastCounts(counts, { controller: naive() }).slots).toEqual(
    forecastCounts(counts, { controller: "naive" }).slots,
  );
  const both = { controllers: ["naive", naive()] };
  for (const { controllers } of [
    await backtestCounts(counts, both),
    await compareInLoop({ scenario: "linear" }, both),
  ]) {
    expect(controllers[1]).toEqual({ ...controllers[0], name: "own" });
  }
  const { rows } = await sweep({ version: 1, trials: 1, grid: { scenario: "linear", controller: both.controllers } });
  expect(rows[1].metrics).toEqual(rows[0].metrics);
});

test("a catalogue that is passed in stands in place of the default one", async () => {
  await expect(simulate(game, { learner: "greedy", catalogue: {} })).rejects.toThrow("must be one of");
});

test.each([
  ["audit", () => audit({ ratings: sampleRatings() }, { incentive: "exposure" }), "incentives"],
  ["simulate", () => simulate(game, { round: 5 }), "rounds"],
  ["buildGame", () => buildGame({ ...game, weights: [1] }), "userWeights"],
  ["withRules", () => withRules(game, { incentives: "exposure" }), "incentive"],
  ["forecastCounts", () => forecastCounts(sampleCounts(), { controllers: ["naive"] }), "controller"],
  ["backtestCounts", () => backtestCounts(sampleCounts(), { controller: "naive" }), "controllers"],
  ["compareInLoop", () => compareInLoop({ scenario: "linear" }, { day: 3 }), "days"],
  ["sweep", () => sweep({ version: 1, grid: { population: "clusters" } }, { thread: 2 }), "threads"],
])("%s refuses a misspelt option", async (_, call, meant) => {
  await expect(async () => call()).rejects.toThrow(`Did you mean ${meant}?`);
});
