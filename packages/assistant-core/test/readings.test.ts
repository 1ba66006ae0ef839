import { LIMITS } from "@counterplay/assistant-facility";
import { parseCounts } from "@counterplay/counts";
import { createRng, integer } from "@counterplay/rng";
import { expect, test } from "vitest";
import { CANTEEN, canteen, date, rowsOf } from "./setup.js";

const outcome = (assistant, day) => assistant.days("c", day, day)[0].outcome;
const ALL_DAY = { opens: "00:00", closes: "24:00" };

test("batches in any order read back as a map by instant would", () => {
  const assistant = canteen();
  const rng = createRng(3);
  const timeOf = (step) => new Date(Date.UTC(2024, 0, 1) + step * 60_000).toISOString();
  const model = new Map();
  for (let batch = 0; batch < 60; batch++) {
    const times = new Set(Array.from({ length: integer(rng, 400) }, () => timeOf(integer(rng, 9000))));
    const rows = Array.from(times, (time) => ({ time, value: rng.uniform() < 0.1 ? null : 100 * rng.uniform() }));
    expect(assistant.addReadings("c", rows)).toBe(rows.length);
    for (const row of rows) model.set(row.time, row);
    const [from, to] = [timeOf(integer(rng, 4000)), timeOf(4000 + integer(rng, 6000))];
    const expected = [...model.keys()].filter((time) => time >= from && time <= to).sort();
    expect(assistant.readings("c", { from, to })).toEqual(expected.map((time) => model.get(time)));
  }
  expect([...assistant.columns("c")].reduce((sum, { times }) => sum + times.length, 0)).toBe(model.size);
});

test.each([
  "2024-07-01T12:00",
  "2024-07-01 12:00:00",
  "2024-07-01T10:00:00.000000Z",
  "2024-07-01T15:30:00+0530",
  "2024-07-01T07:00-03",
])("%s is noon in Berlin", (time) => {
  const assistant = canteen();
  assistant.addReadings("c", [{ time, value: 1 }]);
  expect(assistant.readings("c", { from: "2024-07-01", to: "2024-07-01" })).toEqual([
    { time: "2024-07-01T10:00:00.000Z", value: 1 },
  ]);
});

