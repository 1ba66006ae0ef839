import { sampleRatings } from "@counterplay/datasets";
import { pureNashEquilibria } from "@counterplay/finite-game";
import { settle } from "@counterplay/no-regret-learners";
import { createRng } from "@counterplay/rng";
import { topKGame } from "@counterplay/topk-game";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { games, obviousOutcome, playedRows } from "../../topk-game/test/obvious.js";
import { audit, auditFindings, auditReport, auditRows } from "../src/audit/index.js";

const ratings = sampleRatings();
const quick = { creators: 5, catalogueSize: 40, rounds: 150, trials: 3, dimensions: 8, sensitivity: false };

const matrix = (rows) => ({ rows: rows.length, columns: rows[0].length, values: Float64Array.from(rows.flat()) });
/** Groups of users of these sizes. Each rates its own item 5, and the others 1. */
const niches = (...sizes) => ({
  users: matrix(sizes.flatMap((size, taste) => Array(size).fill(sizes.map((_, item) => Number(item === taste))))),
  items: matrix(sizes.map((_, item) => sizes.map((_, taste) => (item === taste ? 5 : 1)))),
});
const plain = { k: [1], beta: 0, rounds: 20, trials: 2 };
const text = (result) => auditFindings(result).join("\n");

test("no creator of a settled profile gains by any other item, in the obvious model", () => {
  fc.assert(
    fc.property(games({ creators: 4, items: 4, users: 12 }), ({ spec }) => {
      const game = topKGame(spec);
      const { pure, distribution } = settle(game, createRng(0), { rounds: 50 });
      fc.pre(pure);
      const [{ profile }] = distribution;
      const payOf = (creator, action) =>
        obviousOutcome(spec, playedRows(spec, profile.with(creator, action))).payoffs[creator];
      for (const [creator, actions] of game.actionCounts.entries()) {
        const best = Math.max(...Array.from({ length: actions }, (_, action) => payOf(creator, action)));
        expect(best - payOf(creator, profile[creator])).toBeLessThan(1e-8 * game.totalWeight * (1 + spec.beta));
      }
    }),
    { numRuns: 200 },
  );
});

describe("against closed forms", () => {
  test("two creators both chase eight users of ten, unless they are paid for what they add", async () => {
    const result = await audit({ embeddings: niches(8, 2) }, { ...plain, creators: 2 });
    const [engagement, , backward] = result.results.map(({ settled }) => settled);
    expect(engagement).toMatchObject({
      welfarePerUser: 0.8,
      gap: 0,
      cycling: 0,
      incomes: { topShare: 0.5, spread: 1 },
    });
    expect(engagement.lost.low).toBeCloseTo(0.2, 12);
    expect(engagement.fifths.map(({ settled }) => settled)).toEqual([1, 1, 1, 1, 0]);
    expect(backward).toMatchObject({ lost: { low: 0, high: 0 }, incomes: { topShare: 0.8, spread: 4 } });
    expect(result.advice).toMatchObject({
      incentive: "backward",
      over: "engagement",
      gain: { mean: expect.closeTo(0.25) },
    });
    expect(text(result)).toContain("Incomes are less even under backward rewarding");
    expect(result.variations.map(({ creators, lost }) => [creators, lost])).toContainEqual([1, 0]);
  });

  test("a lone creator under engagement pay loses nothing", async () => {
    const result = await audit({ ratings }, { ...quick, creators: 1, incentives: ["engagement"] });
    expect(result.results.map(({ settled }) => settled.lost)).toEqual(Array(3).fill({ low: 0, high: 0 }));
    expect(text(result)).toContain("A lone creator has no competitor.");
    expect(text(result) + auditReport(result)).not.toMatch(/\b1 creators/);
  });

  test("a game with no pure equilibrium ends, and says so", async () => {
    // Each item beats the next with two users of three, in a ring.
    const items = [0, 1, 2].map((item) => [0, 1, 2].map((user) => 2 + ((item + user) % 3)));
    const relevance = items.map((row) => row.map((rating) => (rating - 1) / 4));
    expect(pureNashEquilibria(topKGame({ relevance, creators: 2, k: 1, beta: 0, incentive: "exposure" }))).toEqual([]);
    const embeddings = { users: niches(1, 1, 1).users, items: matrix(items) };
    const result = await audit({ embeddings }, { ...plain, creators: 2, graded: true, incentives: ["exposure"] });
    expect(result.results[0].settled).toMatchObject({ cycling: 2, gap: expect.closeTo(0, 1) });
    expect(text(result)).toContain("In 2 of 2 runs, creators kept changing items and reached no pure equilibrium.");
  });
});

