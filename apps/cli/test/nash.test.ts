import { expect, test } from "vitest";
import { workspace } from "./run.js";

const files = {
  // Battle of the sexes: each goes to her own favourite with probability 2/3, and gets 2/3.
  "b.nfg": 'NFG 1 R "" { "Ann" "Bo" } { { "opera" "match" } { "opera" "match" } } 2 1 0 0 0 0 1 2',
  "pennies.nfg": 'NFG 1 R "" { "a" "b" } { 2 2 } 1 0 0 1 0 1 1 0',
};

test("nash lists every equilibrium of two players", async () => {
  const { json, run } = workspace(files);
  const { equilibria, complete } = await json("nash b.nfg");
  expect({ complete, welfare: equilibria.map(({ welfare }) => welfare) }).toEqual({
    complete: true,
    welfare: [3, 3, expect.closeTo(4 / 3, 9)],
  });
  expect((await run("nash b.nfg")).stdout).toMatch(
    /Ann +0.666667 +0.667 × "opera", 0.333 × "match".*has 3 extreme equilibria/s,
  );
  expect(await json("nash pennies.nfg --pure")).toMatchObject({ equilibria: [], complete: true });
});

test("starts find pure equilibria, and do not claim to find all", async () => {
  const { json } = workspace(files);
  expect(await json("nash b.nfg --pure --starts 20")).toMatchObject({
    equilibria: { length: 2 },
    complete: false,
    method: "starts",
  });
});

test("poa sets them beside the optimum, and says when the list is not complete", async () => {
  const { json, run } = workspace(files);
  expect((await json("poa b.nfg --concept nash")).poa).toBeCloseTo(9 / 4, 9);
  expect(await json("poa b.nfg --concept pure --best")).toMatchObject({ poa: 1, best: { welfare: 3 }, complete: true });
  expect((await run("poa pennies.nfg --concept pure")).stdout).toContain("there is no such equilibrium");
  expect((await run("poa game.json --concept nash")).stdout).toMatch(/price of anarchy +at least 1/);
});
