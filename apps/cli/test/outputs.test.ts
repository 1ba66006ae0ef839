import { appendFileSync, cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { workspace } from "./run.js";

vi.setConfig({ testTimeout: 120_000 });

// Written by the first release, which left no receipts.
const released = fileURLToPath(new URL("fixtures/released-outputs", import.meta.url));
const spec = JSON.stringify({ version: 1, trials: 2, grid: { game: "game.json", rounds: 10 } });
const read = (...path) => readFileSync(join(...path), "utf8");
const visible = (folder) => readdirSync(folder).filter((name) => !name.startsWith("."));

const audit = "audit --rounds 5 --trials 2 --k 1 --dimensions 2 --threads 1 --out .";
const backtest = "backtest --controllers naive --out .";
const loop = "loop linear --controllers naive --days 5 --runs 2 --out .";
const sweep = "sweep s.json --out .";

const outputs = [
  [audit, "report.html"],
  [backtest, "report.html"],
  [loop, "report.html"],
  [sweep, "results.csv"],
  ["reproduce table-1 --out .", "table-1.yaml"],
  ["forecast --svg day.svg", "day.svg"],
  ["export game.json --out game.nfg", "game.nfg"],
  ["bench help --save run.json", "run.json"],
];

test.each(outputs)("%s leaves a user's own %s", async (line, name) => {
  const mine = "version: 1\nseed,trial,notes\n";
  const { folder, run } = workspace({ "s.json": spec, [name]: mine });
  const before = readdirSync(folder);
  const stderr = expect.stringContaining(`${name}: Counterplay did not write this`);
  expect(await run(line)).toMatchObject({ status: 2, stdout: "", stderr });
  expect([read(folder, name), readdirSync(folder)]).toEqual([mine, before]);
});

test.each(outputs)("%s replaces its own %s, until that is edited", async (line, name) => {
  const { folder, run } = workspace({ "s.json": spec });
  await run(line);
  const first = visible(folder);
  expect((await run(`${line} --seed 1`)).status).toBe(0);
  expect(visible(folder)).toEqual(first);

  appendFileSync(join(folder, name), "# mine\n");
  const stderr = expect.stringContaining(`${name}: this was changed`);
  expect(await run(line)).toMatchObject({ status: 2, stdout: "", stderr });
  expect(read(folder, name)).toMatch(/# mine\n$/);
});

test("the refusal comes before the work", async () => {
  const { run } = workspace({ "report.html": "mine" });
  expect((await run("audit missing.csv --out .")).stderr).toContain("report.html");
});

test("another command's report is kept, and never over another file", async () => {
  const { folder, run } = workspace({ "report-backtest.html": "mine" });
  await run(audit);
  const audited = read(folder, "report.html");
  expect((await run(backtest)).stderr).toContain("Kept the earlier report.html as report-audit.html");
  const backtested = read(folder, "report.html");
  for (const line of [loop, backtest, loop]) await run(line);
  expect(read(folder, "report-audit.html")).toBe(audited);
  expect(read(folder, "report-backtest.html")).toBe("mine");
  expect(read(folder, "report-backtest-2.html")).toBe(backtested);
  expect(visible(folder)).not.toContain("report-backtest-3.html");
});

test.each([
  ["sweep s.json --out sweep", ["sweep/results.csv", "sweep/report.html", "sweep/resolved-spec.json"]],
  ["loop linear --days 5 --runs 2 --out sweep", ["sweep/report.html"]],
  ["reproduce table-1 --out .", ["table-1.csv", "table-1.svg", "table-1.yaml"]],
  ["forecast --svg day.svg", ["day.svg"]],
  ["export game.json --out game.nfg", ["game.nfg"]],
  ["bench help --save run.json", ["run.json"]],
])("%s goes on over the first release's outputs, and keeps them with their edits", async (line, names) => {
  const { folder, run } = workspace({ "s.json": spec });
  cpSync(released, folder, { recursive: true });
  for (const name of names) appendFileSync(join(folder, name), "edited");
  expect(await run(line)).toMatchObject({ status: 0, stderr: expect.stringContaining("Kept the earlier") });
  for (const name of names) {
    expect(read(folder, name.replace(".", "-earlier."))).toBe(`${read(released, name)}edited`);
    expect(read(folder, name)).not.toMatch(/edited$/);
  }
});

test("an empty file is replaced, and a link is not", async () => {
  const { folder, run } = workspace({ "game.nfg": "" });
  expect((await run("export game.json --out game.nfg")).status).toBe(0);
  symlinkSync("game.json", join(folder, "report.html"));
  expect((await run(loop)).status).toBe(2);
});

test("a file that appears during the work stays, and so does the result", async () => {
  const plugin = `import { writeFileSync } from "node:fs";
    export const learners = { writer() {
      writeFileSync("report.html", "mine");
      return { act: () => 0, update() {}, strategy: () => [1] };
    } };`;
  const { folder, run } = workspace();
  writeFileSync(join(folder, "p.js"), plugin);
  const stderr = expect.stringContaining("The new output is in report-new.html");
  expect(await run(`${audit} --plugin p.js --learner writer`)).toMatchObject({ status: 2, stderr });
  expect(read(folder, "report.html")).toBe("mine");
  expect(read(folder, "report-new.html")).toContain("<svg");
});
