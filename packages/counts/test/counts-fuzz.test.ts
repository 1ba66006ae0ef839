import { isInputError } from "@counterplay/checks";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCounts, previewTable } from "../src/index.js";
import { utf8 } from "./files.js";

const SPELLINGS = [
  (date) => date.toISOString(),
  (date) => date.toUTCString(),
  (date) => String(date.getTime() / 1000),
  (date) => String(date.getTime() / 86_400_000 + 25_569),
  ...["en-US", "en-GB", "de", "fr", "ja"].map((locale) => {
    const format = new Intl.DateTimeFormat(locale, { dateStyle: "short", timeStyle: "short", timeZone: "UTC" });
    return (date) => format.format(date);
  }),
];

test("any spelling, separator, order and repeats give back the counts", async () => {
  const counts = fc.array(fc.nat(5000), { minLength: 30, maxLength: 60 });
  const shape = fc.tuple(fc.constantFrom(...SPELLINGS), fc.constantFrom(",", ";", "\t"), fc.boolean(), fc.nat(3000));
  await fc.assert(
    fc.asyncProperty(counts, shape, async (values, [spell, separator, header, start]) => {
      const first = Date.UTC(2015, 0, 1 + start, 13);
      const rows = values.map((value, day) => `"${spell(new Date(first + day * 86_400_000))}"${separator}${value}`);
      const text = [...(header ? [`Time${separator}Guests`] : []), ...rows.toReversed(), ...rows.slice(5)].join("\r\n");
      const { days, slotStarts } = await parseCounts(utf8(text), { name: "c.csv", aggregate: "sum" });
      expect([days[0].date, ...slotStarts]).toEqual([new Date(first).toISOString().slice(0, 10), "13:00"]);
      expect(days.flatMap((day) => day.values)).toEqual(values);
    }),
  );
});

test("a damaged file gives counts or an InputError", async () => {
  const file = fc.constantFrom(
    "time,site,count\n2024-03-13 08:00,A,5\n2024-03-13 09:00+01:00,A,6\n2024-03-14 09:00,A,7\n",
    "day;8;9\n13.03.2024;5;6\n14.03.2024;1.234;987\n",
    "year,month,day,hour,minute,n\n2024,3,13,8,0,5\n2024,3,13,9,30,6\n",
    "date,hour,n\n45364,8,5\n45365,9,6\n",
  );
  const junk = fc.constantFrom("", ",", ";", "\n", '"', " ", "9", "0000", ":", "-", "/", "PM", "Total", "1e999", "é");
  const edits = fc.array(fc.tuple(fc.nat(90), fc.nat(6), junk), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(file, edits, async (clean, changes) => {
      const text = changes.reduce((old, [at, cut, put]) => old.slice(0, at) + put + old.slice(at + cut), clean);
      const sound = ({ days }) => days.flatMap(({ values }) => values).every((value) => value === null || value >= 0);
      expect(await parseCounts(utf8(text), { name: "c.csv" }).then(sound, isInputError)).toBe(true);
      expect(await previewTable(utf8(text), { name: "c.csv" }).then(Boolean, isInputError)).toBe(true);
    }),
    { numRuns: 1000 },
  );
});
