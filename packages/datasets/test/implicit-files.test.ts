import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRatings } from "../src/index.js";
import { utf8 } from "./files.js";

const parse = (text, options = {}, onProgress?) => parseRatings(utf8(text), { name: "r.csv", ...options }, onProgress);
const triples = (r) => Array.from(r.values, (value, at) => [r.userIds[r.users[at]], r.itemIds[r.items[at]], value]);
const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");
const log = (header, value) => `${header}\n${lines(600, (at) => `u${at % 40},i${at % 41},${value(at)}`)}`;
const stars = (at) => 1 + (at % 5);
const plays = (at) => Math.ceil(6000 / (at + 1));
const purchases = (at) => (at % 4 ? 1 : 1 + (at % 13));

test.each([
  ["pairs", "user_id,book_id\na,x\nb,y\na,x"],
  ["pairs with no header", "a\tx\nb\ty\na\tx"],
  ["all ones", "User_ID\tGame_ID\tPurchase\na\tx\t1.0\nb\ty\t1.0\na\tx\t1.0"],
  ["all ones called ratings", "user,item,rating\na,x,1\nb,y,1\na,x,1"],
  ["counts", "user,item,play_count\nb,y,1\na,x,2"],
  ["repeated counts", "user,item,cnt\na,x,1\nb,y,1\na,x,1"],
  ["watch time beside the length", "user,video,duration,watch_time\na,x,9,0.5\nb,y,9,1\na,x,9,1.5"],
  [
    "events",
    "timestamp,eventType,contentId,personId,sessionId\n1700013032,VIEW,x,a,1\n1700013033,LIKE,y,b,2\n1700013034,VIEW,x,a,3",
  ],
  ["events with no header", "a,view,x\nb,buy,y\na,view,x"],
  ["events with prices", "user,item,price\na,x,9.99\nb,y,5\na,x,9.99"],
  ["seconds since 1970", "a,x,978300760\nb,y,978300761\na,x,978300762"],
  ["seconds that a spreadsheet shortened", "a,x,1.7E+12\nb,y,1.71E+12\na,x,1.72E+12"],
  ["days", "user,item,when\na,x,20240313\nb,y,20240314\na,x,20240315"],
  ["serial dates", "a,x,45364.5\nb,y,45365\na,x,45366"],
])("%s are implicit feedback, and repeats add up", async (_, text) => {
  const read = await parse(text);
  expect(triples(read)).toEqual([
    ["b", "y", 1],
    ["a", "x", 2],
  ]);
  expect(read).toMatchObject({ kind: "implicit", scale: { min: 1, max: 2 } });
  expect(read.notes.join()).toMatch(/implicit feedback/);
});

test.each([
  ["user,item,weight", plays, undefined, "implicit", 6000],
  ["user,item,weight,rank", (at) => `${plays(at)},${at}`, undefined, "implicit", 6000],
  ["", plays, undefined, "implicit", 6000],
  ["user,item,weight", stars, undefined, "ratings", 5],
  ["user,item,click", (at) => at % 2, undefined, "ratings", 1],
  ["user,item,score", (at) => at % 101, undefined, "ratings", 100],
  ["user,item,plays", stars, undefined, "implicit", 5],
  ["user,item,plays", stars, false, "ratings", 5],
  ["user,item,rating", stars, true, "implicit", 1],
  ["", stars, true, "implicit", 1],
  ["user,item,rating", plays, true, "implicit", 6000],
  ["", purchases, true, "implicit", 13],
])("the kind goes by option, name and values (%#)", async (header, value, implicit, kind, max) => {
  expect(await parse(log(header, value), { implicit })).toMatchObject({ kind, scale: { max } });
});

test.each([
  [log("user,item,rating", plays), "implicit", [true, false]],
  [log("site,capacity,cars", plays), "implicit", [true, false]],
  ["user\titem\tplays\na\tx\t1.116\nb\tx\t993", "decimal", [".", ","]],
  [log("", purchases), "implicit", [true, false]],
  ["user,item,action\na,x,like\nb,x,dislike", "implicit", [true]],
  ["a,x,4 stars\nb,x,1 star", "implicit", [true]],
  ["user,item,event,depth\na,x,view,3\nb,x,view,7", "ratingColumn", ["4"]],
  ["user,item,plays,clicks\na,x,1,3\nb,x,2,7", "ratingColumn", ["3", "4"]],
  ["1700013032,11,250\n1700013039,12,251", "userColumn", ["1", "2", "3"]],
])("a doubt is a question (%#)", async (text, option, choices) => {
  await expect(parse(text)).rejects.toMatchObject({ code: "question", option, choices });
});

test("a timestamp is no rating, even if chosen or named as one", async () => {
  const rows = "a,x,978300760\nb,y,978300999";
  await expect(parse(rows, { ratingColumn: 3 })).rejects.toThrow(/holds times/);
  await expect(parse(`user,item,rating\n${rows}`)).rejects.toThrow(/holds times/);
  await expect(parse(rows, { implicit: false })).rejects.toThrow(/which column holds the rating/);
});

