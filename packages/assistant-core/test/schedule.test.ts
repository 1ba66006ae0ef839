import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { allRows, CANTEEN, canteen, date, rowsOf, someDays } from "./setup.js";

beforeEach(() => vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] }));
afterEach(() => vi.useRealTimers());

const morning = (day) => Date.parse(`${date(day)}T00:01+01:00`);
const published = (assistant, id = "c") => assistant.forecastRecords(id).map((forecast) => forecast.date);

/** The controller works in order, so any forecast that the round asked for is out once it has caught up. */
async function nextRound(assistant) {
  vi.advanceTimersToNextTimer();
  await assistant.caughtUp("c");
}

test("it publishes today only, skips closed days, and stops", async () => {
  let now = morning(4);
  const assistant = canteen({ hours: { saturday: null } }, { now: () => now });
  assistant.addReadings("c", allRows(someDays(2)));
  const stop = await assistant.startSchedule();
  expect(published(assistant)).toEqual([date(4)]);
  for (const day of [5, 7, 8]) {
    now = morning(day);
    if (day === 8) stop();
    await nextRound(assistant);
  }
  expect(published(assistant)).toEqual([date(4), date(7)]);
});

test("it waits while history is arriving", async () => {
  const onError = vi.fn();
  const assistant = canteen({}, { now: () => morning(4), onError });
  await assistant.startSchedule();
  for (const day of [0, 1, 2]) {
    assistant.addReadings("c", rowsOf([1, 2, 3], day));
    await nextRound(assistant);
  }
  await nextRound(assistant);
  expect(assistant.forecast("c", date(4))).toMatchObject({ basedOn: date(2) });
  expect(onError).not.toHaveBeenCalled();
});

test.each([
  ["one past date", () => 1, 3],
  ["another past date each time", (round) => -round, 31],
])("a sensor that keeps sending %s holds up the forecast only for a while", async (_, dayAt, rounds) => {
  const assistant = canteen({ controller: "naive" }, { now: () => morning(4) });
  await assistant.startSchedule();
  for (let round = 0; round < rounds; round++) {
    assistant.addReadings("c", [{ time: `${date(dayAt(round))}T12:${10 + round}`, value: round }]);
    await nextRound(assistant);
  }
  expect(published(assistant)).toEqual([date(4)]);
});

test("new hours renew today's forecast at once, with its override, and both stay on the record", async () => {
  const assistant = canteen({ controller: "naive" }, { now: () => morning(1) });
  assistant.addReadings("c", rowsOf([10, 20, 30, 40], 0));
  await assistant.startSchedule();
  assistant.override("c", date(1), { values: [1, 2, 3], reason: "Strike" });
  assistant.putFacility("c", { ...CANTEEN, controller: "naive", opens: "12:00", closes: "15:00" });
  await assistant.caughtUp("c");
  expect(assistant.forecastRecords("c").map(({ slots }) => slots.map(({ forecast }) => forecast))).toEqual([
    [10, 20, 30],
    [1, 2, 3],
    [20, 30, 40],
    [2, 3, 40],
  ]);
});

test("one facility's failure is reported once, and stops no other", async () => {
  const onError = vi.fn();
  const assistant = canteen({}, { now: () => morning(9), onError });
  assistant.putFacility("a", { ...CANTEEN, controller: "expodamp:1e308" });
  for (const id of ["a", "c"]) assistant.addReadings(id, allRows(someDays(9)));
  await assistant.startSchedule();
  await nextRound(assistant);
  expect([published(assistant, "a"), published(assistant)]).toEqual([[], [date(9)]]);
  expect(onError.mock.calls).toEqual([[expect.any(Error), "a"]]);
});
