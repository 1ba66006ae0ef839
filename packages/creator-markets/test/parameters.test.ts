import { learners } from "@counterplay/no-regret-learners";
import { incentiveNames, noiseNames } from "@counterplay/topk-game";
import { expect, test } from "vitest";
import { checkParameter, parameters } from "../src/parameters.js";

test("the table, which loads no other package, lists the names that those packages have", () => {
  expect(parameters.learner.builtIn).toEqual(Object.keys(learners));
  expect(parameters.incentive.builtIn).toEqual(incentiveNames);
  expect(parameters.noise.choices).toEqual(noiseNames);
});

test("a value outside the limits is refused under the parameter's name, and none gives the default", () => {
  expect(checkParameter("catalogueSize", undefined)).toBe(500);
  expect(() => checkParameter("beta", -1)).toThrow(expect.objectContaining({ option: "beta" }));
  expect(() => checkParameter("k", 1.5)).toThrow("k must be a whole number from 1 to 10000");
});
