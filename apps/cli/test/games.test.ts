import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { game, workspace } from "./run.js";

// Talking is dominant, so every equilibrium pays 1 each, against 3 each at the optimum.
const dilemma = 'NFG 1 R "" { "Ann" "Zoë\x1B[31m" } { { "stay" "talk" } { "stay" "talk" } }\r\n3 3 5 0 0 5 1 1\r\n';
const files = { "d.nfg": `\uFEFF${dilemma}` };

test("evaluate, optimum and simulate take a .nfg file", async () => {
  const { json } = workspace(files);
  expect(await json("evaluate d.nfg --profile 1,0")).toEqual({ utilities: [5, 0], welfare: 5 });
  expect(await json("optimum d.nfg")).toEqual({ welfare: 6, profile: [0, 0], upperBound: 6, exact: true });
  const play = await json("simulate d.nfg --regret");
  expect(play).toMatchObject({ bound: null, regretBound: null, welfarePerUser: null });
  expect(play.averageWelfare).toBeLessThan(3);
});

test.each(["", " --concept ce", " --solver js", " --threads 2 --seed 4"])("poa%s solves the dilemma", async (flags) => {
  expect(await workspace(files).json(`poa d.nfg --best${flags}`)).toMatchObject({
    optimum: { welfare: 6, exact: true },
    worst: { welfare: expect.closeTo(2, 7), support: [{ profile: [1, 1] }], gap: expect.closeTo(0, 7) },
    best: { welfare: expect.closeTo(2, 7) },
    poa: expect.closeTo(3, 7),
    bound: null,
  });
});

test("poa's table has names, and no control characters", async () => {
  const { stdout } = await workspace(files).run("poa d.nfg");
  expect(stdout).toMatch(/"talk".*price of anarchy +3\n/s);
  expect(stdout).not.toContain("\x1B");
});

test("a solve that runs out of time gets one message and status 1", async () => {
  expect(await workspace(files).run("poa d.nfg --time-limit 1e-9")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^error: .*time limit.*\n$/),
  });
});

test("export writes the same text to a file and to standard output, with the game's payoffs", async () => {
  const { run, json, folder } = workspace();
  expect(await run("export game.json --out out/g.nfg")).toMatchObject({ status: 0, stderr: "" });
  expect(readFileSync(join(folder, "out/g.nfg"), "utf8")).toBe((await run("export game.json")).stdout);
  const { utilities } = await json("evaluate game.json --profile 0,2,1");
  expect((await json("evaluate out/g.nfg --profile 0,2,1")).utilities).toEqual(utilities);
});

test("export says when total payoff is not the users' welfare", async () => {
  const { run } = workspace({ "e.json": JSON.stringify({ ...game, incentive: "exposure" }) });
  expect((await run("export e.json")).stderr).toContain("not the users' welfare");
});

test.each([
  ["export huge.json --out g.nfg", "too many"],
  ["export game.json --out game.json", "ends in .nfg"],
  ["export d.nfg --out ./d.nfg", "would replace"],
  ["poa cut.nfg", "cut.nfg, line 2"],
  ["poa huge.json", "simulate"],
  ["poa d.nfg --concept strong", "cce, ce, nash, pure"],
  ["poa d.nfg --time-limit 0", "timeLimit"],
])("%s gets one message and status 2", async (line, message) => {
  const creators = Array.from({ length: 60 }, (_, creator) => [creator % 2, 2]);
  const huge = JSON.stringify({ ...game, creators });
  const { run, folder } = workspace({ ...files, "huge.json": huge, "cut.nfg": dilemma.slice(0, -4) });
  const { status, stdout, stderr } = await run(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(message);
  expect(readdirSync(folder)).toHaveLength(4);
});

test.skipIf(process.platform === "win32")("Ctrl-C ends a long poa at once, with no result and no error", async () => {
  const relevance = Array.from({ length: 300 }, (_, item) =>
    Array.from({ length: 300 }, (_, user) => +(item === user)),
  );
  const userWeights = relevance.map((_, user) => 1 + user);
  const long = JSON.stringify({ ...game, relevance, userWeights, creators: 300 });
  const asTerminal = ["--import", "data:text/javascript,process.stderr.isTTY=true"];
  const { child, output, ended } = workspace({ "long.json": long }).start("poa long.json", asTerminal);
  await vi.waitUntil(() => output.stderr.includes("…"), { timeout: 40_000 });
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ stdout: "", stderr: expect.not.stringContaining("error") });
  expect(child.signalCode).toBe("SIGINT");
});