describe("one budget", () => {
  const times = (factor) => ({ pay: ({ engagement }, pay) => pay.set(engagement.map((each) => factor * each)) });

  test.each([false, true])("a multiple of an incentive gives its figures (graded: %s)", async (graded) => {
    const result = await audit(
      { ratings },
      { ...quick, graded, k: [3], incentives: ["engagement", times(1 / 8), times(1000)] },
    );
    const [whole, ...multiples] = result.results;
    for (const { settled, welfarePerUser } of multiples) {
      expect(settled.welfarePerUser).toBeCloseTo(whole.settled.welfarePerUser, 12);
      expect(settled.incomes.topShare).toBeCloseTo(whole.settled.incomes.topShare, 12);
      expect(welfarePerUser).toBeCloseTo(whole.welfarePerUser, 12);
    }
    expect(result.advice).toBeNull();
  });
});

describe("the sample", () => {
  test("shows a visible loss, borne by the hardest fifth, whatever the learner", async () => {
    const options = { k: [3], trials: 4, rounds: 50, sensitivity: false };
    const result = await audit({ ratings }, options);
    const { lost, fifths } = result.results[0].settled;
    expect(lost.low).toBeGreaterThan(0.05);
    expect(fifths[0].atOptimum - fifths[0].settled).toBeGreaterThan(0.25);
    expect(result.advice.incentive).toBe("backward");

    const random = await audit({ ratings }, { ...options, learner: "uniform" });
    expect(random.results.map(({ settled }) => settled)).toEqual(result.results.map(({ settled }) => settled));
    expect(random.advice).toEqual(result.advice);
    expect(text(random) + auditRows(random).header).not.toMatch(/learn/i);
  });

  test("is audited again with other thresholds and numbers of creators", async () => {
    const { variations } = await audit({ ratings }, { ...quick, sensitivity: true });
    expect(variations.map(({ threshold, creators }) => `${threshold} ${creators}`)).toEqual([
      "3.5 5",
      "4.5 5",
      "4 3",
      "4 10",
    ]);
  });

  test("compares marginal pay only where it differs from backward rewarding", async () => {
    const [binary, graded] = await Promise.all([false, true].map((graded) => audit({ ratings }, { ...quick, graded })));
    expect([binary, graded].map(({ settings }) => settings.incentives.includes("marginal"))).toEqual([false, true]);
  });
});

describe("markets that give no advice", () => {
  test("catalogues with nothing relevant have no loss to measure", async () => {
    const items = matrix(Array.from({ length: 2000 }, (_, item) => [item === 0 ? 5 : 1]));
    const result = await audit(
      { embeddings: { users: matrix([[1]]), items } },
      { creators: 2, catalogueSize: 2, rounds: 20 },
    );
    expect(result).toMatchObject({ advice: null, obstacle: "nothing-relevant" });
    expect(result.results.map(({ settled }) => settled.lost)).toEqual(Array(9).fill(null));
    expect(text(result)).toContain("no loss to measure");
    expect(text(result) + auditReport(result)).not.toMatch(/less welfare|NaN/);
  });

  test("nor do catalogues that hold something relevant only now and then", async () => {
    const items = matrix(Array.from({ length: 20 }, (_, item) => [item === 0 ? 5 : 1]));
    const result = await audit(
      { embeddings: { users: matrix([[1]]), items } },
      { creators: 2, catalogueSize: 2, rounds: 20 },
    );
    expect(result.results[0].optimumPerUser.low).toBeGreaterThan(0);
    expect(result.obstacle).toBe("nothing-relevant");
    expect(text(result)).toMatch(/In \d of 10 trials, next to nothing/);
  });

  test("predictions that lie off the scale are named as the cause", async () => {
    const items = matrix(Array.from({ length: 100 }, (_, item) => [item === 0 ? 2 : item / 50 - 1]));
    const result = await audit(
      { embeddings: { users: matrix([[1], [0.9]]), items } },
      { graded: true, scale: { min: 1, max: 5 }, rounds: 20 },
    );
    expect(result.advice).toBeNull();
    expect(text(result)).toContain("Set the scale to their range");
  });

  test("where everybody is served, pay cannot help", async () => {
    const result = await audit({ embeddings: niches(5, 5) }, { ...plain, creators: 4 });
    expect(result).toMatchObject({ advice: null, obstacle: "all-served" });
    expect(text(result)).toContain("competition costs users nothing.");
  });
});
