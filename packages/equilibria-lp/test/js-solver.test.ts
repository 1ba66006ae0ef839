import { readFileSync } from "node:fs";
import { parseNfg } from "@counterplay/finite-game";
import { expect, test } from "vitest";
import { worstEquilibrium } from "../src/index.js";

test("the js solver agrees with HiGHS on a 12 × 12 game of zeros and ones", async () => {
  const game = parseNfg(readFileSync(new URL("cases/js-solver-12x12.nfg", import.meta.url), "utf8"));
  const [ours, theirs] = await Promise.all(
    ["js", "highs"].map((solver) => worstEquilibrium(game, { concept: "ce", solver })),
  );
  expect(ours.welfare).toBeCloseTo(theirs.welfare, 7);
});
