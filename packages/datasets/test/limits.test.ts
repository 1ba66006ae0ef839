import { join } from "node:path";
import { gzipSync, zipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { parseCounts, parseMatrix, parseRatings } from "../src/index.js";
import { readRatings } from "../src/node/index.js";
import { folderWith, utf8 } from "./files.js";

// Small limits reach the same checks in milliseconds.
vi.mock("../../tables/src/limits.js", async (original) => ({
  ...(await original()),
  MAX_FILE_BYTES: 200_000,
  MAX_TEXT_BYTES: 200_000,
  MAX_ROW_LENGTH: 20_000,
}));
vi.mock("../src/limits.js", async (original) => ({
  ...(await original()),
  MAX_RATING_LINES: 100,
  MAX_IDS: 20,
  MAX_TEXT_MATRIX_CELLS: 30,
}));
vi.mock("../../counts/src/limits.js", async (original) => ({
  ...(await original()),
  MAX_COUNT_ROWS: 20,
  MAX_COUNT_SLOTS: 15,
}));

const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");
const parse = (text) => parseRatings(utf8(text), { name: "r.csv" });

test.each([
  [100, (at) => `u${at % 10},i${Math.floor(at / 10)},${at % 5}`, /more than 100 lines\. Keep a sample/],
  [20, (at) => `u${at},i,${at % 5}`, /line 21: There are more than 20 users/],
  [20, (at) => `u,i${at},${at % 5}`, /line 21: There are more than 20 items/],
])("a ratings file is read at a limit and refused past it (%#)", async (limit, line, message) => {
  expect((await parse(lines(limit, line))).values).toHaveLength(limit);
  await expect(parse(lines(limit + 1, line))).rejects.toThrow(message);
});

test("counts are read at their limits and refused past them", async () => {
  const counts = (rows, line) => parseCounts(utf8(lines(rows, line)), { name: "c.csv" });
  const hourly = (at) => `2024-03-01 08:${10 + at},5`;
  const daily = (at) => `2024-03-${10 + at},5`;
  expect((await counts(20, hourly)).readings).toBe(20);
  await expect(counts(21, hourly)).rejects.toThrow(/more than 20 rows/);
  expect((await counts(15, daily)).days).toHaveLength(15);
  await expect(counts(16, daily)).rejects.toThrow(/more than 15 slots/);
});

test("an overlong id or row is refused", async () => {
  await expect(parse(`a,x,1\nb,${"y".repeat(2001)},2`)).rejects.toThrow(/line 2: .* too long for an id/);
  await expect(parse(`a,x,1\nb,"${"y".repeat(2000).concat("\n").repeat(90)}`)).rejects.toThrow(
    /line 2: This row is too long/,
  );
});

test("a quoted file is not one overlong row just because another separator would make it so", async () => {
  const text = lines(90, (at) => `"u${at % 10}"\t"${"i".repeat(1500)}${Math.floor(at / 10)}"\t${at % 5}`);
  expect((await parse(text)).values).toHaveLength(90);
});

test("the limit on a file's size holds once it is unpacked", async () => {
  const large = utf8("a,x,1\n".repeat(40_000));
  const files = { "r.csv": large, "r.zip": zipSync({ "r.csv": large }), "r.gz": gzipSync(large) };
  const folder = folderWith(files);
  for (const name of Object.keys(files)) await expect(readRatings(join(folder, name))).rejects.toThrow(/smaller part/);
});

test("a CSV matrix is read at its limit and refused past it", async () => {
  const matrix = (rows) => parseMatrix(utf8(lines(rows, () => "0.5,0.25,2")), { name: "m.csv" });
  expect((await matrix(10)).rows).toBe(10);
  await expect(matrix(11)).rejects.toThrow(/\.npy/);
});
