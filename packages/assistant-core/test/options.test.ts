import { expect, test } from "vitest";
import { accuracy, importCsv, openAssistant } from "../src/index.js";
import { canteen } from "./setup.js";

const file = new TextEncoder().encode("time,count\n2024-01-01 11:00,4\n2024-01-01 12:00,9\n");

test.each([
  ["db", () => openAssistant({ dbs: ":memory:" })],
  ["fromZone", () => importCsv(canteen(), "c", file, { zone: "UTC" })],
  ["from", () => accuracy(canteen(), "c", { fromDate: "2024-01-01" })],
  ["from", () => canteen().readings("c", { fromTime: "2024-01-01" })],
  ["from", () => canteen().columns("c", { fromTime: "2024-01-01" })],
  ["sensor", () => canteen().addColumns("c", { times: [], values: [], sensors: "north" })],
])("a misspelling of the option %s is refused", async (meant, call) => {
  await expect(async () => call()).rejects.toThrow(`Did you mean ${meant}?`);
});