test.each([
  [{ time: "2024-02-30T12:00Z", value: 1 }, /Row 2 has the time "2024-02-30/],
  [{ time: "2024-03-31T02:30", value: 1 }, /Row 2 .* clocks skip it/],
  [{ time: "0001-01-01T12:00Z", value: 1 }, /Row 2 .* from 1990/],
  [{ time: "9999-01-01T12:00", value: 1 }, /Row 2 .* from 1990/],
  [{ time: "2024-01-01T12:00", value: -1 }, /Row 2 has the value -1/],
  [{ time: "2024-01-01T12:00", value: "3 people" }, /Row 2 has the value "3 people"/],
  [{ time: "2024-01-01T12:00" }, /Row 2 has no value/],
  [{ time: "2031-01-01T12:00", value: 1 }, /Row 2 .* ahead of the server's clock, which says 2025-01-01/],
  [{ time: "2024-01-01T12:00", value: 1, door: "north" }, /Row 2 has the unknown key "door"/],
  [{ time: "2024-01-01T12:00", value: 1, sensor: "=a,b" }, /Row 2 has the sensor "=a,b"/],
  [{ time: "2024-01-01T10:00Z", value: 2 }, /Rows 1 and 2 have different values/],
  [null, /Row 2 has no time/],
])("a batch with %j stores nothing", (row, message) => {
  const assistant = canteen();
  expect(() => assistant.addReadings("c", [{ time: "2024-01-01T11:00", value: 1 }, row])).toThrow(message);
  expect(assistant.readings("c")).toEqual([]);
});

test("a clock that is set to another zone is believed, and a reading of any date can be withdrawn", () => {
  const assistant = canteen();
  const rows = [
    { time: "2025-01-02T08:00:00.000Z", value: 1 },
    { time: "2031-01-01T12:00:00.000Z", value: null },
  ];
  assistant.addReadings("c", rows);
  expect(assistant.readings("c")).toEqual(rows);
});

test("a range past the limit is refused, and one at it is whole", () => {
  const assistant = canteen();
  const times = Array.from({ length: LIMITS.rows + 1 }, (_, at) => Date.UTC(2024, 0, 1) + at * 1000);
  assistant.addColumns("c", { times, values: times.map(() => 1) });
  expect(() => assistant.readings("c")).toThrow(/more than 100,000/);
  expect(assistant.readings("c", { from: "2024-01-01T01:00:01 01:00" })).toHaveLength(LIMITS.rows);
});

test("missing, zero and closed differ, and reopening brings readings back", () => {
  const assistant = canteen({ hours: { tuesday: { opens: "12:00", closes: "14:00" } }, closedDates: [date(2)] });
  assistant.addReadings(
    "c",
    [0, 1, 2].flatMap((day) => rowsOf([7, 0, null], day)),
  );
  expect(assistant.days("c", date(0), date(2))).toMatchObject([
    { open: [true, true, true], outcome: [7, 0, null] },
    { open: [false, true, true], outcome: [null, 0, null] },
    { open: [false, false, false], outcome: [null, null, null] },
  ]);
  expect(assistant.latestReading("c")).toEqual({ time: "2024-01-03T11:10:00.000Z", value: 0 });
  expect(assistant.span("c")).toEqual({ first: date(0), last: date(2) });
  const revision = assistant.revision("c");
  assistant.putFacility("c", CANTEEN);
  expect(outcome(assistant, date(2))).toEqual([7, 0, null]);
  expect(assistant.revision("c")).toBeGreaterThan(revision);
});

test.each([
  ["Europe/Berlin", "2024-03-29", "mean"],
  ["Europe/Berlin", "2024-10-25", "sum"],
  ["Australia/Lord_Howe", "2024-04-05", "sum"],
  ["America/Santiago", "2024-04-05", "sum"],
  ["America/Santiago", "2024-09-06", "mean"],
])("slots through the clock change in %s after %s are the file reader's", async (zone, start, aggregate) => {
  const assistant = canteen({ ...ALL_DAY, zone, aggregate, slotMinutes: 30 });
  const rows = Array.from({ length: 4 * 144 }, (_, at) => ({
    time: new Date(Date.parse(start) + at * 600_000).toISOString(),
    value: (at * 7) % 31,
  }));
  assistant.addReadings("c", rows);
  const file = new TextEncoder().encode(`time,count\n${rows.map(({ time, value }) => `${time},${value}`).join("\n")}`);
  const { days } = await parseCounts(file, { name: "counts.csv", zone, aggregate, slotMinutes: 30 });
  expect(days.map((day) => outcome(assistant, day.date))).toEqual(days.map((day) => day.values));
});

test("a wall-clock time that passes twice is kept twice, and a skipped slot has no length", () => {
  const assistant = canteen({ ...ALL_DAY, aggregate: "sum" });
  const rows = [3, 4].map((value) => ({ time: "2024-10-27T02:30", value }));
  assistant.addReadings("c", rows);
  assistant.addReadings("c", rows);
  expect(outcome(assistant, "2024-10-27")[2]).toBe(7);
  const hours = (day) => assistant.openSlots("c", day).map(({ from, to }) => (to - from) / 3_600_000);
  expect([hours("2024-10-27").slice(1, 4), hours("2024-03-31").slice(1, 4)]).toEqual([
    [1, 2, 1],
    [1, 0, 1],
  ]);
});

test("slots after midnight belong to the day that opened", async () => {
  let now = Date.parse("2024-01-02T01:30+01:00");
  const assistant = canteen({ opens: "23:00", closes: "02:00", controller: "naive" }, { now: () => now });
  assistant.addReadings("c", [{ time: "2024-01-01T23:30", value: 1 }]);
  await assistant.caughtUp("c");
  expect(assistant.today("c")).toBe(date(0));
  now += 3_600_000;
  await assistant.caughtUp("c");
  expect(assistant.today("c")).toBe(date(1));
  assistant.addReadings("c", [{ time: "2024-01-02T01:15", value: 9 }]);
  expect(outcome(assistant, date(0))).toEqual([1, null, 9]);
  expect((await assistant.publish("c", date(1))).slots[2]).toMatchObject({ start: "01:00", forecast: 9 });
});

test("an imported forecast counts as shown, and outlives a correction", () => {
  const assistant = canteen();
  assistant.addColumns("c", { times: [Date.parse("2024-01-01T11:10+01:00")], values: [4], shown: [6] });
  assistant.addReadings("c", rowsOf([5], 0));
  expect(assistant.days("c", date(0), date(0))).toMatchObject([{ outcome: [5, null, null], shown: [6, null, null] }]);
});

test.each([
  [{ zone: "Berlin" }, /zone must be a time zone.*"Berlin"/],
  [{ opens: "25:00" }, /opens must be a time.*"25:00"/],
  [{ hours: { fryday: null } }, /"fryday" is not a key of hours/],
  [{ name: undefined }, /name is missing/],
  [{ controller: "best" }, /must be one of auto/],
  [{ slotminutes: 5 }, /slotminutes/],
  [{ ...ALL_DAY, slotMinutes: 1 }, /1440 slots a day, and the limit is 288/],
  [{ hours: { friday: { opens: "20:00", closes: "12:00" } } }, /friday run past the opening of saturday/],
])("the settings %j are refused", (settings, message) => {
  const assistant = canteen();
  expect(() => assistant.putFacility("c", { ...CANTEEN, ...settings })).toThrow(message);
  expect(assistant.facility("c")).toMatchObject(CANTEEN);
});
