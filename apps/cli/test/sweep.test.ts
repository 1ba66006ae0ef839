import { readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { game, workspace } from "./run.js";

const timeout = 60_000;
const spec = (grid, trials = 3) => JSON.stringify({ version: 1, trials, grid });
const read = (...path) => readFileSync(join(...path), "utf8");
const journals = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".jsonl"))
    .map((name) => join(folder, name));

test("results are the same on any threads, after a kill, and from two runs at once", { timeout }, async () => {
  const grid = { population: "trend", creators: [5, 10], k: [1, 3], rounds: 20_000 };
  const { folder, run, start, json } = workspace({ "s.json": spec(grid, 10) });
  const killed = start("sweep s.json --out b --threads 1");
  await vi.waitFor(() => expect(read(journals(folder)[0])).toMatch(/\n.*\n/), { timeout, interval: 10 });
  killed.child.kill("SIGKILL");
  await killed.ended;
  const [journal] = journals(folder);
  truncateSync(journal, statSync(journal).size - 5);

  const [resumed] = await Promise.all([json("sweep s.json --out b --threads 2"), run("sweep s.json --out b")]);
  expect(resumed.reused).toBeGreaterThan(0);
  await run("sweep s.json --out a --threads 1");
  expect(read(folder, "a/results.csv").split("\n")).toHaveLength(42);
  expect(read(folder, "b/results.csv")).toBe(read(folder, "a/results.csv"));
});

test("a changed data file or seed reuses nothing", { timeout }, async () => {
  const { folder, json } = workspace({ "s.json": spec({ game: "game.json", rounds: 10 }) });
  await json("sweep s.json --out a");
  expect((await json("sweep s.json --out a")).reused).toBe(3);
  expect((await json("sweep s.json --out a --seed 1")).reused).toBe(0);
  writeFileSync(join(folder, "game.json"), JSON.stringify({ ...game, userWeights: [1, 2] }));
  expect((await json("sweep s.json --out a")).reused).toBe(0);
});

test("a failing job is reported and retried, and a changed plug-in reuses nothing", { timeout }, async () => {
  const plugin = `import { existsSync } from "node:fs";
    export const learners = { moody() {
      if (existsSync("broken")) throw new Error("<b>no</b>");
      return { act: () => 0, update() {}, strategy: () => [1, 0, 0] };
    } };`;
  const grid = { game: "game.json", learner: ["moody", "exp3"], rounds: 10 };
  const { folder, run, json } = workspace({ "s.json": spec(grid), "p.js": plugin, broken: "" });
  const line = "sweep s.json --out a --plugin p.js";
  expect(await run(line)).toMatchObject({ status: 1, stderr: expect.stringMatching(/learner moody.*trial 2: /) });
  expect(read(folder, "a/report.html")).not.toContain("<b>");
  rmSync(join(folder, "broken"));
  expect(await json(line)).toMatchObject({ reused: 3, failed: 0 });
  writeFileSync(join(folder, "p.js"), plugin.replace("=> 0", "=> 1"));
  expect((await json(line)).reused).toBe(0);
});
