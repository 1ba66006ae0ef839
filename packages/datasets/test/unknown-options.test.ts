import { createRng } from "@counterplay/rng";
import { expect, test } from "vitest";
import * as portable from "../src/index.js";
import * as node from "../src/node/index.js";

const library = { ...portable, ...node };
const bytes = new Uint8Array();
const rng = createRng(0);

test.each([
  ["clusterPopulation", [rng]],
  ["downloadDataset", ["no such set"]],
  ["factorise", [{}, rng]],
  ["heldOutError", [{}, rng]],
  ["parseCounts", [bytes]],
  ["parseMatrix", [bytes]],
  ["parseMoments", [bytes]],
  ["parseRatings", [bytes]],
  ["parseReadings", [bytes]],
  ["planCounts", [bytes]],
  ["planMatrix", [bytes]],
  ["planRatings", [bytes]],
  ["splitCounts", [bytes]],
  ["predictedRelevance", [{}]],
  ["previewTable", [bytes]],
  ["readCounts", ["absent.csv"]],
  ["readMatrix", ["absent.csv"]],
  ["readRatings", ["absent.csv"]],
  ["trendPopulation", [rng]],
])("%s refuses an unknown key", async (name, before) => {
  await expect(async () => library[name](...before, { colour: 1 })).rejects.toThrow(`${name} has no option "colour"`);
});
