import { audit, parsePolicy } from "@counterplay/creator-studies";
import { createRng, normal } from "@counterplay/rng";
import { describe, expect, test } from "vitest";
import { gainOverUsers } from "../src/gains.js";
import { design, designFindings, designFormula, designPolicyFile, designReport } from "../src/index.js";
import { payMoved } from "../src/pay-moved.js";
import { frontierOf } from "../src/search.js";

/** Seven users in ten share one taste, and the others have three, which creators are tempted to ignore. */
function market(users = 800) {
  const rng = createRng(0);
  const matrix = (rows, tasteOf) => ({
    rows,
    columns: 4,
    values: Float32Array.from(
      { length: 4 * rows },
      (_, at) => Number(at % 4 === tasteOf(at >> 2)) + normal(rng, 0, 0.4),
    ),
  });
  const embeddings = {
    users: matrix(users, (user) => Math.max(0, (user % 10) - 6)),
    items: matrix(40, (item) => item % 4),
  };
  return { embeddings, name: "<i>four tastes" };
}

const quick = { creators: 6, k: 4, trials: 4, rounds: 60, catalogueSize: 10, incentives: ["marginal", "exposure"] };

describe("where creators crowd", async () => {
  const result = await design(market(), { ...quick, maxMoved: 0.3 });

  test("marginal pay is mixed in, within the limit, and helps the worst-served most", () => {
    const { recommended, effects, frontier } = result;
    expect(recommended.mix.marginal).toBeGreaterThan(0);
    expect(recommended.gain.low).toBeGreaterThan(0.01);
    expect(recommended.payMoved).toBeLessThanOrEqual(0.3);
    expect(frontier).toContain(recommended);
    expect(frontier[0]).toMatchObject({ mix: { engagement: 1 }, payMoved: 0, gain: { mean: 0, low: 0, high: 0 } });
    expect(effects.worstFifth.mean).toBeGreaterThan(recommended.gain.mean);
  });

  test("every policy pays out one budget", () => {
    for (const when of ["today", "onTheDay", "settled"]) {
      expect(result.effects.creators.reduce((sum, creator) => sum + creator[when], 0)).toBeCloseTo(1, 9);
    }
  });

  test("the policy file names the recommendation, and an audit takes it", async () => {
    const name = await parsePolicy(designPolicyFile(result), "policy.json");
    expect(name).toBe(result.recommended.name);
    const { results } = await audit(market(), {
      creators: 6,
      k: [4],
      trials: 3,
      rounds: 5,
      incentives: ["engagement", name],
      sensitivity: false,
    });
    expect(results[1].newContent.lost).toBeLessThan(results[0].newContent.lost);
  });

  test("the report has the formula and the map, and keeps names as text", () => {
    const report = designReport(result);
    expect(report).toContain("marginal points");
    expect(report).toContain("under the policy");
    expect(report).not.toMatch(/<i>|NaN|undefined/);
  });

  test("an eighth of today's pay gives the same design", async () => {
    const scaled = (factor) => ({ pay: ({ engagement }, pay) => pay.set(engagement.map((each) => factor * each)) });
    const [whole, eighth] = await Promise.all(
      [1, 1 / 8].map((factor) => design(market(100), { ...quick, trials: 2, current: scaled(factor) })),
    );
    expect(eighth.frontier).toEqual(whole.frontier);
  });
});

test.each([{ current: "marginal", incentives: ["engagement", "exposure"] }, { maxMoved: 0 }])(
  "with %j, no change is recommended",
  async (options) => {
    const result = await design(market(), { ...quick, ...options });
    const today = options.current ?? "engagement";
    expect(result).toMatchObject({ recommended: null, effects: null });
    expect(designFindings(result)[0]).toMatch(`Keep ${today} pay.`);
    expect(designFormula(result)).toEqual([`Keep ${today} pay as it is.`]);
    expect(await parsePolicy(designPolicyFile(result))).toBe(`mix:${today}=1`);
    expect(designReport(result)).toContain("No change is recommended");
  },
);

test("pay moved is half the sum of the changes in shares", () => {
  const starts = [{ shares: [{ old: [0.5, 0.3, 0.2], other: [0.1, 0.3, 0.6] }] }];
  expect(payMoved({ current: "old", mix: { old: 0.75, other: 0.25 } }, starts)).toBeCloseTo(0.1, 12);
});

test("the frontier drops what moves more for no real gain", () => {
  const points = [
    [0.01, -0.01],
    [0.02, 0.02],
    [0.03, 0.0205],
    [0.04, 0.01],
    [0.05, 0.03],
  ];
  const candidates = points.map(([moved, gain]) => ({
    payMoved: moved,
    gains: [gain, gain],
    policy: { current: "a", mix: { b: 1 } },
  }));
  expect(frontierOf(candidates.toReversed()).map((point) => point.payMoved)).toEqual([0.02, 0.05]);
});

test("trials that agree do not hide the chance in the users", () => {
  const trials = (users) => [users, users].map((each) => Float64Array.from(each));
  // The differences 0 and 2 have a standard error of 1, and Student's t for one degree of freedom is 12.706.
  expect(gainOverUsers(trials([1, 1]), trials([1, 3]))).toEqual({
    mean: 1,
    low: expect.closeTo(-11.706, 3),
    high: expect.closeTo(13.706, 3),
  });
});

test.each([
  [{ maxMoved: 10 }, "maxMoved must be"],
  [{ creators: 101 }, "creators must be"],
  [{ trials: 1 }, "trials must be"],
  [{ current: "nothing" }, '"nothing"'],
  [{ current: "mix:engagement=1" }, "cannot be mixed again"],
  [{ learner: "exp3" }, "local-search"],
  [{ maxmoved: 0.1 }, "Did you mean maxMoved?"],
])("%j is refused", async (options, message) => {
  await expect(design(market(), options)).rejects.toThrow(message);
});

test("so are too few users", async () => {
  await expect(design(market(20))).rejects.toThrow("at least 40 users");
});
