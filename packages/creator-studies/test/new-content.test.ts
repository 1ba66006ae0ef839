import { sampleRatings } from "@counterplay/datasets";
import { runInline } from "@counterplay/runner";
import { describe, expect, test } from "vitest";
import { judgePay } from "../src/audit/advice.js";
import {
  audit,
  auditFindings,
  auditReport,
  auditRows,
  buildGame,
  drawContentTrial,
  evaluateTask,
  exportGame,
  optimumTask,
  parseGame,
  parsePolicy,
  simulate,
  solveGame,
} from "../src/index.js";

const lopsided = {
  tastes: [
    [1, 0],
    [0, 1],
  ],
  userWeights: [9, 1],
  k: 1,
  beta: 0,
  creators: 2,
};
const fileOf = (game) => parseGame(JSON.stringify({ version: 1, ...game }), { file: "game.json" });
const total = (values) => values.reduce((sum, value) => sum + value);

describe("a game file with tastes", () => {
  test("is evaluated, optimised and simulated", async () => {
    const game = await fileOf(lopsided);
    // The first creator wins the nine at a cosine of 1, and the second the one at 0.8.
    const { utilities, welfare } = await runInline(evaluateTask, {
      game,
      positions: [
        [2, 0],
        [3, 4],
      ],
    });
    expect([...utilities, welfare]).toEqual([9, 0.8, 9.8].map((value) => expect.closeTo(value, 6)));
    expect(await runInline(optimumTask, { game, seed: 0 })).toMatchObject({
      welfare: expect.closeTo(10, 3),
      upperBound: null,
      exact: false,
    });
    const result = await simulate(game, { rounds: 50, trials: 2 });
    expect(result.settings.learner).toBe("local-search");
    expect(result.pota.high).toBeNull();
    expect((await runInline(evaluateTask, { game, positions: result.positions })).welfare).toBeCloseTo(
      result.finalWelfare,
      5,
    );
  });

  test("takes a rule of one's own as a value", async () => {
    const learner = () => ({ step: () => [1, 1] });
    const { finalWelfare } = await simulate(await fileOf(lopsided), { learner, rounds: 1, optimum: false });
    expect(finalWelfare).toBeCloseTo(10 * Math.SQRT1_2, 5);
  });

  test.each([
    [{ relevance: [[1]] }, "Give only one of them."],
    [{ creators: [[0]] }, "Give creators as a count"],
    [{ costs: [1] }, "and no costs"],
    [{ tastes: [[1, 0], [1]] }, "tastes[1] has length 1"],
    [{ tastes: undefined }, "relevance is missing"],
  ])("with %j is refused", async (fault, message) => {
    await expect(fileOf({ ...lopsided, ...fault })).rejects.toThrow(message);
  });

  test("is refused by what needs a list of items", async () => {
    const game = await fileOf(lopsided);
    expect(() => exportGame(game)).toThrow("game.json: with tastes, creators have no list of items");
    await expect(solveGame(game)).rejects.toThrow("no list of items");
    await expect(simulate(game, { regret: true })).rejects.toThrow("needs a list of items");
    await expect(simulate(game, { learner: "exp3" })).rejects.toThrow("local-search");
    await expect(runInline(evaluateTask, { game, profile: [0, 0] })).rejects.toThrow("takes `positions`");
  });
});

test("a game file's levers reach the game", async () => {
  const levers = {
    k: [1, 2],
    beta: [0, 0],
    payWeights: [5, 1],
    costs: [0.5, 0.25],
    leaveBelow: 0.1,
    incentive: "exposure",
  };
  const game = await fileOf({
    relevance: [
      [1, 0],
      [0, 1],
    ],
    creators: 3,
    ...levers,
  });
  expect(await runInline(evaluateTask, { game, profile: [0, 1, 2] })).toEqual({
    utilities: [4.5, 0.75, 0.1],
    welfare: 2,
  });
  expect(exportGame({ ...game, incentive: undefined }).caveat).toMatch(/^With payWeights/);
});

