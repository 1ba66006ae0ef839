import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync, zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { parseCounts, parseMatrix, parseRatings, planCounts, splitCounts } from "../src/index.js";
import { readRatings } from "../src/node/index.js";
import { folderWith, utf8 } from "./files.js";

// Files that are large enough to stay on disk would make these tests slow.
vi.mock("@counterplay/tables", async (original) => ({ ...(await original()), HELD_BYTES: 100, CHUNK_BYTES: 1000 }));

const saved = (name) => readFileSync(new URL(`../../tables/test/files/${name}`, import.meta.url));
const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join("");
const name = "t";

test("ratings read alike from CSV, gzip, zip, JSON lines and a RecBole folder, held or on disk", async () => {
  const rating = (at) => [`u${at % 50}`, `i${Math.floor(at / 50)}`, 1 + (at % 5)];
  const csv = utf8(`user,item,rating\n${lines(1000, rating)}`);
  const json = lines(1000, (at) =>
    JSON.stringify({ by: { user: rating(at)[0] }, item: rating(at)[1], rating: rating(at)[2] }),
  );
  const files = { "r.csv": csv, "r.gz": gzipSync(csv), "r.zip": zipSync({ "r.csv": csv }), "r.jsonl": utf8(json) };
  const { users, items, values, userIds } = await parseRatings(csv, { name });
  const folder = folderWith(files);
  for (const [file, bytes] of Object.entries(files)) {
    const shares = [];
    const fromDisk = await readRatings(join(folder, file), {}, (share) => shares.push(share));
    for (const read of [fromDisk, await parseRatings(bytes, { name })]) {
      expect(read).toMatchObject({ users, items, values, userIds });
    }
    expect(shares.at(-1)).toBe(1);
  }
  const inter = utf8(`user_id:token\titem_id:token\trating:float\n${lines(1000, (at) => rating(at).join("\t"))}`);
  expect(await readRatings(folderWith({ "r.inter": inter, "notes.txt": csv }))).toMatchObject({ values, notes: [] });
});

test("counts come from a workbook's sheets, also by a copied plan", async () => {
  const bytes = saved("sheets.xlsx");
  expect((await planCounts(bytes, { name })).question).toMatchObject({ option: "sheet", choices: ["Gym", "Pool"] });
  const { plan } = await planCounts(bytes, { name, sheet: "Gym" });
  const { days } = await parseCounts(bytes, structuredClone(plan));
  expect(days[0].values).toEqual(Array.from({ length: 24 }, (_, hour) => hour + 0.1));
  const pool = await parseCounts(bytes, { name, sheet: "Pool" });
  expect(pool.days[0].values.filter(Boolean)).toEqual([40, 95]);
});

test("a decimal comma does not change the numbers that a file stores as such", async () => {
  const { days } = await parseCounts(saved("sheets.xlsx"), { name, sheet: "Gym", decimal: "," });
  expect(days[0].values[1]).toBe(1.1);
});

test("counts from Parquet keep their local hours, and can be split", async () => {
  const { slotStarts, days } = await parseCounts(saved("indexed.parquet"), { name });
  expect(days[0].values[slotStarts.indexOf("03:00")]).toBe(6);
  const parts = await splitCounts(saved("indexed.parquet"), { name, value: "people" }, "people");
  expect(new TextDecoder().decode(parts.get("6"))).toBe("time,people\n2024-03-31 03:00:00+02:00,6\n");
});

test("a matrix comes from Parquet, without its labels", async () => {
  const { rows, columns, values } = await parseMatrix(saved("zstd.parquet"), { name });
  expect([rows, columns, values[1199]]).toEqual([1200, 1, 4]);
});

const minutely = (at) => `${new Date(Date.UTC(2024, 2, 13, 0, at)).toISOString().slice(0, 16)},${at % 7}`;

test.each(["<body>502 Bad Gateway</body>", "2024-13-45 11:00,3", "2024-03-13 02:0", "error,timed out", '"2024,1'])(
  "counts bear the row %j once, but not often",
  async (fault) => {
    const counts = (every) =>
      parseCounts(utf8(`time,people\n${lines(600, (at) => (at % every === 9 ? fault : minutely(at)))}`), { name });
    const { readings, notes } = await counts(600);
    expect(readings).toBe(599);
    expect(notes).toEqual([expect.stringMatching(/Left out 1 row that could not be read. It is on line 11/)]);
    await expect(counts(50)).rejects.toThrow(/line 11: .* 11 other rows/);
  },
);

test.each(["0.5", "0.5,x", '"0.5,1'])("a matrix never leaves out the row %j", async (fault) => {
  const text = lines(5000, (at) => (at === 3000 ? fault : "0.5,0.25"));
  await expect(parseMatrix(utf8(text), { name })).rejects.toThrow(/line 3001/);
});
