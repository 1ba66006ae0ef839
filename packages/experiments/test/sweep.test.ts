import { sampleRatings } from "@counterplay/datasets";
import { describe, expect, test } from "vitest";
import { audit, batchTask, compareInLoop, parseGame, parseSweep, runInline, simulate, sweep } from "../src/index.js";
import { estimate } from "../src/sweep/summary.js";

const spec = (grid, rest = {}) => ({ version: 1, trials: 2, grid, ...rest });
const rowsOf = async (...inputs) => (await sweep(spec(...inputs))).rows;
const small = { population: "clusters", creators: 4, k: 2, rounds: 100 };

describe("results", { timeout: 60_000 }, () => {
  test("exact PoA at K = 1 with two creators is the closed form", async () => {
    // Both chase the 80 users: half of them is more than the other 20.
    const game = {
      relevance: [
        [1, 0],
        [0, 1],
      ],
      userWeights: [80, 20],
      creators: 2,
      k: 3,
      beta: 0.1,
    };
    const { rows } = await sweep(spec({ game: "g", k: 1, measures: ["poa"] }), { sources: { game: () => game } });
    expect(rows[0].metrics.poa).toBeCloseTo(100 / 80, 9);
    expect(rows[0].metrics.bound).toBe(2);
  });

  test("an .nfg game has no users and no bound", async () => {
    const game = () => parseGame('NFG 1 R "" { "a" "b" } { 2 2 } 3 3 4 0 0 4 1 1');
    const { rows } = await sweep(spec({ game: "g", measures: ["poa", "pota", "regret"] }), { sources: { game } });
    expect(rows[0].metrics).toMatchObject({ optimumPerUser: 6, poa: expect.closeTo(3, 9), bound: null });
  });

  test("a trial on ratings is the audit's trial", async () => {
    const terms = { creators: 3, catalogueSize: 20, rounds: 50, dimensions: 4, minRatings: 60 };
    const rows = await rowsOf({ population: "sample", k: 3, ...terms, measures: ["pota", "genres"] });
    const options = { ...terms, k: [3], incentives: ["engagement"], trials: 2 };
    const [{ trials, genres }] = (await audit({ ratings: sampleRatings() }, options)).results;
    expect(rows.map(({ metrics }) => metrics.welfarePerUser)).toEqual(trials.map(({ welfare }) => welfare));
    expect(rows.map(({ metrics }) => metrics.optimumPerUser)).toEqual(trials.map(({ optimum }) => optimum));
    const column = `optimum:${genres[0].name}`;
    expect((rows[0].metrics[column] + rows[1].metrics[column]) / 2).toBeCloseTo(genres[0].atOptimum, 12);
  });

  test("so is a trial on implicit feedback with real creators, or on embeddings", async () => {
    const sample = sampleRatings();
    const creators = { names: [..."abc"], of: Int32Array.from(sample.itemIds, (_, item) => item % 3) };
    const matrix = (path) => ({
      rows: 9,
      columns: 2,
      values: Float64Array.from({ length: 18 }, (_, at) => Math.sin(at * path.length)),
    });
    const ratings = (_, { creatorColumn }) => ({ ...sample, creators: creatorColumn && creators });
    const terms = { rounds: 50, catalogueSize: 5 };
    const feedback = { implicit: true, dimensions: 4, minRatings: 10 };
    for (const [grid, source, options] of [
      [{ ratings: "r", creatorColumn: "studio", ...feedback }, { ratings: { ...sample, creators } }, feedback],
      [{ userVectors: "U", itemVectors: "VV" }, { embeddings: { users: matrix("U"), items: matrix("VV") } }, {}],
    ]) {
      const { rows } = await sweep(spec({ ...grid, ...terms }), { sources: { ratings, matrix } });
      const { results } = await audit(source, { ...options, ...terms, k: [5], trials: 2, sensitivity: false });
      expect(rows.map(({ metrics }) => metrics.welfarePerUser)).toEqual(
        results[0].trials.map(({ welfare }) => welfare),
      );
    }
  });

  test("a trial of a game file is the simulation's trial", async () => {
    const relevance = Array.from({ length: 30 }, (_, item) =>
      [1, 2, 3, 4, 5].map((user) => Math.sin(item * user) ** 2),
    );
    const game = { k: 2, beta: 0.1, creators: 8, relevance };
    const { rows } = await sweep(spec({ game: "g", rounds: 300 }, { seed: 1 }), { sources: { game: () => game } });
    const { trials, optimum } = await simulate(game, { rounds: 300, trials: 2, seed: 1 });
    expect(rows.map(({ metrics }) => metrics.welfarePerUser)).toEqual(
      trials.map(({ averageWelfare }) => averageWelfare / 5),
    );
    expect(rows[0].metrics.optimumPerUser).toBe(optimum.welfare / 5);
  });

  test("a trial of a scenario is the loop's run", async () => {
    const rows = await rowsOf(
      { scenario: "linear", beta: -1, controller: ["kalman", "naive"], days: 20 },
      { trials: 1 },
    );
    const loop = await compareInLoop(
      { scenario: "linear", beta: -1 },
      { controllers: ["kalman", "naive"], days: 20, runs: 1 },
    );
    expect(rows.map(({ metrics }) => metrics.mse)).toEqual(loop.controllers.map(({ mse }) => mse));
  });

  test("adding values, trials or grids leaves other rows alone", async () => {
    const wide = { ...small, creators: [3, 4], k: [1, 2], incentive: ["exposure", "engagement"] };
    const many = await rowsOf([{ scenario: "flapping", days: 5 }, wide], { trials: 3 });
    expect(many).toEqual(expect.arrayContaining(await rowsOf(small)));
    expect(await rowsOf(small, { seed: 1 })).not.toEqual(await rowsOf(small));
  });

  test("neither the order of jobs nor short batches change a result", async () => {
    const grid = {
      ...small,
      population: "trend",
      k: [1, 3],
      noise: ["gumbel", "gaussian"],
      incentive: ["backward", "exposure"],
    };
    const whole = spec({ ...grid, measures: ["pota", "poa", "regret"] });
    const run = async ({ jobs }, inputs) => {
      // A job on another market first, so that nothing is shared.
      const other = { ...jobs[0], seed: 99 };
      await runInline(batchTask, { batch: { jobs: [other], inputs: [] }, inputs });
      return runInline(batchTask, { batch: JSON.parse(JSON.stringify({ jobs: [jobs[0]], inputs: [] })), inputs });
    };
    expect(await sweep(whole, { executor: { concurrency: 3, run } })).toEqual(await sweep(whole));
  });

  test("skips cells, and does not repeat one for a key that does not apply to it", async () => {
    const grid = { ...small, population: ["clusters", "trend"], delta: [0.1, 0.2], k: [4, 5] };
    const rows = await rowsOf(grid, { trials: 1, skip: ["k > creators", "population == trend and delta <= 0.1"] });
    expect(rows.map(({ parameters: { population, delta, k } }) => [population, delta, k])).toEqual([
      ["clusters", undefined, 4],
      ["trend", 0.2, 4],
    ]);
  });

  test("a learner's option is left off the learners that lack it", async () => {
    const rows = await rowsOf({ ...small, learner: ["exp3", "uniform"], exploration: [0.1, 0.2] }, { trials: 1 });
    expect(rows.map(({ parameters }) => parameters.exploration)).toEqual([0.1, 0.2, undefined]);
  });

  test("the interval is Student's", () => {
    // t(0.975, 2) = 4.302653, from tables.
    expect(estimate([1, 2, 3]).high).toBeCloseTo(2 + 4.302653 / Math.sqrt(3), 5);
    expect(estimate([1])).toMatchObject({ mean: 1, low: null });
  });
});

