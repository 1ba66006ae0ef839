import { controllerByName, forecastAfter } from "@counterplay/assistant-controllers";
import { InputError } from "@counterplay/checks";
import { parseCounts } from "@counterplay/counts";
import { expect, test } from "vitest";
import { exportCsv, exportFacilitiesCsv } from "../src/csv/export-csv.js";
import { importCsv } from "../src/csv/import-csv.js";
import { dateOf, facility, HOUR, MONDAY, send } from "./report-setup.js";

const bytes = (text) => new TextEncoder().encode(text);
const exported = (assistant, kind) => [...exportCsv(assistant, "a", kind)].join("");
const BERLIN = { zone: "Europe/Berlin", opens: "00:00", closes: "24:00" };
const hourly = (hours, row) =>
  Array.from(
    { length: hours },
    (_, at) => `${new Date(MONDAY + at * HOUR).toISOString().slice(0, 16)},${row(at)}\n`,
  ).join("");

test("an import gives the library's forecast for the file, with what was shown", async () => {
  const { assistant } = facility(BERLIN);
  const file = bytes(`when,people,board\n${hourly(24 * 40, (at) => `${at % 53 ? (at * at) % 31 : ""},${at % 17}`)}`);
  const options = { name: "a.csv", value: "people", shown: "board" };
  expect(await importCsv(assistant, "a", file, options)).toMatchObject({ stored: 941, skipped: 19 });
  const { values } = forecastAfter((await parseCounts(file, options)).days, controllerByName("auto"));
  expect((await assistant.publish("a", dateOf(40))).slots.map(({ forecast }) => forecast)).toEqual(values);
});

test("the repeated hour keeps both counts, a blank erases nothing, and a repeat changes nothing", async () => {
  const { assistant } = facility(BERLIN);
  assistant.addReadings("a", [{ time: "2024-10-27T03:00", value: 7 }]);
  const file = bytes("Zeit;Anzahl;Tafel\n27.10.2024 02:00;4;1\n27.10.2024 02:00;0;1\n27.10.2024 03:00;;1\n");
  for (const _ of [1, 2]) await importCsv(assistant, "a", file, { shown: "Tafel" });
  expect(assistant.readings("a")).toEqual(
    [4, 0, 7].map((value, hour) => ({ time: `2024-10-27T0${hour}:00:00.000Z`, value })),
  );
});

test("a log of sales adds up in full, and its slots without a sale are 0 unless a count is stored", async () => {
  const { assistant } = facility({ aggregate: "sum", closes: "14:00" });
  assistant.addReadings("a", [{ time: "2024-01-01T12:00", value: 9 }]);
  const minutes = ["09:03", "09:03", "09:17", "09:22", "09:41", "09:41", "11:08", "11:09", "11:33", "11:56"];
  const lines = [0, 2].flatMap((day) => minutes.map((minute, at) => `${dateOf(day)} ${minute},${at < 6 ? 1 : 2}\n`));
  for (const _ of [1, 2]) await importCsv(assistant, "a", bytes(`time,people\n${lines.join("")}`));
  expect(assistant.days("a", dateOf(0), dateOf(2)).map(({ outcome }) => outcome)).toEqual([
    [6, 0, 8, 9, 0],
    Array(5).fill(null),
    [6, 0, 8, 0, 0],
  ]);
});

test("a file with one count that cannot be stored stores none", async () => {
  const { assistant } = facility();
  const file = bytes("time,count\n2024-01-01 10:00,1\n2024-01-01 11:00,5000000000\n");
  await expect(importCsv(assistant, "a", file)).rejects.toThrow(InputError);
  expect(assistant.readings("a")).toEqual([]);
});

test("a large file is read in a thread, and its errors stay input errors", async () => {
  const { assistant } = facility({}, Date.parse("2030-01-01"));
  const file = bytes(`time,count\n${hourly(20_000, (at) => at % 9)}`);
  await expect(importCsv(assistant, "a", file, { value: "guests" })).rejects.toThrow(InputError);
  expect((await importCsv(assistant, "a", file)).stored).toBe(20_000);
});

test("exported readings import back to the same", async () => {
  const [{ assistant }, { assistant: copy }] = [facility(BERLIN), facility(BERLIN)];
  const times = [0, 1, 2.5, 3, 4].map((hours) => Date.parse("2024-10-26T23:00:00.250Z") + hours * HOUR);
  assistant.addColumns("a", { times, values: [1.234, 0, 1e-7, 1 / 3, 1e9], shown: [2, NaN, 3, NaN, 0] });
  await importCsv(copy, "a", bytes(exported(assistant, "readings")));
  expect([...copy.columns("a")]).toEqual([...assistant.columns("a")]);
});

test("exports hold overrides and trials, and their text is no formula", async () => {
  const { assistant } = facility({ name: "=cmd()", closes: "10:00", controller: "naive" });
  send(assistant, 1, () => 5);
  await assistant.publish("a", dateOf(1));
  await assistant.publish("a", dateOf(70));
  assistant.override("a", dateOf(1), { values: [9], reason: "@exam, all day" });
  assistant.createTrial("a", { controllers: ["auto", "naive"], start: dateOf(77), weeks: 2 });
  expect(exported(assistant, "forecasts").split("\n").slice(1, -1)).toEqual([
    expect.stringMatching(/^2024-01-02,09:00,60,5,.*,false,,false$/),
    expect.stringMatching(/^2024-01-02,09:00,60,9,.*,true,"'@exam, all day",true$/),
    expect.stringMatching(/^2024-03-11,/),
  ]);
  expect(exported(assistant, "trials")).toMatch(/,2,2024-03-25,(auto|naive)\n$/);
  expect(exportFacilitiesCsv(assistant)).toContain("\na,'=cmd(),UTC,09:00,10:00,60,naive,");
  expect(() => exportCsv(assistant, "a", "token")).toThrow(InputError);
});
