import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseRatings } from "../src/ratings/parse-ratings.js";
import { latin1, utf8 } from "./files.js";

const parse = (text, options = {}) => parseRatings(utf8(text), { name: "r.csv", ...options });
const triples = (r) => Array.from(r.values, (value, at) => [r.userIds[r.users[at]], r.itemIds[r.items[at]], value]);
const rated = (values) => values.map((value, at) => `u${at},i${at % 7},${value}`).join("\n");
const stars = Array.from({ length: 2000 }, (_, at) => 1 + (at % 5));

describe("columns", () => {
  test.each([
    ["names in any order", "Rating,Time, Movie ID ,USER_ID\n4,9,x,a\n0,9,y,b", {}],
    ["no header, with a timestamp", "a::x::4::978300760\nb::y::0::978300761", {}],
    ["a pandas index", ",who,what,how\n0,a,x,4\n1,b,y,0", {}],
    ["R's row labels", '"user" "item" "rating"\n"1" "a" "x" 4\n"2" "b" "y" 0', {}],
    ["an id beside a title", "title,user,item id,stars\nT,a,x,4\nT,b,y,0", {}],
    ["chosen by position", "x,a,4\ny,b,0", { userColumn: "2", itemColumn: 1 }],
    ["chosen by name", "user,item,оценка,n\na,x,4,1\nb,y,0,2", { ratingColumn: "Оценка" }],
    ["separators inside fields", "user,item,rating,tags\na,x,4,p|q;r\nb,y,0,p|q;r", {}],
    ["names in Spanish", "Película,id_usuario,Puntuación\nx,a,4\ny,b,0", {}],
    ["a rating beside a note", "user,item,note,rating\na,x,fine,4\nb,y,dull,0", {}],
    ["no header, with a date first", "2020-01-02,a,x,4\n2020-01-03,b,y,0", {}],
    ["pandas' numbered columns", "0,1,2\na,x,4\nb,y,0", {}],
    ["pandas' numbered columns and index", ",0,1,2\n0,a,x,4\n1,b,y,0", {}],
    ["Excel's separator line", "sep=;\nuser;item;rating\na;x;4\nb;y;0", {}],
    ["closing separators", "a;x;4;\nb;y;0;", {}],
  ])("%s", async (_, text, options) => {
    expect(triples(await parse(text, options))).toEqual([
      ["a", "x", 4],
      ["b", "y", 0],
    ]);
  });
});

