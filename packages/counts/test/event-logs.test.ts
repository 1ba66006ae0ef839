import { createRng, integer } from "@counterplay/rng";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCounts, parseMoments } from "../src/index.js";
import { utf8 } from "./files.js";

const options = { name: "c.csv", aggregate: "sum" } as const;
const stamp = (minutes) => new Date(Date.UTC(2024, 0, 1) + minutes * 60_000).toISOString().slice(0, 19);
const file = (rows, header = "time,people") =>
  utf8([header, ...rows.map(([minutes, ...rest]) => [stamp(minutes), ...rest].join())].join("\n"));
const sum = (values) => [...values].reduce((total, value) => total + value, 0);
const total = ({ days }) => sum(days.flatMap(({ values }) => values));
const sold = (rows) => sum(rows.map(([, count]) => count));

/** Two weeks of sales between noon and two, as rows of a minute and a count. */
function sales({ seed = 0, perDay = 30, most = 4, rounding = 1 } = {}) {
  const rng = createRng(seed);
  return Array.from({ length: 14 * perDay }, (_, at) => [
    1440 * (at % 14) + 720 + rounding * integer(rng, 120 / rounding),
    1 + integer(rng, most),
  ]).sort((a, b) => a[0] - b[0]);
}

test("sales of the same minute add up, equal or not", async () => {
  const rows = [720, 723, 723, 723, 731, 731].map((minute, at) => [minute, [2, 1, 1, 3, 4, 4][at]]);
  expect((await parseCounts(file(rows), options)).days[0].values).toEqual([15]);
  expect([...(await parseMoments(file(rows), { ...options, zone: "UTC" })).values]).toEqual([2, 5, 8]);
});

test("no sale is lost, however busy the till, round its clock or short the slot", async () => {
  const log = fc.record({
    seed: fc.nat(),
    perDay: fc.constantFrom(5, 30, 150, 400),
    most: fc.constantFrom(1, 2, 6),
    rounding: fc.constantFrom(1, 5, 15),
  });
  await fc.assert(
    fc.asyncProperty(log, fc.constantFrom(10, 60), async (shape, slotMinutes) => {
      // A few sales on a round clock look just like totals with a few repeats.
      fc.pre(shape.rounding === 1 || shape.perDay > 5);
      const rows = sales(shape);
      expect(total(await parseCounts(file(rows), { ...options, slotMinutes }))).toBe(sold(rows));
    }),
  );
});

test.each([1, 4])("exports that overlap count once, with up to %i a sale", async (most) => {
  const rows = sales({ most });
  const overlapping = [...rows.slice(0, 8 * 30), ...rows.slice(5 * 30)];
  for (const joined of [overlapping, overlapping.toSorted((a, b) => a[0] - b[0]), [...rows, ...rows, ...rows]]) {
    const counts = await parseCounts(file(joined), options);
    expect(total(counts)).toBe(sold(rows));
    expect(counts.notes.join()).toMatch(/repeat a stretch/);
  }
});

test("a slot with no sale is 0, but a day with no row is missing", async () => {
  const rows = [781, 786, 2880 + 722, 2880 + 843, 4320 + 724].map((minute) => [minute, 2]);
  expect((await parseCounts(file(rows), options)).days.map(({ values }) => values)).toEqual([
    [null, 4, 0],
    [null, null, null],
    [2, 0, 2],
    [2, null, null],
  ]);
});

test.each([
  ["on the hour", (at) => 60 * at],
  ["polled with some delay", (at) => 10 * at + ((at * 7) % 20) / 60],
  ["with quiet periods left out", (at) => 15 * (2 * at + ((at * at) % 3))],
])("totals %s count once when rows are sent again", async (_, minuteOf) => {
  const rows = Array.from({ length: 200 }, (_, at) => [minuteOf(at), (at * at) % 23]);
  const resent = rows.flatMap((row, at) => (at % 4 === 0 ? [row, row] : [row]));
  expect(total(await parseCounts(file(resent), options))).toBe(sold(rows));
});

test("receipts and products are not facilities, but wings that give totals are", async () => {
  const rows = sales().map((row, at) => [...row, `R${at}`, "ABCDEFGHIJKLMNOPQRST"[at % 20]]);
  expect(total(await parseCounts(file(rows, "time,people,receipt,dish"), options))).toBe(sold(rows));
  const polled = Array.from({ length: 60 }, (_, at) => [10 * (at >> 1) + (at % 2) / 10, at, at % 2]);
  const daily = Array.from({ length: 40 }, (_, day) => [1440 * day, day, "east"]);
  const added = daily.slice(25).map(([minutes]) => [minutes, 99, "west"]);
  await expect(parseCounts(file([...daily, ...added], "time,count,wing"), options)).rejects.toThrow(/2 facilities/);
  await expect(parseCounts(file(polled, "time,count,wing"), options)).rejects.toThrow(/2 facilities/);
});
