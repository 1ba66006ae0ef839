import { gzipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { lines, read, saved, utf8 } from "./read.js";

// Small limits reach the same checks in milliseconds.
vi.mock("../src/limits.js", async (original) => ({
  ...(await original()),
  MAX_FILE_BYTES: 10_000,
  MAX_TEXT_BYTES: 100_000,
  MAX_JSON_COLUMNS: 3,
  MAX_WORKBOOK_BYTES: 5000,
  MAX_PARQUET_VALUES: 2000,
  MAX_SKIPPED_ROWS: 2,
}));

test("text may be larger than other files, packed or not", async () => {
  const text = lines(5000, (at) => `u${at},1`);
  expect((await read(text)).rows).toHaveLength(5000);
  expect((await read(gzipSync(utf8(text)))).rows).toHaveLength(5000);
});

test.each([
  ["text", lines(30_000, () => "u,1"), /limit is 0.1 MB/],
  ["a gzip that grows too many times", gzipSync(utf8(lines(20_000, () => "u,1"))), /Unpacked, the file holds more/],
  ["a workbook", saved("1904.xlsx"), /Unpacked, the file holds more/],
  ["Parquet", saved("snappy.parquet"), /more than 2,000 values/],
  ["JSON lines", '{"a":1,"b":2,"c":3,"d":4}', /more than 3 keys/],
  ["a table of broken rows", lines(2000, (at) => (at % 500 === 499 ? "u" : "u,1")), /line 500: .* 2 other rows/],
])("%s past its limit is refused", async (_, file, message) => {
  await expect(read(file)).rejects.toThrow(message);
});
