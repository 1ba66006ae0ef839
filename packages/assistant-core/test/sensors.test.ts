import { expect, test } from "vitest";
import { exportCsv } from "../src/csv/export-csv.js";
import { importCsv } from "../src/csv/import-csv.js";
import { CANTEEN, canteen, date } from "./setup.js";

const outcome = (assistant, day = 0) => assistant.days("c", date(day), date(day))[0].outcome;
const at = (time, value, sensor = undefined, day = 0) => ({ time: `${date(day)}T${time}`, value, sensor });
const sum = (values) => values.reduce((total, value) => total + value, 0);

test.each(["sum", "mean"])("sensors add up with %s, and each replaces only its own value", (aggregate) => {
  const assistant = canteen({ aggregate });
  const doors = [at("12:00", 30, "north"), at("12:00", 20, "south")];
  for (const _ of [1, 2]) expect(assistant.addReadings("c", doors)).toBe(2);
  expect(outcome(assistant)).toEqual([null, 50, null]);
  assistant.addReadings("c", [at("12:00", 25, "north"), at("11:00", 4)]);
  expect(assistant.readings("c")).toEqual([
    { time: "2024-01-01T10:00:00.000Z", value: 4 },
    { time: "2024-01-01T11:00:00.000Z", value: 25, sensor: "north" },
    { time: "2024-01-01T11:00:00.000Z", value: 20, sensor: "south" },
  ]);
});

test("rooms that report at different rates add up in every slot", () => {
  const assistant = canteen({ closes: "12:00", slotMinutes: 15 });
  const often = ["11:00", "11:05", "11:15", "11:30", "11:45"].map((time) => at(time, 10, "hall"));
  assistant.addReadings("c", [...often, at("11:00", 5, "café"), at("11:30", 7, "café")]);
  expect(outcome(assistant)).toEqual([15, 15, 17, 17]);
});

test("a batch may repeat a reading, but no facility has sensors without end", () => {
  const assistant = canteen();
  expect(assistant.addReadings("c", [at("12:00", 3, "a"), at("12:00", 3, "a")])).toBe(2);
  const many = Array.from({ length: 100 }, (_, sensor) => at("12:00", 1, `door ${sensor}`));
  expect(() => assistant.addReadings("c", many)).toThrow(/101 sensors/);
  expect(outcome(assistant)).toEqual([null, 3, null]);
});

test.each([
  ["as it is", (text) => text],
  ["from a spreadsheet", (text) => text.replace("sensor", "Sensor").replaceAll(",", ";").replaceAll("\n", "\r\n")],
])("an export of several sensors imports back to the same, %s", async (_, save) => {
  const [assistant, copy] = [canteen(), canteen()];
  assistant.addReadings("c", [at("12:00", 30, "north door"), at("12:00", 20, "south"), at("11:00", 4)]);
  await importCsv(copy, "c", Buffer.from(save([...exportCsv(assistant, "c", "readings")].join(""))));
  expect(copy.readings("c").map(({ sensor }) => sensor)).toEqual([undefined, "north door", "south"]);
  expect(copy.readings("c")).toEqual(assistant.readings("c"));
});

test("hourly totals in slots of 15 minutes are forecast at their daily total", async () => {
  const assistant = canteen({ aggregate: "sum", slotMinutes: 15 });
  const lines = Array.from({ length: 28 }, (_, day) =>
    [40, 100, 60].map((total, hour) => `${date(day)} ${11 + hour}:00,${total + ((day + hour) % 3) - 1}\n`).join(""),
  );
  await importCsv(assistant, "c", Buffer.from(`time,people\n${lines.join("")}`));
  const { slots } = await assistant.publish("c", date(28));
  expect(sum(slots.map(({ forecast }) => forecast))).toBeCloseTo(200, -1);
});

test.each(["auto", "average"])("%s forecasts no arrivals in open hours that were never read", async (controller) => {
  const assistant = canteen({ aggregate: "sum", slotMinutes: 15, opens: "08:00", closes: "20:00", controller });
  // Saturdays end an hour early.
  const lines = Array.from({ length: 28 }, (_, day) =>
    [40, 100, 60]
      .slice(0, day % 7 === 5 ? 2 : 3)
      .map((total, hour) => `${date(day)} ${11 + hour}:00,${total + ((day + hour) % 3) - 1}\n`)
      .join(""),
  );
  await importCsv(assistant, "c", Buffer.from(`time,people\n${lines.join("")}`));
  const total = async (day) => sum((await assistant.publish("c", date(day))).slots.map(({ forecast }) => forecast));
  expect(await total(28)).toBeCloseTo(200, -1);
  expect(await total(33)).toBeCloseTo(140, -1);
});

test("people present are forecast between the readings and for an hour around them, and no further", async () => {
  const assistant = canteen({ slotMinutes: 30, opens: "09:00", closes: "15:00" });
  assistant.addReadings("c", [at("11:00", 40), at("13:00", 40)]);
  const { slots } = await assistant.publish("c", date(1));
  expect(slots.map(({ forecast }) => Math.round(forecast))).toEqual([0, 0, ...Array(9).fill(40), 0]);
  expect(slots[0].high).toBeGreaterThan(0);
});

test.each([
  [{ slotMinutes: 30 }, [20, 20, 50, 50, 30, 30]],
  [{ slotMinutes: 45 }, [30, 60, 65, 45]],
  [{ slotMinutes: 30, opens: "11:30", closes: "13:30" }, [40, 50, 50, 60]],
])("totals that a sensor sent are shared among the slots of %j", (settings, expected) => {
  const assistant = canteen({ aggregate: "sum" });
  assistant.addReadings("c", [at("11:00:02", 40), at("12:00:01", 100), at("13:00:03", 60)]);
  assistant.putFacility("c", { ...CANTEEN, aggregate: "sum", ...settings });
  expect(outcome(assistant)).toEqual(expected);
});

test.each([
  ["hours that straddle midnight", 60, 30],
  ["whole days", 1440, 0],
])("totals of %s lose nobody and count nobody twice", (_, step, first) => {
  const assistant = canteen({ aggregate: "sum", zone: "UTC", opens: "00:00", closes: "24:00", slotMinutes: 15 });
  const times = Array.from({ length: (3 * 1440) / step }, (_, row) => Date.UTC(2024, 0, 1, 0, first + row * step));
  assistant.addColumns("c", { times, values: times.map(() => 2 * step) });
  expect(outcome(assistant, 1)).toEqual(Array(96).fill(expect.closeTo(30)));
});

test("a sensor that misses some of its readings is not taken for an hourly one", () => {
  const assistant = canteen({ aggregate: "sum", slotMinutes: 30 });
  const times = ["11:00", "11:30", "12:00", "12:30", "13:00", "13:30"];
  const whole = [0, 1].flatMap((day) => times.map((time) => at(time, 8, undefined, day)));
  assistant.addReadings("c", [...whole, ...["11:00", "12:00", "13:00"].map((time) => at(time, 8, undefined, 2))]);
  expect(outcome(assistant, 2)).toEqual([8, null, 8, null, 8, null]);
});

test("a first total is shared out once later ones show its period", async () => {
  const assistant = canteen({ aggregate: "sum", slotMinutes: 30, controller: "average" });
  assistant.addReadings("c", [at("13:00", 60)]);
  await assistant.caughtUp("c");
  assistant.addReadings("c", [
    at("11:00", 60, undefined, 1),
    at("12:00", 60, undefined, 1),
    at("13:00", 60, undefined, 1),
  ]);
  expect((await assistant.publish("c", date(2))).slots.map(({ forecast }) => forecast)).toEqual(Array(6).fill(30));
});
