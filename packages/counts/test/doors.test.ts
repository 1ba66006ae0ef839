import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseCounts, peoplePresent } from "../src/index.js";
import { utf8 } from "./files.js";

const parse = (text, options) => parseCounts(utf8(text), { name: "c.csv", ...options });
const DOORS = { arrivals: "in", departures: "out" };
const stamp = (hours) => new Date(Date.UTC(2024, 2, 4) + hours * 3_600_000).toISOString().slice(0, 16);
const rounded = ({ days }) => days.map(({ values }) => values.map((value) => value && Math.round(value * 1e6) / 1e6));

/** Each day is a list of hours, from `first` on, as pairs of arrivals and departures. */
const log = (days, first = 10) =>
  `time,in,out\n${days.flatMap((hours, day) => hours.map((pair, at) => [stamp(24 * day + first + at), ...pair].join())).join("\n")}`;
const DAY = [
  [30, 0],
  [20, 10],
  [5, 25],
  [0, 20],
];
const PRESENT = [30, 40, 20, 0];
const missing = (ins, outs) => DAY.map(([came, left]) => [came * ins, left * outs]);

describe("door counts", () => {
  test("give the people present at the end of each slot, whichever side misses some", async () => {
    const counts = await parse(log([DAY, missing(1, 0.8), missing(0.9, 1)]), DOORS);
    expect(rounded(counts)).toEqual([PRESENT, PRESENT, PRESENT]);
  });

  test("of a day that is not over take the drift of earlier days", async () => {
    const day = missing(1, 0.8);
    const counts = await parse(log([day, day, day.slice(0, 3)]), DOORS);
    expect(rounded(counts)[2]).toEqual([30, 40, 20, null]);
    expect(counts.notes.join()).toMatch(/25% more arrivals than departures/);
  });

  test("run past midnight where people stay", async () => {
    const { slotStarts, ...counts } = await parse(log([DAY, DAY, DAY], 22), DOORS);
    expect(slotStarts).toEqual(["00:00", "01:00", "22:00", "23:00"]);
    expect(rounded(counts).join(" ")).toBe(",,30,40 20,0,30,40 20,0,30,40 20,0,,");
  });

  test("leave out a day on which a counter was down", async () => {
    const counts = await parse(log([DAY, missing(1, 0), DAY.slice(0, 2), DAY, DAY, DAY]), DOORS);
    expect(rounded(counts).slice(0, 4).join(" ")).toBe("30,40,20,0 ,,, ,,, 30,40,20,0");
    expect(counts.notes.join()).toMatch(/2 days as missing.*2024-03-05/);
  });

  test("add up over doors, and over a row for each person", async () => {
    const rows = DAY.flatMap(([came, left], at) => [
      `${stamp(10 + at)},front,${came},`,
      `${stamp(10 + at)},back,0,${left}`,
    ]);
    expect(rounded(await parse(`time,Door,in,out\n${rows.join("\n")}`, DOORS))).toEqual([PRESENT]);
    const people = ["10:03,1,", "10:03,1,", "10:17,1,", "10:52,,1", "11:31,,1", "12:04,,1"].map(
      (row) => `2024-03-04 ${row}`,
    );
    expect(rounded(await parse(`time,in,out\n${people.join("\n")}`, DOORS))).toEqual([[2, 1, 0]]);
  });

  test("never give fewer than nobody, and end each day empty", () => {
    const slots = fc.array(fc.tuple(fc.nat(500), fc.nat(500)), { minLength: 1 });
    fc.assert(
      fc.property(slots, (pairs) => {
        const present = peoplePresent(
          pairs.map(([came]) => came),
          pairs.map(([, left]) => left),
        );
        expect(present.every((people) => people >= 0)).toBe(true);
        expect(present.at(-1)).toBe(0);
      }),
    );
  });

  test.each([
    [{ arrivals: "in" }, /arrivals needs `departures`/],
    [{ arrivals: "in", departures: "in" }, /both the counts and something else/],
    [{ ...DOORS, value: "in" }, /leave out `value`/],
    [{ ...DOORS, aggregate: "sum" }, /leave out `aggregate/],
    [{ changesOnly: true, aggregate: "sum" }, /leave out `aggregate/],
    [DOORS, /more than twice the other/],
  ])("are refused with %j", async (options, message) => {
    await expect(parse(log([missing(1, 0.2)]), options)).rejects.toThrow(message);
  });
});

test("in a log of changes, a count weighs as long as it held", async () => {
  const text =
    "time,n\n2024-03-04 10:30,4\n2024-03-04 12:15,8\n2024-03-04 13:00,0\n2024-03-05 01:00,\n2024-03-05 02:30,2";
  const { days, slotStarts } = await parse(text, { changesOnly: true });
  expect(slotStarts).toHaveLength(24);
  expect(days[0].values.slice(9, 15)).toEqual([null, 4, 4, 7, 0, 0]);
  expect(days[1].values.slice(0, 4)).toEqual([0, null, 2, null]);
});
