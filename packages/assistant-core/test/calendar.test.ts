import { expect, test } from "vitest";
import { allRows, CANTEEN, canteen, date, open, scratchFile, someDays } from "./setup.js";

const SPLIT = { closes: "20:00", breaks: [{ from: "13:30", to: "18:00" }], controller: "naive" };
const forecasts = ({ slots }) => slots.map(({ start, forecast }) => [start, forecast]);

test("ranges close, a date's own hours open it again, and a closed date wins", () => {
  const dateHours = { [date(3)]: { opens: "09:00", closes: "10:00" }, [date(4)]: { opens: "09:00", closes: "10:00" } };
  const assistant = canteen({ closedRanges: [{ from: date(1), to: date(5) }], dateHours, closedDates: [date(4)] });
  const opens = [0, 1, 3, 4, 5, 6].map((day) => assistant.hours("c", date(day))?.opens);
  expect(opens).toEqual([660, undefined, 540, undefined, undefined, 660]);
});

test("split hours have no slots in the break, and a forecast survives a change of slots", async () => {
  const assistant = canteen(SPLIT, { now: () => Date.parse(`${date(1)}T06:00Z`) });
  const values = { "11:00": 1, "12:00": 2, "13:00": 3, "13:45": 99, "15:00": 99, "18:00": 4, "19:00": 5 };
  assistant.addReadings(
    "c",
    Object.entries(values).map(([time, value]) => ({ time: `${date(0)}T${time}`, value })),
  );
  const published = await assistant.publish("c", date(1));
  expect(forecasts(published)).toEqual(Object.entries(values).filter(([, value]) => value < 99));
  expect(await assistant.publish("c", date(1))).toEqual(published);
  expect(assistant.days("c", date(1), date(1))[0].shown).toEqual([1, 2, 3, null, null, null, null, 4, 5]);
  expect(new Date(assistant.openSlots("c", date(1))[2].to).toISOString()).toBe(`${date(1)}T12:30:00.000Z`);
  assistant.putFacility("c", { ...CANTEEN, ...SPLIT, slotMinutes: 30 });
  expect(forecasts(assistant.forecast("c", date(1))).slice(4, 6)).toEqual([
    ["13:00", 3],
    ["18:00", 4],
  ]);
});

test.each([
  [{ breaks: [{ from: "13:00", to: "15:00" }] }, "breaks"],
  [{ closedRanges: [{ from: date(2), to: date(1) }] }, "closedRanges"],
  [{ dateHours: { [date(1)]: { opens: "20:00", closes: "12:00" } } }, "dateHours"],
  [{ closedOnHolidays: true }, "holidays"],
])("the settings %j are refused by their key", (settings, option) => {
  expect(() => canteen(settings)).toThrow(expect.objectContaining({ option }));
});

test("holidays, kinds and inputs reach the controller, also after a restart and a late change", async () => {
  const seen = new Map();
  const note = (context) => seen.set(context.date, context);
  const spy = () => ({
    forecast: (_, context) => note(context) && { values: [1, 1, 1] },
    update: (_, __, ___, context) => void note(context),
    save: () => ({}),
  });
  const options = { db: scratchFile(), catalogue: { controllers: { spy } } };
  const first = open(options);
  await first.saveFacility("c", { ...CANTEEN, controller: "spy", holidays: "DE-BW" });
  await expect(first.saveFacility("c", { ...CANTEEN, holidays: "DE-XX" })).rejects.toThrow("DE-BW");
  first.addReadings("c", allRows(someDays(8)));
  first.close();
  const assistant = open(options);
  await assistant.publish("c", date(8));
  const { id, ...settings } = assistant.facility("c");
  assistant.putFacility(id, { ...settings, kinds: [{ from: date(2), to: date(9), kind: "exams" }] });
  assistant.putInputs(id, { [date(9)]: { rain: 2, wind: 1 } });
  assistant.putInputs(id, { [date(9)]: { heat: { "12:00": 5, "13:00": 7 }, wind: null } });
  await assistant.publish(id, date(9));
  // Epiphany is a public holiday in Baden-Württemberg.
  expect(seen.get("2024-01-06")).toMatchObject({ holiday: "Epiphany", kind: "exams" });
  expect(seen.get(date(9)).inputs).toEqual({ rain: 2, heat: [5, 5, 7] });
  assistant.putFacility(id, { ...settings, closedOnHolidays: true });
  expect(assistant.hours(id, "2024-01-06")).toBeNull();
});
