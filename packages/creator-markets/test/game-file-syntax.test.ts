import { parseDocument } from "@counterplay/documents";
import { expect, test } from "vitest";
import { parseGame } from "../src/game-file/index.js";

test("a JSON key may come once in each object", async () => {
  await expect(parseDocument('{"k": 1,\r\n"a": {"k": 2},\r\n"\\u006b" : 3}')).rejects.toThrow(
    /line 3.*"k" is given twice/i,
  );
  const fine = { k: '"k": }', a: [{ k: 1 }, { k: "k" }] };
  expect(await parseDocument(JSON.stringify(fine))).toEqual(fine);
});

test("aliases may repeat a list, but not without end", async () => {
  expect(await parseDocument("[&a [1, 2], *a]")).toEqual([
    [1, 2],
    [1, 2],
  ]);
  const levels = Array.from({ length: 30 }, (_, at) => `&a${at + 1} [*a${at}, *a${at}]`);
  await expect(parseDocument(`[&a0 [1], ${levels}]`)).rejects.toThrow(/aliases/);
  await expect(parseDocument("&a [*a]")).rejects.toThrow(/aliases/);
});

test.each([
  ["g.nfg", 'NFG 1 R "" { "Zoë" } { 2 } 1 2'],
  ["g.yaml", "version: 1\nk: 1\nbeta: 0\nrelevance: Zoë.csv\ncreators: 2"],
])("%s in another encoding is refused as such", async (file, text) => {
  for (const encoding of ["latin1", "utf16le"]) {
    await expect(parseGame(Buffer.from(text, encoding).toString(), { file })).rejects.toThrow(/not UTF-8/);
  }
});
