import fc from "fast-check";
import { expect, test } from "vitest";
import { importCsv } from "../src/csv/import-csv.js";
import { CANTEEN, canteen, date } from "./setup.js";

const COUNTS = [10, 50, 20];
const file = (days, firstHour = 11) =>
  Buffer.from(
    `time,people\n${days.flatMap((day) => COUNTS.map((count, at) => `${date(day)} ${firstHour + at}:00,${count + day}\n`)).join("")}`,
  );
const outcome = (assistant) => assistant.days("c", date(0), date(0))[0].outcome;
const setZone = (assistant, zone) => assistant.putFacility("c", { ...CANTEEN, zone });

test("correcting the zone leaves wall-clock times where they were, and importing again changes nothing", async () => {
  const assistant = canteen({ zone: "UTC" });
  await importCsv(assistant, "c", file([0, 1]));
  assistant.addReadings("c", [
    { time: `${date(2)}T12:00`, value: 1 },
    { time: `${date(3)}T12:00Z`, value: 2 },
  ]);
  setZone(assistant, "America/Sao_Paulo");
  expect(outcome(assistant)).toEqual(COUNTS);
  const readings = assistant.readings("c");
  expect(readings.slice(6).map(({ time }) => time)).toEqual(["2024-01-03T15:00:00.000Z", "2024-01-04T12:00:00.000Z"]);
  await importCsv(assistant, "c", file([0, 1]));
  expect(assistant.readings("c")).toEqual(readings);
});

test("importing a file again with the zone of its times replaces the first copy, and nothing else", async () => {
  const assistant = canteen({ zone: "America/Sao_Paulo" });
  assistant.addReadings("c", [{ time: `${date(1)}T14:30`, value: 7 }]);
  await importCsv(assistant, "c", file([0, 1, 2, 3], 14));
  const { notes } = await importCsv(assistant, "c", file([0, 1, 2, 3, 4], 14), { fromZone: "UTC" });
  expect(notes).toContain("Replaced 12 readings of this file that were read in another zone.");
  expect([outcome(assistant), assistant.readings("c").length]).toEqual([COUNTS, 16]);
  await importCsv(assistant, "c", file([5], 11));
  const readings = assistant.readings("c", { to: date(0) });
  setZone(assistant, "Europe/Lisbon");
  expect([assistant.readings("c", { to: date(0) }), assistant.readings("c").length]).toEqual([readings, 19]);
});

test("any changes of zone can be taken back, through clock changes and collisions", () => {
  const zone = fc.constantFrom("UTC", "Europe/London", "Asia/Kolkata", "Europe/Athens", "Australia/Lord_Howe");
  const hours = (day, suffix, from) =>
    [0, 1, 2, 3, 4].map((hour) => ({ time: `${day}T0${hour}:30${suffix}`, value: from + hour }));
  fc.assert(
    fc.property(fc.array(zone, { minLength: 1, maxLength: 4 }), (zones) => {
      const assistant = canteen();
      const spring = hours("2024-03-31", "", 0).filter(({ value }) => value !== 2);
      assistant.addReadings("c", [...spring, ...hours("2024-10-27", "", 10), { time: "2024-10-27T02:30", value: 99 }]);
      assistant.addReadings("c", hours("2024-10-27", "Z", 20).slice(4));
      const before = assistant.readings("c");
      for (const each of [...zones, CANTEEN.zone]) setZone(assistant, each);
      expect(assistant.readings("c")).toEqual(before);
    }),
    { numRuns: 25 },
  );
});

test("a file with counts that are still to come stores none", async () => {
  const assistant = canteen();
  await expect(importCsv(assistant, "c", file([2000, 2001]))).rejects.toThrow(/2029-06-23.* ahead of the server's/);
  expect(assistant.readings("c")).toEqual([]);
});
