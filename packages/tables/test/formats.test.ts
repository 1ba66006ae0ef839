import fc from "fast-check";
import { gzipSync, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { lines, read, saved, streamed, utf8 } from "./read.js";

const plays = Array.from({ length: 1200 }, (_, n) => [`u${n % 7}`, String(n % 5)]);
const playsCsv = `user,plays\n${plays.join("\n")}`;
const byName = ({ header, rows }) => Object.fromEntries(header.map((name, at) => [name, rows.map((row) => row[at])]));

/** Each file with one changed byte must be refused, or read as before. */
async function expectDamageCaught(bytes, from, to, step) {
  const { rows } = await read(bytes);
  let refused = 0;
  for (let at = from; at < to; at += step) {
    const result = await read(bytes.with(at, bytes[at] ^ 4)).catch((error) => error);
    if (result.name === "InputError") refused++;
    else expect(result.rows).toEqual(rows);
  }
  expect(refused).toBeGreaterThan(0);
}

describe("Parquet", () => {
  test.each(["none", "snappy", "gzip", "zstd", "brotli", "lz4"])(
    "with %s gives the rows of two groups",
    async (codec) => {
      const { header, rows, lines, bound } = await read(saved(`${codec}.parquet`));
      expect({ header, rows, last: lines.at(-1), bound }).toEqual({
        header: ["user", "plays"],
        rows: plays,
        last: 1200,
        bound: 1200,
      });
    },
  );

  test("keeps every digit, and writes times as they were meant", async () => {
    expect(byName(await read(saved("types.parquet")))).toEqual({
      signed: ["-9223372036854775807", ""],
      unsigned: ["18446744073709551615", "7"],
      id: ["10000000000000000000000001", "100"],
      price: ["-0.05", "10"],
      single: ["0.1", ""],
      day: ["2024-03-13", ""],
      local: ["2024-03-13 12:00:00.250", ""],
      utc: ["2024-03-13 12:00:00.250+00:00", ""],
      clock: ["08:30:00", ""],
      tags: ["a|é", ""],
      "user.id": ["1152921504606846977", ""],
      "user.name": ["ann", ""],
    });
  });

  test("has the index first and the times in their zone, as pandas's CSV has", async () => {
    expect((await read(saved("indexed.parquet"))).rows).toEqual([
      ["2024-03-31 00:00:00+01:00", "4"],
      ["2024-03-31 01:00:00+01:00", "5"],
      ["2024-03-31 03:00:00+02:00", "6"],
    ]);
  });

  test("is refused if a page fails its checksum or the end is missing", async () => {
    const bytes = saved("none.parquet");
    const name = Buffer.from(bytes).indexOf("u3");
    await expect(read(bytes.with(name + 1, 57))).rejects.toThrow(/fails a checksum/);
    await expect(read(bytes.subarray(0, 900))).rejects.toThrow(/cut short/);
  });

  test("gives rows or an input error whichever byte is changed", async () => {
    const bytes = saved("types.parquet");
    const change = fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), async (at, byte) => {
      expect(
        (
          await read(bytes.with(at, byte)).then(
            () => ({ name: "InputError" }),
            (error) => error,
          )
        ).name,
      ).toBe("InputError");
    });
    await fc.assert(change, { numRuns: 500 });
  });
});

describe("a workbook", () => {
  const edited = (name, path, from, to) => {
    const parts = unzipSync(saved(name));
    return zipSync({ ...parts, [path]: utf8(new TextDecoder().decode(parts[path]).replaceAll(from, to)) });
  };

  test("with several sheets asks which to read, and offers those with cells", async () => {
    const question = { code: "question", option: "sheet", choices: ["Gym", "Pool"] };
    await expect(read(saved("sheets.xlsx"))).rejects.toMatchObject(question);
    await expect(read(saved("sheets.xlsx"), { sheet: "Sauna" })).rejects.toMatchObject(question);
  });

  test("has its title skipped, its rows numbered as on screen, and its times on the hour", async () => {
    const { header, rows, lines } = await read(saved("sheets.xlsx"), { sheet: "gym" });
    const clock = (hour) => (hour === 0 ? "" : ` ${String(hour).padStart(2, "0")}:00:00`);
    expect([header, lines[0]]).toEqual([["time", "people", "note"], 4]);
    expect(rows).toEqual(Array.from({ length: 24 }, (_, hour) => [`2024-03-13${clock(hour)}`, `${hour}.1`, "a, b"]));
  });

  test("may have times of day for a header", async () => {
    const { header, rows } = await read(saved("sheets.xlsx"), { sheet: "Pool" });
    expect([header, ...rows]).toEqual([
      ["day", "08:00:00", "11:00:00"],
      ["2024-03-13", "40", "95"],
    ]);
  });

  test.each(["1", "true"])("with date1904=%s counts days from 1904, and gives a formula's value", async (setting) => {
    const bytes = edited("1904.xlsx", "xl/workbook.xml", 'date1904="1"', `date1904="${setting}"`);
    expect((await read(bytes)).rows).toEqual([["2024-03-13 11:00:00", "007", "40"]]);
  });

  test("with one value in its furthest corner is refused", async () => {
    const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
    const bytes = edited("1904.xlsx", "xl/worksheets/sheet1.xml", "</sheetData>", far);
    await expect(read(bytes)).rejects.toMatchObject({ code: "too-large" });
  });

  test("is never misread for a changed byte", () => expectDamageCaught(saved("1904.xlsx"), 700, 1900, 61));

  test("of another kind gets a message", async () => {
    await expect(read(zipSync({ "content.xml": utf8("") }))).rejects.toThrow(/Save it as .xlsx/);
    await expect(read(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0))).rejects.toThrow(/Save it as .xlsx/);
  });
});

