import { join } from "node:path";
import { expect, test } from "vitest";
import { parseRatings, planRatings } from "../src/index.js";
import { readRatings } from "../src/node/index.js";
import { folderWith, latin1, utf8 } from "./files.js";

const LOG = "user,movie\n1,30\n2,10\n1,20\n3,10\n";
const file = (text, name = "list.csv") => ({ name, bytes: typeof text === "string" ? utf8(text) : text });
const parse = (options, text = LOG) => parseRatings(utf8(text), { name: "log.csv", ...options });
const named = ({ names, of }) => Array.from(of, (group) => names[group]);

test("columns of the log give creators and segments, and the first of two counts", async () => {
  const text = "user,artist,track,region\na,X,t1,NA\nb,,t2,EU\na,Y,t1,EU\nc,NA,t3,\nb,Z,t2,EU";
  const { itemIds, creators, segments, notes } = await parse({ creatorColumn: "artist", segmentColumn: 4 }, text);
  expect(itemIds).toEqual(["t1", "t2", "t3"]);
  expect(creators).toEqual({ names: ["X", "Z"], of: Int32Array.of(0, 1, -1) });
  expect(segments).toEqual({ names: ["NA", "EU"], of: Int32Array.of(0, 1, -1) });
  expect(notes.join()).toMatch(/creator for 1 item.*"t1" has "X", not "Y".*segment for 1 user.*"a" has "NA", not "EU"/);
});

test.each([
  ["named as in the log", "maker,id,movie\nA,20,10\nB,10,30\nC,30,99"],
  ["with another name for items", "maker;item_id\nA;10\nB;30\nC;99"],
  ["of floats", "movie,maker\n10.0,A\n30.0,B\n,C"],
  ["called id", "user,id,maker\n20,10,A\n10,30,B"],
  ["first, after an index", ",key,maker\n0,10,A\n1,30,B"],
  ["that matches, where the one named as in the log does not", "movie,id,maker\n777,10,A\n778,30,B"],
])("an item file's ids are in the column %s", async (_, text) => {
  const { creators } = await parse({ itemFile: file(text), creatorColumn: "maker" });
  expect(creators).toEqual({ names: ["B", "A"], of: Int32Array.of(0, 1, -1) });
});

test("a file of words needs no header, and its ids may stand anywhere", async () => {
  const read = async (text, creatorColumn) =>
    named((await parse({ itemFile: file(text), creatorColumn }, "user,item\na,up\nb,jaws")).creators);
  expect(await read("up,Pete\njaws,Steven", 2)).toEqual(["Pete", "Steven"]);
  expect(await read("by,year,slug\nPete,2009,up\nSteven,1975,jaws", "by")).toEqual(["Pete", "Steven"]);
});

test("an item file gives titles and genres, and is searched for the creator before the log", async () => {
  const itemFile = file("movie,title,genres,user\n10,Up,Comedy|Drama,7\n20,,,8\n10,Up again,Family,9");
  const read = await parse({ itemFile, creatorColumn: "user" });
  expect(read).toMatchObject({ titles: ["30", "Up", "20"], genres: [[], ["Comedy", "Drama", "Family"], []] });
  expect(named(read.creators)).toEqual([undefined, "7", "8"]);
  expect(read.notes.join()).toMatch(/list\.csv lists 2 of the 3 items, by column 1 \("movie"\)/);
});

test.each([
  [{ itemFile: file("movie,by\n010,A\n020,B"), creatorColumn: "by" }, /None of the log's items.*"30".*"010"/],
  [{ itemFile: file("movie,votes,by\n7,10,A\n8,20,B"), creatorColumn: "by" }, /None of the log's items/],
  [{ itemFile: file("movie,by\n10,A"), creatorColumn: "maker" }, /list\.csv: creatorColumn "maker" matches no.*"by"/],
  [{ itemFile: file("movie,by\n10,\n20,NA"), creatorColumn: "by" }, /No item has a creator/],
  [{ itemFile: file(latin1("movie,by\n10,René")), creatorColumn: "by" }, /UTF-8/],
  [{ userFile: file("user,plan\n1,free") }, /Give `segmentColumn`/],
  [{ itemFile: file("1::F::1::10::48067") }, /list of users.*userFile/],
  [{ itemFile: "items.csv" }, /must have a name and bytes/],
])("a list that cannot be used stops the reading (%#)", async (options, message) => {
  await expect(parse(options)).rejects.toThrow(message);
});

test("a letter that was lost before the file was saved does not stop the reading", async () => {
  const { creators } = await parse({ itemFile: file("movie,by\n10,Ren\uFFFD"), creatorColumn: "by" });
  expect(creators.names).toEqual(["Ren\uFFFD"]);
});

const flags = (set) => Array.from({ length: 19 }, (_, flag) => Number(flag === set)).join("|");

test.each([
  ["movies.dat", latin1("10::Été (1990)::Action\n20::Up (2009)::Western\n")],
  ["u.item", latin1(`10|Été (1990)|01-Jan-1990||x|${flags(1)}\n20|Up (2009)|||x|${flags(18)}\n`)],
  ["movies.csv", utf8("movieId,title,genres\n10,Été (1990),Action\n20,Up (2009),Western\n")],
])("MovieLens's %s is an item file, under any name", async (name, bytes) => {
  for (const itemFile of [file(bytes, name), file(bytes)]) {
    const expected = { titles: ["30", "Été (1990)", "Up (2009)"], genres: [[], ["Action"], ["Western"]] };
    expect(await parse({ itemFile })).toMatchObject(expected);
  }
});

test.each([
  ["users.dat", "1::F::1::10::48067\n2::M::56::16::70072\n3::M::25::15::55117\n"],
  ["u.user", "1|24|F|technician|85711\n2|53|M|none|94043\n3|23|M|writer|T8H1N\n"],
])("MovieLens's %s is a user file with named columns", async (name, text) => {
  expect(named((await parse({ userFile: file(text, name), segmentColumn: "gender" })).segments)).toEqual([
    "F",
    "M",
    "M",
  ]);
});

test("readRatings takes paths, and keeps the titles that lie beside the ratings", async () => {
  const folder = folderWith({
    "ratings.dat": utf8("1::9::5\n2::4::1\n"),
    "movies.dat": utf8("4::Up (2009)::Comedy\n9::Jaws (1975)::Horror\n"),
    "by.tsv": utf8("movieId\tdirector\n4\tPete D\n"),
  });
  const read = await readRatings(folder, { itemFile: join(folder, "by.tsv"), creatorColumn: "director" });
  expect(read.titles).toEqual(["Jaws (1975)", "Up (2009)"]);
  expect(named(read.creators)).toEqual([undefined, "Pete D"]);
});

test("a plan with lists survives cloning", async () => {
  const options = { name: "log.csv", itemFile: file("movie,by\n10,A"), creatorColumn: "by" };
  const { plan } = await planRatings(utf8(LOG), options);
  expect(await parseRatings(utf8(LOG), structuredClone(plan))).toEqual(await parse(options));
});