test("64-bit ids that one double would hold stay apart", async () => {
  const ids = ["-8845298781299428018", "-8845298781299428019"];
  expect((await parse(`personId,contentId\n${ids[0]},1\n${ids[1]},1`)).userIds).toEqual(ids);
});

test("rows with no count above 0 are left out, with their users and items", async () => {
  const text = "user,item,quantity,seller\nc,z,0,S\na,x,3,T\na,x,-1,T\nd,y,,U\nb,x,2,T";
  expect(await parse(text, { creatorColumn: "seller" })).toMatchObject({
    userIds: ["a", "b"],
    itemIds: ["x"],
    values: Float32Array.of(3, 2),
    creators: { names: ["T"], of: Int32Array.of(0) },
    notes: [/counts/, /1 row with no count/, /1 row with a count of 0/, /1 row with a negative/].map((note) =>
      expect.stringMatching(note),
    ),
  });
});

test("as implicit feedback, a row counts whatever its stars, unless a scale leaves it out", async () => {
  const text = "user,item,rating\na,x,0\na,y,\nb,x,5";
  expect((await parse(text, { implicit: true })).values).toEqual(Float32Array.of(1, 1, 1));
  expect(triples(await parse(text, { implicit: true, scale: { min: 4, max: 5 } }))).toEqual([["b", "x", 1]]);
});

test("a number among names is not where the data start", async () => {
  const titles = ["Up", "Jaws", "Apollo 13", "Heat", "1917", "Her"];
  const rows = titles.map((title, at) => `${at % 2 ? "ann" : "bob"},${title}`).join("\n");
  for (const header of ["", "user,movie\n"]) expect((await parse(header + rows)).itemIds).toEqual(titles);
  expect((await parse("who,what\nu1,i1\nu2,i1")).userIds).toEqual(["u1", "u2"]);
});

test("small counts are not lost beside a large one", async () => {
  const { values } = await parse(`user,item,count\na,x,${2 ** 24}\n${lines(100, () => "a,x,1")}`);
  expect(values).toEqual(Float32Array.of(2 ** 24 + 100));
});

test("each pair gets the sum of its positive counts", async () => {
  const row = fc.tuple(fc.nat(5), fc.nat(5), fc.integer({ min: -2, max: 500 }));
  await fc.assert(
    fc.asyncProperty(fc.array(row, { size: "medium" }), async (more) => {
      const rows = [[1, 1, 1], ...more];
      const sums = {};
      for (const [user, item, count] of rows) if (count > 0) sums[[user, item]] = (sums[[user, item]] ?? 0) + count;
      const read = triples(await parse(`user,item,plays\n${rows.join("\n")}`));
      expect(read.map(([user, item, sum]) => [`${user},${item}`, sum]).sort()).toEqual(Object.entries(sums).sort());
    }),
  );
});

test("a few rows with rounded ids are left out with their users, and many stop the reading", async () => {
  const withRounded = (every) =>
    `user,isbn\n${lines(2000, (at) => (at % every === 7 ? `lone${at},9.78031E+12` : `u${at % 50},b${at % 41}`))}`;
  const { userIds, values, notes } = await parse(withRounded(700));
  expect([userIds.length, values.length]).toEqual([50, 1997]);
  expect(notes.at(-1)).toMatch(/3 rows.*line 9.*9\.78031E\+12/);
  await expect(parse(withRounded(10))).rejects.toThrow(/spreadsheet has rounded/);
});

test("a long file reports its progress", async () => {
  const fractions = [];
  await parse(
    lines(250_000, (at) => `${at % 97},${at % 89}`),
    {},
    (fraction) => fractions.push(fraction),
  );
  expect(fractions.length).toBeGreaterThan(2);
  expect(fractions).toEqual(fractions.toSorted());
  expect(fractions.at(-1)).toBe(1);
});

test.each([
  ["game-file", '{"version": 1, "k": 1, "beta": 0, "relevance": [[1, 0], [0, 1]], "creators": 2}'],
  ["game-file", "version: 1\nk: 2\nrelevance:\n  - [0.9, 0.1]\ncreators: 3"],
  ["game-file", "version: 1\nk: 2\nrelevance: scores.npy\ncreators: 3"],
  ["game-file", 'NFG 1 R "A game" { "1" "2" } { 2 2 }\n\n1 1 0 0 0 0 1 1'],
  ["item-file", "1::Up (2009)::Comedy|Drama\n2::Jaws (1975)::Horror"],
  ["item-file", "movieId,title,genres\n1,Up (2009),Comedy|Drama\n2,Jaws (1975),Horror"],
  ["item-file", `movieId,director\n${lines(30, (at) => `${at},D${at % 4}`)}`],
  ["user-file", "1::F::1::10::48067\n2::M::56::16::70072"],
])("what is no log gets the code %s (%#)", async (code, text) => {
  await expect(parse(text)).rejects.toMatchObject({ code });
});
