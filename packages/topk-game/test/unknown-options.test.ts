import { expect, test } from "vitest";
import * as entry from "../src/index.js";

const library = { ...entry };

const { createMarket, crowdingGame, topKGame } = library;
const market = {
  relevance: [
    [1, 0],
    [0, 1],
  ],
  creators: 2,
};
const rules = { k: 1, beta: 0.1 };

test("a misspelt key is refused, in place of another game's numbers", () => {
  expect(() => topKGame({ ...market, ...rules, weights: [3, 1], incentives: "exposure" })).toThrow(
    'topKGame has no option "weights". Did you mean userWeights or payWeights?',
  );
  expect(() => createMarket(market).game({ ...rules, incentives: "exposure" })).toThrow("Did you mean incentive?");
  expect(() => createMarket({ ...market, ...rules })).toThrow('createMarket has no option "k".');
});

test.each([
  "checkMarketSize",
  "checkRules",
  "crowdingGame",
  "exposureGame",
  "exposureTrap",
  "facilityLocation",
  "limitedAttraction",
  "noiseFloor",
  "poaLowerBound",
  "potaBound",
])("%s refuses an unknown key", (name) => {
  expect(() => library[name]({ colour: 1 })).toThrow('has no option "colour"');
});

test("a game file, a population and checked rules may be spread in", () => {
  expect(topKGame({ version: 1, file: "game.json", ...crowdingGame({ creators: 3, ...rules }) }).k).toBe(1);
  expect(createMarket({ ...market, itemNames: ["a", "b"] }).game(library.checkRules(rules)).beta).toBe(0.1);
});
