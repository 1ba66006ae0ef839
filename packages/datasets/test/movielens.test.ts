import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isInputError } from "@counterplay/checks";
import { gzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readInput, readRatings } from "../src/node/index.js";
import { folderWith, latin1, utf8 } from "./files.js";

const flags = (...set) => Array.from({ length: 19 }, (_, flag) => Number(set.includes(flag))).join("|");
const releases = {
  "1M": {
    "ratings.dat": utf8("1::9::5::978300760\n2::4::1::978300761\n"),
    "movies.dat": latin1('4::Plain::\n5::Unrated::Drama\n9::"Été", The (1990)::Action|Western\n'),
  },
  "10M": {
    "ratings.dat": utf8("1::9::5::978300760\n2::4::1::978300761\n"),
    "movies.dat": utf8('4::Plain::\n9::"Été", The (1990)::Action|Western\n'),
  },
  "100K": {
    "u.data": utf8("1\t9\t5\t881250949\n2\t4\t1\t881250950\n"),
    "u.item": latin1(`4|Plain||||${flags(0)}\n9|"Été", The (1990)|01-Jan-1990||x|${flags(1, 18)}\n`),
  },
  "100K saved again as UTF-8": {
    "u.data": utf8("1\t9\t5\t881250949\n2\t4\t1\t881250950\n"),
    "u.item": utf8(`\uFEFF4|Plain||||${flags(0)}\n9|"Été", The (1990)|01-Jan-1990||x|${flags(1, 18)}\n`),
  },
  latest: {
    "ratings.csv": utf8("userId,movieId,rating,timestamp\r\n1,9,5.0,964982703\r\n2,4,1.0,964982704\r\n"),
    "movies.csv": utf8(
      'movieId,title,genres\r\n4,Plain,(no genres listed)\r\n9,"""Été"", The (1990)",Action|Western\r\n',
    ),
  },
};

test.each(Object.entries(releases))("%s reads alike as folder, file and zip", async (_, files) => {
  const folder = folderWith({ ...files, "all.zip": zipSync({ inner: files }) });
  for (const path of [folder, join(folder, Object.keys(files)[0]), join(folder, "all.zip")]) {
    expect(await readRatings(path)).toMatchObject({
      itemIds: ["9", "4"],
      values: Float32Array.of(5, 1),
      titles: ['"Été", The (1990)', "Plain"],
      genres: [["Action", "Western"], []],
      notes: [],
    });
  }
});

test("gzip files, and zips with backslashes or a licence, are read", async () => {
  const { "ratings.csv": ratings, "movies.csv": movies } = releases.latest;
  const folder = folderWith({
    "r.csv.gz": gzipSync(ratings),
    "cut.gz": gzipSync(ratings).slice(0, 30),
    "windows.zip": zipSync({ "ml\\ratings.csv": ratings, "ml\\movies.csv": movies }),
    "licensed.zip": zipSync({ "r.csv": ratings, "LICENSE.txt": utf8("MIT") }),
  });
  expect((await readRatings(join(folder, "r.csv.gz"))).itemIds).toEqual(["9", "4"]);
  expect((await readRatings(join(folder, "licensed.zip"))).itemIds).toEqual(["9", "4"]);
  expect((await readRatings(join(folder, "windows.zip"))).titles).toContain("Plain");
  await expect(readRatings(join(folder, "cut.gz"))).rejects.toThrow(/cut\.gz: This gzip file is damaged/);
});

test("a movies.csv that is not UTF-8 is refused, not garbled", async () => {
  const folder = folderWith({ ...releases.latest, "movies.csv": latin1("movieId,title,genres\n9,Été,Comédie\n") });
  await expect(readRatings(folder)).rejects.toThrow(/movies\.csv: This is not UTF-8/);
});

test.each([
  ["stored.zip", zipSync(releases.latest, { level: 0 })],
  ["deflated.zip", zipSync(releases.latest)],
  ["r.csv.gz", gzipSync(releases.latest["ratings.csv"])],
])("no changed byte of %s changes a rating or a title in silence", async (name, bytes) => {
  const path = join(folderWith({ [name]: bytes }), name);
  const clean = await readRatings(path);
  for (let at = 0; at < bytes.length; at++) {
    writeFileSync(path, bytes.with(at, bytes[at] ^ 1));
    const read = await readRatings(path).catch((error) => (isInputError(error) ? clean : Promise.reject(error)));
    // No checksum covers a name, so the list of movies may go unfound.
    expect({ ...clean, ...read }, `byte ${at}`).toEqual(clean);
  }
});

test("paths that cannot be read say why", async () => {
  const folder = folderWith({
    "a.csv": utf8("12345"),
    "b.csv": utf8(""),
    "cut.zip": zipSync(releases.latest).slice(0, 60),
  });
  await expect(readRatings(join(folder, "none"))).rejects.toThrow(/none: There is no such file/);
  await expect(readRatings(folder)).rejects.toThrow(/Several files/);
  await expect(readRatings(join(folder, "cut.zip"))).rejects.toThrow(/damaged/);
  await expect(readInput(folder, 1e6)).rejects.toThrow(/This is a folder/);
  await expect(readInput(join(folder, "a.csv"), 4)).rejects.toThrow(/the limit is/);
});
