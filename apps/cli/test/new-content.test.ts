import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "./run.js";

const files = {
  "new.yaml": "version: 1\nk: 1\nbeta: 0\ntastes: users.csv\ncreators: 2\nuserWeights: [9, 1]\n",
  "users.csv": "1,0\n0,1\n",
  "at.csv": "2,0\n3,4\n",
  "rule.js": "export const contentLearners = { middle: () => ({ step: () => [1, 1] }) };",
};

test("a game with tastes is evaluated at positions, and played by a plug-in's rule", async () => {
  const { json, run } = workspace(files);
  // The cosines are 1 for the nine, and 0.8 for the one.
  expect(await json("evaluate new.yaml --positions at.csv")).toEqual({
    utilities: [9, expect.closeTo(0.8)],
    welfare: expect.closeTo(9.8),
  });
  const played = await json("simulate new.yaml --plugin rule.js --learner middle --rounds 2 --trials 2");
  expect(played).toMatchObject({
    finalWelfare: expect.closeTo(10 * Math.SQRT1_2),
    optimum: { welfare: expect.closeTo(10) },
  });
  expect((await run("evaluate new.yaml")).stderr).toContain("takes --positions");
  expect((await run("poa new.yaml")).stderr).toContain("new.yaml: with tastes, creators have no list of items");
});

test("a design writes a policy that the other commands take", async () => {
  const { json, folder } = workspace({
    ...files,
    "s.yaml": "version: 1\ntrials: 1\ngrid: { game: game.json, rounds: 5, incentive: out/policy.json }",
  });
  const design = await json(
    "design --creators 4 --trials 2 --rounds 5 --dimensions 4 --incentives marginal --max-moved 0.5 --out out",
  );
  const { name, mix } = design.recommended ?? design.frontier[0];
  expect(JSON.parse(readFileSync(join(folder, "out/policy.json"), "utf8")).mix).toEqual(mix);
  for (const command of ["simulate new.yaml --rounds 5", "evaluate game.json --profile 0,1,2"]) {
    expect(await json(`${command} --incentive out/policy.json`)).toEqual(await json(`${command} --incentive ${name}`));
  }
  const audit = await json(
    "audit --incentives engagement,out/policy.json --k 1 --trials 1 --rounds 1 --dimensions 4 --no-sensitivity",
  );
  expect(audit.settings.incentives).toEqual(["engagement", name]);
  expect((await json("sweep s.yaml")).cells[0].parameters.incentive).toBe(name);
});