test.each([
  ["grid: { population: clusters, kk: 1 }", /"kk" is not a key/],
  ["grid: { population: clusters, k: [1, 0] }", /k\[1\] is 0, but k must be the list length/],
  ["grid:\n  population: clusters\n  k: 1, 2", /square brackets/],
  ["grid: { population: clusters, k: [1, 1] }", /k lists 1 twice/],
  ["grid: { k: 1 }", /needs one of/],
  ["grid: { population: clusters, delta: 0.5 }", /delta changes nothing/],
  ["grid: [{ population: trend }, { population: trend, learner: [exp3, nope] }]", /grid 2: learner must be/],
  ["grid: { population: trend, incentive: 'blended:2' }", /share/],
  ["grid: { population: trend, measures: [genres] }", /genres needs/],
  ["grid: { population: sample, threshold: 9 }", /threshold must be/],
  ["grid: { scenario: cafeteria, share: [0.5, 7] }", /share/],
  ["grid: { scenario: cafeteria, controller: nope }", /controller/],
  ["grid: { scenario: congestion, costs: &a [*a] }", /too large/],
  ["grid: { population: trend }\nskip: k > creatorz", /skip names "creatorz"/],
  ["grid: { population: trend }\nskip: k = 1", /skip cannot read/],
  ["grid: { population: trend }\nskip: k > 0", /every cell/],
  ["grid: { population: trend }\ntrials: 3000000", /limit of 2,000,000/],
])("refuses %j before any work", async (text, message) => {
  const run = () => expect.unreachable();
  await expect(parseSweep(`version: 1\n${text}`).then((parsed) => sweep(parsed, { run }))).rejects.toThrow(message);
});