describe("JSON lines", () => {
  test("give a column for each key, nested or absent at first, and keep long ids", async () => {
    const text = [
      '\uFEFF{"user": {"id": -9223372036854775807, "name": " ann "}, "stars": 4.50, "tags": ["a", "b"]}',
      "",
      '{"stars": null, "user": {"id": 7}, "seen": true, "more": [{"at": 1}], "float": 1.2e18}',
    ].join("\r\n");
    const table = await read(text);
    expect(table.lines).toEqual([1, 3]);
    expect(byName(table)).toEqual({
      "user.id": ["-9223372036854775807", "7"],
      "user.name": ["ann", ""],
      stars: ["4.5", ""],
      tags: ["a|b", ""],
      seen: ["", "true"],
      more: ["", '[{"at":1}]'],
      float: ["", "1.2E+18"],
    });
  });

  test("keep any text and any 64-bit id", async () => {
    const row = fc.tuple(fc.string({ unit: "binary" }), fc.bigInt(-(2n ** 63n), 2n ** 64n));
    const property = fc.asyncProperty(fc.array(row, { minLength: 1 }), async (rows) => {
      const text = lines(rows.length, (at) => `{"text":${JSON.stringify(rows[at][0])},"id":${rows[at][1]}}`);
      expect((await read(text)).rows).toEqual(rows.map(([text, id]) => [text.trim(), String(id)]));
    });
    await fc.assert(property);
  });

  test.each(['[{"a": 1}]', '{\n  "a": 1\n}'])("are not %j", async (text) => {
    await expect(read(text)).rejects.toThrow(/one object on each line/);
  });
});

describe("gzip", () => {
  const jsonLines = lines(1200, (at) => JSON.stringify({ user: plays[at][0], plays: Number(plays[at][1]) }));

  test.each([playsCsv, jsonLines])("holds any text (%#)", async (text) => {
    expect(await read(gzipSync(utf8(text)))).toMatchObject({ header: ["user", "plays"], rows: plays });
  });

  test("is refused when damaged or cut short", async () => {
    const bytes = gzipSync(utf8(playsCsv));
    await expectDamageCaught(bytes, 2, bytes.length, 3);
    await expect(read(bytes.subarray(0, -5))).rejects.toThrow(/damaged/);
  });
});

test("RecBole's types are not part of the names", async () => {
  const { header } = await read("user_id:token\trating:float\ttags:token_seq\n1\t5\ta b\n");
  expect(header).toEqual(["user_id", "rating", "tags"]);
  expect((await read("user,share:float\na,1\n")).header).toEqual(["user", "share:float"]);
});

test.each(["\n", "\r\n", "\r"])("text with %j reads alike however its bytes are cut into chunks", async (end) => {
  const bytes = utf8(`name,n\n${lines(5000, (at) => `"é${at}\n日本",${at}`)}`.replaceAll("\n", end));
  const rows = Array.from({ length: 5000 }, (_, at) => [`é${at}\n日本`, String(at)]);
  const property = fc.asyncProperty(fc.integer({ min: 7, max: 40_000 }), async (size) => {
    const table = await read(streamed(bytes, size));
    expect([table.lines.at(-1), table.bound, table.rows.join()]).toEqual([10_000, 10_001, rows.join()]);
  });
  await fc.assert(property, { numRuns: 8, examples: [[7]] });
});

test("progress rises once to 1", async () => {
  const shares = [];
  await read(
    lines(3000, (at) => `${"u".repeat(1000)},${at}`),
    { onProgress: (share) => shares.push(share) },
  );
  expect(shares.length).toBeGreaterThan(2);
  expect(shares).toEqual(shares.toSorted());
  expect(shares.at(-1)).toBe(1);
});
