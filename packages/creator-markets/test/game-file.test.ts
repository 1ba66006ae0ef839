import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { buildGame, parseGame } from "../src/game-file/index.js";
import { readGame } from "../src/node/read-game.js";

const game = {
  version: 1,
  k: 2,
  beta: 0.5,
  relevance: [
    [0.9, 0.1],
    [0.4, 0.7],
  ],
  creators: 3,
};
const yaml = "# A game\nversion: 1\nk: 2\nbeta: 5e-1\nrelevance:\n  - [0.9, .1]\n  - [0.4, 0.7]\ncreators: 3\n";
const matrix = { rows: 2, columns: 2, values: Float64Array.of(0.9, 0.1, 0.4, 0.7) };

test.each([
  ["g.json", JSON.stringify(game, null, 2)],
  ["g.yaml", yaml],
  ["g.YML", JSON.stringify(game)],
  [undefined, JSON.stringify(game)],
  [undefined, yaml],
])("%s reads the same clean, or with a byte-order mark and CRLF", async (file, text) => {
  const expected = { file, k: 2, beta: 0.5, relevance: matrix, creators: 3 };
  expect(await parseGame(text, { file })).toEqual(expected);
  expect(await parseGame(`\uFEFF${text.replaceAll("\n", "\r\n")}`, { file })).toEqual(expected);
});

test("an inline matrix keeps its numbers in order", async () => {
  const row = (length) =>
    fc.array(fc.double({ min: 1e-300, max: 1, noNaN: true }), { minLength: length, maxLength: length });
  const lists = fc.integer({ min: 1, max: 5 }).chain((columns) => fc.array(row(columns), { minLength: 1 }));
  await fc.assert(
    fc.asyncProperty(lists, fc.constantFrom("g.json", "g.yaml"), async (relevance, file) => {
      const parsed = await parseGame(JSON.stringify({ ...game, relevance }), { file });
      const values = Float64Array.from(relevance.flat());
      expect(parsed.relevance).toEqual({ rows: relevance.length, columns: relevance[0].length, values });
    }),
  );
});

test.each([
  [{ beta: undefined, Beta: 1 }, '"Beta" is not a key'],
  [{ k: undefined }, "the key k is missing"],
  [{ k: 1.5 }, "k must be the list length, a whole number of 1 or more, not 1.5"],
  [{ beta: "0,5" }, 'not the text "0,5"'],
  [{ version: 2 }, "version must be 1, not 2"],
  [{ creators: 0 }, "creators must be a count"],
  [{ creators: [[0], [1, -1]] }, "creators[1][1] is -1"],
  [{ creators: [0, 1] }, "creators[0] is 0"],
  [{ creators: [[0], [2]] }, "creators"],
  [{ userWeights: [1, null] }, "userWeights[1] is empty"],
  [{ userWeights: [1] }, "userWeights"],
  [{ incentive: "fame" }, "incentive must be one of"],
  [{ relevance: [] }, "relevance"],
  [{ relevance: [1, 0] }, "relevance[0] is 1"],
  [{ relevance: [[1, 0], [1]] }, "relevance[1] has length 1"],
  [{ relevance: [[1, "0"]] }, "relevance[0][1] must be a number"],
  [{ relevance: "m.npy" }, "no files can be read here"],
])("%j is refused by file and key", async (change, message) => {
  const error = await parseGame(JSON.stringify({ ...game, ...change }), { file: "g.json" })
    .then(buildGame)
    .catch((e) => e);
  expect(error).toMatchObject({ name: "InputError", message: expect.stringContaining(message) });
  expect(error.message).toMatch(/^g\.json: /);
});

test.each([
  ["g.json", '{\n"k": [1,\n2,]\n}', "g.json, line 3: not valid JSON"],
  ["g.json", '{\n"beta": NaN}', 'g.json, line 2: not valid JSON at "NaN}"'],
  ["g.json", "", "g.json, line 1: not valid JSON"],
  ["g.json", "[1]", "this one is a list"],
  ["g.yaml", "k: 1\nk: 2\n", "g.yaml, line 2: not valid YAML"],
  ["g.yaml", "", "this one is empty"],
])("%s holding %j is refused", async (file, text, message) => {
  await expect(parseGame(text, { file })).rejects.toThrow(message);
});

test("a matrix path is relative to the game file", async () => {
  const folder = mkdtempSync(join(tmpdir(), "counterplay-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "g.json");
  writeFileSync(file, JSON.stringify({ ...game, relevance: "data/m.csv" }));
  await expect(readGame(file)).rejects.toThrow(/g\.json: relevance: .*m\.csv/);
  mkdirSync(join(folder, "data"));
  writeFileSync(join(folder, "data/m.csv"), "0.9,0.1\n0.4,0.7\n");
  expect((await readGame(file)).relevance).toEqual(matrix);
});