test.each([
  ["user,item,rating,score\na,x,1,2", /`ratingColumn`, from 3 \("rating"\), 4 \("score"\)/],
  ["1,2,3,4\n5,6,7,8", /userColumn/],
  ['user,item,rating\r\n\r\na,"x\r\ny",1\r\nb,x,good', /r\.csv, line 5: The rating "good"/],
  ["a,x,1\nb,x\nc,x,2", /line 2: Expected 3 fields but found 2/],
  ["user,item,rating\na,x,3,5\nb,y,4,5", /line 2: Expected 3 fields but found 4/],
  ['a,x,1\nb,"x,2\nc,x,3', /line 2: A quoted field/],
  ["a,x,1\n,x,2", /line 2: The user is blank/],
  ["a;x;1,250\nb;x;3", /line 1: "1,250" could be 1.250 or 1250.*`decimal: /],
  ["a;x;1,5\nb;x;2.5", /line 2: .* different marks/],
  ["user,isbn,rating\na,9.78031E+12,1", /line 2: .* spreadsheet has rounded/],
  ["user,item,rating\n-3.49992E+18,x,1", /line 2: .* spreadsheet has rounded/],
  ["user,item\n7.656119796026573e+16,x\n7.656119796026574e+16,y", /line 3: .* has lost digits/],
  ["a,x,0\nb,x,0", /Every rating is 0/],
  ["user,item,rating\n", /no rows of data/],
  ["", /no rows of data/],
])("refuses %j", async (text, message) => {
  await expect(parse(text)).rejects.toThrow(message);
});

test("ids that were stored as floats are read if they lie far apart", async () => {
  const { userIds } = await parse(
    "user,item\n-3.499919498720039E+18,x\n3.499919498720039E+18,y\n-3.499919498720039E+18,y",
  );
  expect(userIds).toHaveLength(2);
});

test("without a header, a column that counts the rows is skipped, and 0,1,2 may be a rating", async () => {
  const counted = stars.map((value, at) => `${at},${at % 50},${at % 41},${value}`).join("\n");
  expect(triples(await parse(counted))[51]).toEqual(["1", "10", 2]);
  expect((await parse("0,1,2\n0,2,5")).values).toHaveLength(2);
});

test("ids are not taken for ratings because they come last", async () => {
  const text = stars.map((value, at) => `${at % 53},${value},${at % 41}`).join("\n");
  await expect(parse(text)).rejects.toThrow(/item has only 5 different numbers.*ratingColumn/);
  expect((await parse(text, { ratingColumn: 2 })).scale).toEqual({ min: 1, max: 5 });
});

test("a space after each comma is not a separator", async () => {
  for (const header of ["", "user, item, rating\n"]) {
    expect((await parse(`${header}1, 7, 4.5\n2, 8, 3`)).itemIds).toEqual(["7", "8"]);
  }
});

test("the decimal option settles thousands", async () => {
  expect((await parse("a;x;1,250\nb;x;900", { decimal: "." })).values[0]).toBe(1250);
  expect((await parse("a;x;1,250\nb;x;3", { decimal: "," })).values[0]).toBe(1.25);
});

test("the last of a repeated pair counts, and missing ratings are left out", async () => {
  const ratings = await parse("a,x,1\nb,x,NA\n007,x,2\n7,x,3\na,x,5\nc,x,");
  expect(triples(ratings)).toEqual([
    ["007", "x", 2],
    ["7", "x", 3],
    ["a", "x", 5],
  ]);
  expect(ratings.notes).toEqual([
    expect.stringMatching(/2 rows with no rating/),
    expect.stringMatching(/1 row .*last/),
  ]);
});

test("ids that are not UTF-8 are refused, and both spellings of an accent are one id", async () => {
  await expect(parseRatings(latin1("a,x,1\nRené,x,2\nRenè,x,3"), { name: "r" })).rejects.toThrow(/line 2.*UTF-8/);
  expect((await parse("Ren\u00e9,x,2\nRene\u0301,y,3")).userIds).toEqual(["René"]);
});

describe("the scale", () => {
  test.each([[[99]], [[-1]], [[6]], [[44, 55, 999]], [Array(3000).fill(-1)], [Array(3000).fill(99)]])(
    "is not stretched by strays (%#)",
    async (strays) => {
      const text = rated([...stars, ...strays]);
      await expect(parse(text)).rejects.toThrow(/line 2001: .*`scale: {"min":1,"max":5}`/);
      expect((await parse(text, { scale: { min: 1, max: 5 } })).values).toHaveLength(2000);
    },
  );

  test.each([
    [[1, 2, 5], 1, 5],
    [[...stars, 0], 0, 5],
    [stars.map((value) => value - 3), -2, 2],
    [stars.map((value) => (value % 3) - 1), -1, 1],
    [stars.map((value) => value % 2), 0, 1],
    [stars.map((value) => value / 10), 0.1, 0.5],
    [stars.map((_, at) => (at - 1000) / 100), -10, 9.99],
  ])("is the range of ordinary ratings (%#)", async (values, min, max) => {
    expect((await parse(rated(values))).scale).toEqual({ min, max });
  });
});

test("line numbers hold across chunks that end inside quoted fields", async () => {
  const rows = Array.from({ length: 9000 }, (_, at) => `u${at},"é\r\n\r\n${at}",3\r\n`).join("");
  expect((await parse(`${rows}a,x,?!`)).notes.at(-1)).toMatch(/line 27001:/);
});

test("the way a table is saved does not change the ratings", async () => {
  const id = fc.constantFrom("1", "20", "007", "Zoë", "映画", "a b", "x,y", 'say "hi"', "p;q", "m|n", "two\nlines");
  const row = fc.tuple(id, id, fc.constantFrom(0, 1, 2.5, 3, 4.5, 5));
  const style = fc.record({
    separator: fc.constantFrom(",", ";", "\t", "|", "::", " ", "   "),
    newline: fc.constantFrom("\n", "\r\n", "\r", "\n\n"),
    mark: fc.constantFrom(".", ","),
    start: fc.constantFrom("", "\uFEFF", "Export\n\n"),
    header: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(row), style, async (more, { separator, newline, mark, start, header }) => {
      const rows = [["a", "x", 1], ["b", "y", 4.5], ...more];
      const field = (cell) => (/[",;| \n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
      const lines = rows.map(([user, item, value]) => [user, item, String(value).replace(".", mark)]);
      if (header) lines.unshift(["User", "Item", "Rating"]);
      const text = start + lines.map((cells) => cells.map(field).join(separator)).join(newline);
      const last = rows.filter(([u, i], at) => rows.findLastIndex(([v, j]) => u === v && i === j) === at);
      expect(triples(await parse(text))).toEqual(last);
    }),
    { numRuns: 300 },
  );
});

test("any jumble gives sound ratings or an input error", async () => {
  const piece = fc.constantFrom(
    ...'1 2 5 a user item rating , , ; :: | " . - e \n \n \r \t \0 é PK\x03'.split(" "),
    " ",
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 60, size: "max" }), async (pieces) => {
      const outcome = await parse(pieces.join("")).catch((error) => error);
      const isSound = ({ kind, scale }) => (kind === "implicit" ? scale.min > 0 : scale.min < scale.max);
      expect(outcome.name === "InputError" || isSound(outcome)).toBe(true);
    }),
    { numRuns: 1000 },
  );
});
