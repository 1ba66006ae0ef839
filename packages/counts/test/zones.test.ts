import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCounts, parseMoments } from "../src/index.js";
import { utf8 } from "./files.js";

const file = (rows) => utf8(`time,people\n${rows.join("\n")}\n`);
const counts = (rows, options) => parseCounts(file(rows), { name: "c.csv", ...options });
const lunch = ["2024-03-04 14:00:10,10", "2024-03-04 15:00:10,50", "2024-03-04 16:00:10,20"];

test("times in UTC with no offset are moved, by three hours for São Paulo", async () => {
  const { slotStarts, days, notes } = await counts(lunch, { fromZone: "UTC", zone: "America/Sao_Paulo" });
  expect([slotStarts, days[0].values, notes]).toEqual([["11:00", "12:00", "13:00"], [10, 50, 20], []]);
});

test("a written offset wins, and a column for each slot is moved too", async () => {
  const zones = { fromZone: "UTC", zone: "Asia/Tokyo" };
  expect((await counts(["2024-03-04 01:00,1", "2024-03-04 11:00+09:00,2"], zones)).slotStarts.join()).toBe(
    "10:00,11:00",
  );
  const { days } = await parseCounts(utf8("day,14:00,15:00\n2024-03-04,1,2"), { name: "c.csv", ...zones });
  expect(days.map(({ values }) => values)).toEqual([
    [null, 1],
    [2, null],
  ]);
});

test.each([
  [lunch, { zone: "America/Sao_Paulo" }, /no UTC offset.*fromZone/],
  [lunch, { fromZone: "UTC" }, /fromZone needs `zone`/],
  [lunch, { fromZone: "Mars", zone: "UTC" }, /fromZone "Mars" is not a time zone/],
  [["2024-03-04,5"], { fromZone: "UTC", zone: "America/Sao_Paulo" }, /no time of day/],
])("zones that cannot move the times stop the reading (%#)", async (rows, options, message) => {
  await expect(counts(rows, options)).rejects.toThrow(message);
});

test("local times stay where they are, and those beside times with offsets get a note", async () => {
  expect((await counts(lunch, { fromZone: "Asia/Tokyo", zone: "Asia/Tokyo" })).slotStarts[0]).toBe("14:00");
  const { notes } = await counts(["2024-03-04 13:00Z,5", ...lunch], { zone: "Asia/Tokyo" });
  expect(notes.join()).toMatch(/line 3, to be in Asia\/Tokyo/);
});

test("a time that the clocks skipped is left out", async () => {
  const rows = ["2024-03-31 01:00,1", "2024-03-31 02:00,2", "2024-03-31 03:00,3"];
  const { days, notes } = await counts(rows, { fromZone: "Europe/Berlin", zone: "UTC" });
  expect(days[0].values).toEqual([1, 3]);
  expect(notes.join()).toMatch(/clocks skip.*line 3/);
});

test("times that Intl wrote in any zone give back their instants, through changes of the clocks", async () => {
  const zones = ["UTC", "Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "Asia/Kathmandu"];
  const eves = ["2024-03-09", "2024-03-30", "2024-04-06", "2024-10-05", "2024-10-26", "2024-11-02"];
  const shape = [zones, zones, eves, [15, 30], [false, true]].map((choices) => fc.constantFrom(...choices));
  await fc.assert(
    fc.asyncProperty(...shape, async (fromZone, zone, eve, minutes, isNewestFirst) => {
      const clock = new Intl.DateTimeFormat("sv", { dateStyle: "short", timeStyle: "short", timeZone: fromZone });
      const times = Array.from({ length: 200 }, (_, at) => Date.parse(eve) + at * minutes * 60_000);
      const rows = times.map((time, at) => `${clock.format(time)},${at}`);
      const options = { name: "c.csv", fromZone, zone };
      const { instants, values } = await parseMoments(file(isNewestFirst ? rows.reverse() : rows), options);
      expect(instants).toHaveLength(200);
      expect([...instants]).toEqual([...values].map((at) => times[at]));
    }),
  );
});
