import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { parseCounts, parseMatrix, parseRatings } from "../src/index.js";
import { utf8 } from "./files.js";

const name = "t.txt";
const table = (rows, separator) => utf8(rows.map((row) => `${row.join(separator)}\n`).join(""));
const rated = (items) => [["user", "item", "rating"], ...items.map((item, at) => [`u${at}`, item, 1 + (at % 5)])];
const itemsOf = ({ items, itemIds }) => [...items].map((item) => itemIds[item]);
const paired = ['"Untitled', "Other", 'Single12"', "Other", "More"];

describe.each(["\t", "|", "::", " "])("with %j between fields", (separator) => {
  test.each([
    ["that pair up across rows", paired],
    ["that close inside a field", ['"Made"Up', "Other", "Other"]],
    ["that never close", ["Other", '"Untitled', "More"]],
    ["far down", ['"Heroes"', "Heroes", ...Array(5000).fill("Other"), ...paired]],
  ])("quotation marks %s are text", async (_, items) => {
    expect(itemsOf(await parseRatings(table(rated(items), separator), { name }))).toEqual(items);
  });
});

test.each([",", ";"])("with %j between fields, quotation marks that would join rows are refused", async (separator) => {
  await expect(parseRatings(table(rated(paired), separator), { name })).rejects.toThrow(/line 2: .*the rows below/);
});

test("counts and matrices lose no rows to quotation marks either", async () => {
  const hours = paired.map((note, at) => [`2024-03-13 1${at}:00`, at, note]);
  const { days } = await parseCounts(table([["time", "people", "note"], ...hours], "\t"), { name });
  expect(days[0].values).toEqual([0, 1, 2, 3, 4]);
  const labelled = paired.map((label, at) => [label, at / 2, 0.5]);
  expect((await parseMatrix(table(labelled, "\t"), { name })).rows).toBe(5);
});

test("any text survives, whether Papa Parse quoted it or nothing did", async () => {
  const text = (...parts) =>
    fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 5 }).map((chosen) => chosen.join(""));
  const several = (item) => fc.array(item, { minLength: 3, maxLength: 12 });
  const quoted = several(text('"', "a", "\n", "\t", ",", ";", "|", " ").map((inner) => `x${inner}x`));
  await fc.assert(
    fc.asyncProperty(quoted, fc.constantFrom(",", ";", "\t", "|"), fc.boolean(), async (items, delimiter, quotes) => {
      const bytes = utf8(Papa.unparse(rated(items), { delimiter, quotes }));
      expect(itemsOf(await parseRatings(bytes, { name }))).toEqual(items);
    }),
    { numRuns: 300 },
  );
  await fc.assert(
    fc.asyncProperty(several(text('"', "a", "b")), fc.constantFrom("\t", "|", "::"), async (some, separator) => {
      // An id of quotation marks alone could be a quoted blank.
      const items = some.map((item) => (/^"+$/.test(item) ? `${item}a` : item));
      expect((await parseRatings(table(rated(items), separator), { name })).values).toHaveLength(items.length);
    }),
    { numRuns: 300 },
  );
});
