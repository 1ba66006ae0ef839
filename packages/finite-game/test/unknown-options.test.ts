import { createRng } from "@counterplay/rng";
import { expect, test } from "vitest";
import * as entry from "../src/index.js";

const library = { ...entry };

const game = library.tableGame(library.classicGames.chicken);

test.each([
  ["annealingSearch", [game, createRng(0)]],
  ["bestResponseSearch", [game, createRng(0)]],
  ["findOptimum", [game, createRng(0)]],
  ["formatNfg", [game]],
  ["functionGame", []],
  ["parseNfg", [library.formatNfg(game)]],
  ["pureNashEquilibria", [game]],
  ["tableGame", []],
])("%s refuses an unknown key", (name, before) => {
  expect(() => library[name](...before, { colour: 1 })).toThrow(`${name} has no option "colour"`);
});