describe("a policy", () => {
  const market = {
    relevance: [
      [1, 0.8, 0.1, 0.5],
      [0.2, 0.9, 0.3, 0.6],
    ],
    creators: [[0], [1]],
    k: 2,
    beta: 0.2,
  };
  const payoffs = (changes) => {
    const paid = new Float64Array(2);
    buildGame({ ...market, ...changes }).evaluate([0, 0], paid);
    return [...paid];
  };

  test("splits today's budget by its shares, with or without costs", () => {
    const [exposure, marginal] = ["exposure", "marginal"].map((incentive) => payoffs({ incentive }));
    const expected = exposure.map(
      (pay, creator) => 0.25 * pay + (0.75 * marginal[creator] * total(exposure)) / total(marginal),
    );
    const incentive = "mix:exposure=0.25+marginal=0.75";
    expect(payoffs({ incentive })).toEqual(expected.map((pay) => expect.closeTo(pay, 10)));
    expect(payoffs({ incentive, costs: [1, 1] })).toEqual(expected.map((pay) => expect.closeTo(pay - 1, 10)));
  });

  test("counts the worst-served user more, on the same budget", () => {
    const weighted = payoffs({ incentive: "exposure", payWeights: [1, 1, 3, 1] });
    expect(payoffs({ incentive: "mix:exposure=1+bonus=3@0.25" })).toEqual(
      weighted.map((pay) => expect.closeTo((pay * 4) / 6, 10)),
    );
  });

  test("keeps the budget with new content too", () => {
    const trial = drawContentTrial({ game: { ...lopsided, incentive: "marginal" } }, 0, 0);
    const today = trial.settle(trial.game());
    const paid = trial.game({ incentive: "mix:marginal=0.5+exposure=0.5" }).evaluate(today).payoffs;
    expect(total(paid)).toBeCloseTo(total(today.payoffs), 5);
  });

  test("is read from JSON or YAML, with today's way first", async () => {
    const text = "version: 1\ncurrent: exposure\nmix: { marginal: 1 }\nbonus: { users: 0.2, factor: 1.5 }\n";
    expect(await parsePolicy(text, "p.yaml")).toBe("mix:exposure=0+marginal=1+bonus=1.5@0.2");
    await expect(parsePolicy(text.replace("marginal: 1", "marginal: 60"), "p.yaml")).rejects.toThrow(
      "p.yaml: The share of marginal must be",
    );
  });

  test.each([
    ["mix:", "is not a mix"],
    ["mix:engagement=0.5+engagement=0.5", "is not a mix"],
    ["mix:engagement=0.5+marginal=0.2", "must add up to 1, not 0.7"],
    ["mix:engagement=0.5+nothing=0.5", '"nothing"'],
  ])("%s is refused", (incentive, message) => {
    expect(() => payoffs({ incentive })).toThrow(message);
  });
});

describe("an audit", () => {
  const ratings = sampleRatings();
  const quick = { k: [1], trials: 3, rounds: 10, catalogueSize: 30, sensitivity: false };

  test("shows the loss with new content beside the other, for a policy too", async () => {
    const result = await audit({ ratings }, { ...quick, incentives: ["engagement", "mix:engagement=0+marginal=1"] });
    const [engagement, marginal] = result.results.map(({ newContent }) => newContent);
    expect(marginal.lost).toBeLessThan(0.05);
    expect(engagement.lost).toBeGreaterThan(marginal.lost);
    expect(auditRows(result).rows[1].slice(0, 2)).toEqual(["1", "policy"]);
    expect(auditFindings(result).join(" ")).toMatch(/can make anything, .* users lose at least/);
    expect(auditReport(result)).toContain("<dt>Policy</dt><dd>marginal pay</dd>");
  });

  test("finds that a lone creator loses nothing there either", async () => {
    const { results } = await audit({ ratings }, { ...quick, creators: 1, incentives: ["engagement"] });
    expect(results[0].newContent.lost).toBeLessThan(0.001);
  });

  test("can do without", async () => {
    const result = await audit({ ratings }, { ...quick, newContent: false });
    expect(result.results[0].newContent).toBeNull();
    expect(auditRows(result).header).not.toContain("if new");
  });

  test("advises only what holds in both games", () => {
    const settings = (welfares) =>
      Object.entries(welfares).map(([incentive, welfare]) => ({
        k: 1,
        incentive,
        trials: [0, 0.01, 0.02].map((noise) => ({
          welfare: welfare + noise,
          bestRelevance: 0.5,
          optimumRelevance: 0.6,
        })),
      }));
    const advice = (catalogues, content) => {
      const verdict = judgePay(settings(catalogues), settings(content));
      return verdict.advice?.incentive ?? verdict.obstacle;
    };
    const catalogues = { today: 1, best: 1.1, next: 1.05 };
    expect(advice(catalogues, { today: 1, best: 1.01, next: 1.2 })).toBe("best");
    expect(advice(catalogues, { today: 1, best: 0.9, next: 1.2 })).toBe("next");
    expect(advice(catalogues, { today: 1, best: 0.9, next: 0.99 })).toBe("depends-on-content");
    expect(advice({ today: 1.1, other: 1 }, { today: 1, other: 1.1 })).toBe("depends-on-content");
  });
});
