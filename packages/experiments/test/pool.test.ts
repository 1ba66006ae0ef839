import { createRequire } from "node:module";
import { defineTask } from "@counterplay/runner";
import { expect, onTestFinished, test } from "vitest";
import { arraySharer } from "../../runner/src/node/shared-arrays.js";

// Worker threads cannot load the sources, so the pool is tested as built, past the test runner's aliases.
const require = createRequire(import.meta.url);
const { registerPlugin, sweep } = require("../dist/index.js");
const { createPool, evaluateTask, simulate } = require("../dist/node.js");

const small = {
  k: 1,
  beta: 0.1,
  relevance: [
    [1, 0],
    [0, 1],
  ],
  creators: 2,
};
// Its matrix is large enough to go straight to the workers, in shared memory.
const values = Float64Array.from({ length: 20 * 1000 }, (_, index) => Math.sin(index) ** 2);
const large = { file: "g.json", k: 2, beta: 0.1, relevance: { rows: 20, columns: 1000, values }, creators: 3 };

function openPool(threads) {
  const pool = createPool({ threads });
  onTestFinished(() => pool.close());
  return pool;
}

test.each([
  ["large arrays", large, { trials: 3, rounds: 200, regret: true }],
  ["jobs that outgrow the calling thread", small, { trials: 3, rounds: 1_000_000 }],
])("threads change nothing with %s", async (_, game, options) => {
  expect(await simulate(game, options, openPool(2).run)).toEqual(await simulate(game, options));
});

test("progress flows back from workers", async () => {
  const heard = [];
  await simulate(large, { rounds: 20_000 }, openPool(2).run, (fraction) => heard.push(fraction));
  expect(heard[0]).toBeLessThan(1);
  expect(heard.at(-1)).toBeCloseTo(1, 9);
});

test("an InputError keeps its name and message across threads", async () => {
  const failing = simulate({ ...large, userWeights: [1] }, {}, openPool(2).run);
  await expect(failing).rejects.toMatchObject({ name: "InputError", message: expect.stringMatching(/^g.json: userW/) });
});

test("an array may change between batches", async () => {
  const { run } = openPool(2);
  const game = structuredClone(large);
  const batch = () => Promise.all([0, 1].map((item) => run(evaluateTask, { game, profile: [item, 2, 3] })));
  await batch();
  game.relevance.values.fill(0);
  expect((await batch())[0]).toEqual(evaluateTask.run({ game, profile: [0, 2, 3] }, () => {}));
});

test("a task that no module exports runs on the calling thread, however large its input", async () => {
  const { run } = openPool(2);
  const length = defineTask("length", (list) => list.length);
  expect(await Promise.all([run(length, values), run(length, values)])).toEqual([20_000, 20_000]);
});

test("a learner that only this thread has works on a pool, however long the job", async () => {
  const second = () => ({ act: () => 1, update() {} });
  registerPlugin({ learners: { second } }, "mine");
  const { run } = openPool(2);
  await simulate(large, { trials: 2, rounds: 5 }, run);
  for (const options of [
    { learner: "second" },
    { learner: second },
    { learner: "x", catalogue: { learners: { x: second } } },
  ]) {
    expect((await simulate(small, { ...options, trials: 2, rounds: 2_000_000 }, run)).averageWelfare).toBeCloseTo(1, 6);
  }
  const spec = (learner) => ({ version: 1, trials: 2, grid: { population: "clusters", learner, rounds: 100_000 } });
  const [named, given] = await Promise.all(["second", second].map((each) => sweep(spec(each), { run, threads: 2 })));
  expect(named.failures).toEqual([]);
  expect(given.rows.map(({ metrics }) => metrics)).toEqual(named.rows.map(({ metrics }) => metrics));
});

test("async tasks take turns on the calling thread, and one that fails stops no other", async () => {
  const { run } = openPool(1);
  const steps = [];
  const task = defineTask("async", async (job) => {
    steps.push(job);
    await new Promise((resolve) => setTimeout(resolve, 5));
    steps.push(job);
    if (job === 1) throw new Error("no");
    return job;
  });
  const settled = await Promise.allSettled([0, 1, 2].map((job) => run(task, job)));
  expect(settled.map(({ value }) => value)).toEqual([0, undefined, 2]);
  expect(steps).toEqual([0, 0, 1, 1, 2, 2]);
});

test("a closed pool takes no jobs", async () => {
  const pool = openPool(2);
  await pool.close();
  await expect(pool.run(evaluateTask, { game: small, profile: [0, 0] })).rejects.toThrow("closed");
});

test("a large array is copied to shared memory once", () => {
  const share = arraySharer();
  const view = values.subarray(7);
  const [first, second] = [share({ list: [{ view }], tiny: Uint8Array.of(1) }), share(view)];
  expect(first.list[0].view).toBe(second);
  expect(second.buffer).toBeInstanceOf(SharedArrayBuffer);
  expect([...second]).toEqual([...view]);
  expect(first.tiny.buffer).toBeInstanceOf(ArrayBuffer);
});
