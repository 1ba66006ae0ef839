import fc from "fast-check";
import { expect, test } from "vitest";
import { exportCsv } from "../src/csv/export-csv.js";
import { importCsv } from "../src/csv/import-csv.js";
import { piecesOf } from "../src/csv/pieces.js";
import { allRows, CANTEEN, canteen, date, open, scratchFile, someDays } from "./setup.js";

const file = (rows) => Buffer.from(`time,people\n${rows.map(({ time, value }) => `${time},${value}\n`).join("")}`);
const values = (assistant, id = "c") => assistant.readings(id).map(({ value }) => value);
const at = (clock, value, sensor) => ({ time: `${date(0)}T${clock}`, value, sensor });

test("a preview says what the import then does, and changes nothing", async () => {
  const assistant = canteen();
  assistant.addReadings("c", [at("11:00", 1), at("12:00", 2)]);
  const bytes = file([at("11:00", 1), at("12:00", 5), at("13:00", 6)]);
  await importCsv(assistant, "c", bytes, { preview: true, sensor: "new" });
  const preview = await importCsv(assistant, "c", bytes, { preview: true });
  expect(preview).toMatchObject({ number: null, added: 1, replaced: 1, unchanged: 1, outsideHours: false });
  expect([values(assistant), assistant.imports("c"), assistant.sensors("c")]).toEqual([[1, 2], [], []]);
  expect(await importCsv(assistant, "c", bytes)).toEqual({ ...preview, number: 1 });
  expect((await importCsv(assistant, "c", bytes)).number).toBeNull();
  expect((await importCsv(assistant, "c", file([at("03:00", 1), at("04:00", 2)]))).notes.join()).toMatch(
    "opening hours",
  );
});

test("undoing imports, the latest first, passes back through every earlier state", async () => {
  const rows = fc.uniqueArray(fc.tuple(fc.nat(300), fc.nat(3)), {
    selector: ([step]) => step,
    minLength: 1,
    maxLength: 200,
    size: "max",
  });
  fc.assert(
    fc.property(fc.array(rows, { minLength: 1, maxLength: 4 }), (files) => {
      const assistant = canteen();
      const states = files.map((own) => {
        const before = assistant.readings("c");
        const times = own.map(([step]) => Date.UTC(2024, 0, 1) + step * 30_000);
        return { before, ...assistant.importColumns("c", [{ times, values: own.map(([, value]) => value) }]) };
      });
      for (const { before, number } of states.reverse()) {
        if (number !== null) assistant.undoImport("c", number);
        expect(assistant.readings("c")).toEqual(before);
      }
    }),
    { numRuns: 25 },
  );
});

test("an undo keeps later corrections, waits for an import on top of it, and restores the forecast", async () => {
  const assistant = canteen({ controller: "naive" });
  assistant.addReadings("c", [at("11:00", 1), at("12:00", 2), at("13:00", 3)]);
  await importCsv(assistant, "c", file([at("11:00", 10), at("12:00", 20), at("13:00", 30)]));
  await importCsv(assistant, "c", file([at("11:00", 11), at("12:00", 20)]));
  await assistant.caughtUp("c");
  assistant.correctReading("c", at("12:00", 7));
  expect(() => assistant.correctReading("c", at("12:01", 7))).toThrow("No reading");
  expect(() => assistant.undoImport("c", 1)).toThrow("Import 2 replaced");
  for (const number of [2, 1, 1]) assistant.undoImport("c", number);
  expect((await assistant.publish("c", date(1))).slots.map(({ forecast }) => forecast)).toEqual([1, 7, 3]);
});

test("a row without seconds corrects the one reading of its minute, and says so of several", async () => {
  const assistant = canteen();
  assistant.addReadings("c", [at("12:25:37", 9999), at("12:30:10", 3), at("12:30:40", 4)]);
  const result = await importCsv(assistant, "c", file([at("12:25", 25), at("12:30", 5)]));
  expect([result.replaced, values(assistant), result.notes.join()]).toEqual([
    1,
    [25, 5, 3, 4],
    expect.stringContaining("other seconds"),
  ]);
  assistant.undoImport("c", 1);
  expect(values(assistant)).toEqual([9999, 3, 4]);
});

test("removing needs a range, and takes one sensor's readings or all", () => {
  const assistant = canteen();
  assistant.addReadings("c", [at("11:00", 1, "a"), at("12:00", 2, "a"), at("12:00", 3, "b"), at("13:00", 4, "a")]);
  expect(() => assistant.removeReadings("c", { from: date(0) })).toThrow("both");
  expect(assistant.removeReadings("c", { from: date(0), to: date(0), sensor: "b" })).toBe(1);
  expect(assistant.removeReadings("c", { from: `${date(0)}T11:30`, to: `${date(0)}T12:00` })).toBe(1);
  expect([values(assistant), assistant.sensors("c")]).toEqual([[1, 4], ["a"]]);
});

test("an export over the limit is cut into files that import as the whole does, and another file is refused", async () => {
  const assistant = canteen();
  assistant.addReadings(
    "c",
    allRows(someDays(60)).map((row, index) => ({ ...row, sensor: "ab"[index % 2] })),
  );
  assistant.putFacility("d", CANTEEN);
  const chunks = [...exportCsv(assistant, "c", "readings")]
    .join("")
    .match(/.{1,333}/gs)
    .map((text) => Buffer.from(text));
  let pieces = 0;
  for await (const { bytes } of piecesOf(chunks, 1000)) pieces = (await importCsv(assistant, "d", bytes)).number;
  expect([pieces > 3, assistant.readings("d")]).toEqual([true, assistant.readings("c")]);
  await expect(piecesOf(file(allRows(someDays(60))), 1000).next()).rejects.toThrow("larger than");
});

test("an override scales a stretch, stands beside the original, and can be withdrawn", async () => {
  const assistant = canteen({ controller: "naive" });
  assistant.addReadings("c", [at("11:00", 10), at("12:00", 20), at("13:00", 30)]);
  await assistant.publish("c", date(1));
  const shown = (how = "forecast") => assistant[how]("c", date(1)).slots.map(({ forecast }) => forecast);
  const change = { scale: { from: "12:30", to: "13:00", factor: 2 }, reason: "A fair" };
  for (const _ of [1, 2]) assistant.override("c", date(1), change);
  expect([shown(), shown("originalForecast")]).toEqual([
    [10, 40, 30],
    [10, 20, 30],
  ]);
  for (const _ of [1, 2]) assistant.withdrawOverride("c", date(1));
  expect(shown()).toEqual([10, 20, 30]);
  expect(assistant.forecastRecords("c").map(({ reason }) => reason)).toEqual([undefined, "A fair", undefined]);
});

test("a rename takes all along, and a deletion leaves nothing for a new facility of that id", async () => {
  const db = scratchFile();
  const first = canteen({}, { db });
  const { key } = first.addSensor("c", { id: "hall" });
  await importCsv(first, "c", file(allRows(someDays(30))));
  const published = await first.publish("c", date(30));
  first.renameFacility("c", "d");
  first.close();
  const assistant = open({ db });
  expect([assistant.facilities().length, assistant.forecast("d", date(30))]).toEqual([1, published]);
  expect([assistant.sensorOfKey(key).facility, values(assistant, "d").length]).toEqual(["d", 90]);
  const learning = assistant.publish("d", date(31));
  assistant.deleteFacility("d");
  assistant.putFacility("d", CANTEEN);
  await expect(learning).rejects.toThrow("deleted");
  expect([assistant.span("d"), assistant.sensorOfKey(key), assistant.imports("d")]).toEqual([undefined, undefined, []]);
});
