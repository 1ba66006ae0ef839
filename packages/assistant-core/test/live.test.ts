import { expect, test } from "vitest";
import { canteen, date } from "./setup.js";

const MINUTE = 60_000;
const instant = (day, clock) => Date.parse(`${date(day)}T${clock}Z`);

/** A hall that is open from 08:00 to 18:00 in UTC, with a clock that the test moves. */
function hall(settings = {}, options = {}) {
  const clock = { now: instant(0, "00:00") };
  const assistant = canteen(
    { zone: "UTC", opens: "08:00", closes: "18:00", ...settings },
    { now: () => clock.now, ...options },
  );
  /** Sends what `valuesAt` gives by sensor every five minutes, and leaves the clock at the end. */
  function play(day, from, to, valuesAt) {
    clock.now = instant(day, to);
    const rows = [];
    for (let time = instant(day, from); time <= clock.now; time += 5 * MINUTE) {
      const minute = (time - instant(day, "08:00")) / MINUTE;
      for (const [sensor, value] of Object.entries(valuesAt(minute))) rows.push({ time, sensor, value });
    }
    assistant.addReadings("c", rows);
  }
  return {
    assistant,
    clock,
    play,
    current: () => assistant.current("c"),
    outcome: (day) => assistant.days("c", date(day), date(day))[0].outcome,
  };
}
const about = (level) => (minute) => ({ a: level + ((minute / 5) % 5) - 2 + (Math.floor(minute / 60) % 2) });

async function withHistory(settings, options) {
  const place = hall({ capacity: 100, ...settings }, options);
  for (let day = 0; day < 14; day++) place.play(day, "08:00", "17:55", about(50));
  place.clock.now = instant(14, "07:00");
  await place.assistant.refresh("c");
  return place;
}

test.each([
  [50, "moderate", "usual"],
  [90, "busy", "busier"],
  [10, "quiet", "quieter"],
])("a count of %i is %s and %s, until the sensor falls silent", async (count, level, versusUsual) => {
  const { assistant, clock, play, current } = await withHistory();
  play(14, "08:00", "10:10", about(count));
  assistant.addReadings("c", { value: `${count}`, sensor: "a" });
  expect(current()).toMatchObject({ open: true, count, at: `${date(14)}T10:10:00.000Z`, level, versusUsual });
  expect(current().slots.map(({ start }) => start)[0]).toBe("10:00");
  clock.now += 16 * MINUTE;
  expect(current()).toMatchObject({ count: null, at: null, versusUsual: null, level: "moderate" });
});

test.each([37, 0])("a sensor that is stuck at %i is not live, until it moves", async (value) => {
  const { assistant, play, current } = await withHistory();
  play(14, "08:00", "16:00", () => ({ a: value }));
  await assistant.refresh("c");
  expect(current().count).toBeNull();
  play(14, "16:05", "16:05", () => ({ a: 12 }));
  expect(current().count).toBe(12);
});

test("a hidden count shows in no field", async () => {
  const { assistant, play, current } = await withHistory({ hideCount: true });
  play(14, "08:00", "10:10", about(90));
  await assistant.refresh("c");
  expect(current()).toMatchObject({ count: null, level: "busy", earlier: [{ count: null }, { count: null }] });
});

test("one silent room of two is no emptier hall, live or on the record, until its key is withdrawn", () => {
  const { assistant, play, current, outcome } = hall();
  for (const id of ["a", "b"]) assistant.addSensor("c", { id });
  play(0, "08:00", "08:55", () => ({ a: 3, b: 4 }));
  expect(current().count).toBe(7);
  play(0, "09:00", "11:55", () => ({ a: 3 }));
  expect([current().count, outcome(0).slice(0, 4)]).toEqual([null, [7, 7, null, null]]);
  assistant.withdrawSensor("c", "b");
  expect(current().count).toBe(3);
});

test("a sensor whose clock is an hour ahead is not live with the counts of an hour ago", () => {
  const { assistant, clock, play, current } = hall();
  assistant.addSensor("c", { id: "a" });
  play(0, "09:00", "11:00", about(50));
  clock.now = instant(0, "10:00");
  expect([current().count, assistant.sensorStates("c")[0].clockAhead]).toEqual([null, true]);
});

function doors(cumulative = false) {
  const place = hall();
  for (const kind of ["in", "out"]) place.assistant.addSensor("c", { id: kind, kind, cumulative });
  return place;
}

test("doors give the people present, start again below zero, and start each day empty", () => {
  const { play, current } = doors();
  const counts = [
    [5, 0],
    [0, 8],
    [4, 1],
  ].map(([came, left], step) => {
    const clock = `09:0${step}`;
    play(0, clock, clock, () => ({ in: came, out: left }));
    return current().count;
  });
  play(1, "08:00", "08:00", () => ({ in: 2, out: 0 }));
  expect([...counts, current().count]).toEqual([5, 0, 3, 2]);
});

test("a door that misses a tenth is scaled by the earlier days", () => {
  const { play, current, outcome } = doors();
  // 10 come every five minutes until 13:00, and then 10 leave, of whom 9 are counted.
  const day = (minute) => (minute < 300 ? { in: 10, out: 0 } : { in: 0, out: 9 });
  play(0, "08:00", "17:55", day);
  play(1, "08:00", "16:55", day);
  expect(current().count).toBe(120);
  expect(outcome(0)[9]).toBeCloseTo(55);
});

test.each([
  [false, null],
  [true, 48 * 2],
])("a silent entrance is no emptier room, and with cumulative %s the count comes back as %s", (cumulative, count) => {
  const { play, current, outcome } = doors(cumulative);
  const both = (minute) => (cumulative ? { in: 500 + minute, out: (3 * minute) / 5 } : { in: 5, out: 3 });
  play(0, "08:00", "09:55", both);
  play(0, "10:00", "11:55", (minute) => ({ out: both(minute).out }));
  expect([current().count, outcome(0)[3]]).toEqual([null, null]);
  play(0, "12:00", "12:00", both);
  expect(current().count).toBe(count);
});

test("devices' times and numbers are understood, and two readings without a time are both kept", () => {
  const { assistant, clock } = hall();
  const seconds = clock.now / 1000;
  assistant.addReadings("c", [
    { time: seconds - 3, value: "1.5" },
    { time: `${seconds - 2}`, value: "unavailable" },
    { time: clock.now - 1000, value: 3 },
  ]);
  for (const value of [4, 5]) assistant.addReadings("c", { value });
  const stored = assistant.readings("c").map(({ time, value }) => [Date.parse(time) - clock.now, value]);
  expect(stored).toEqual([
    [-3000, 1.5],
    [-2000, null],
    [-1000, 3],
    [0, 4],
    [1, 5],
  ]);
  for (const row of [{ time: 12, value: 1 }, { value: "" }, { value: "-1" }, {}])
    expect(() => assistant.addReadings("c", row)).toThrow("Row 1");
});

/** It forecasts 50, or else the day's latest reading, and notes the days with readings that it learns. */
function follower() {
  const learned = [];
  const follow = ({ slots }) => ({
    forecast: (_, { readings } = {}) => ({
      values: Array(slots).fill(readings?.findLast((value) => value !== null) ?? 50),
    }),
    update(_, __, outcome, context) {
      if (outcome.some((value) => value !== null)) learned.push(context);
    },
    save: () => ({}),
  });
  return { learned, place: withHistory({ controller: "follow" }, { catalogue: { controllers: { follow } } }) };
}

test("the rest of today is revised, what each slot showed is learned from, and an override stands", async () => {
  const { learned, place } = follower();
  const { assistant, clock, play, current } = await place;
  for (const [hour, value] of [
    ["08", 70],
    ["09", 80],
    ["10", 90],
  ]) {
    play(14, `${hour}:00`, `${hour}:55`, () => ({ a: value }));
    await assistant.refresh("c");
    expect(current().slots.at(-1).forecast).toBe(value);
  }
  expect(assistant.forecast("c", date(14)).slots[5].forecast).toBe(50);
  assistant.override("c", date(14), { values: Array(10).fill(5), reason: "Closed early" });
  await assistant.refresh("c");
  expect(current()).toMatchObject({ revised: false, slots: { 1: { forecast: 5 } } });
  clock.now = instant(15, "07:00");
  await assistant.refresh("c");
  expect(learned.find((context) => context.date === date(14)).revised.slice(0, 4)).toEqual([50, 70, 80, 5]);
});

test("looking ahead neither publishes nor learns, even while the controller is elsewhere", async () => {
  const { learned, place } = follower();
  const { assistant, play } = await place;
  await assistant.publish("c", date(3));
  const [records, days] = [assistant.forecastRecords("c"), learned.length];
  play(14, "08:00", "08:30", about(50));
  const outlook = assistant.outlook("c", 14);
  assistant.current("c");
  expect(outlook.days.map((day) => [day.date, day.slots.length])).toEqual(
    Array.from({ length: 14 }, (_, ahead) => [date(14 + ahead), 10]),
  );
  expect([assistant.forecastRecords("c"), learned.length]).toEqual([records, days]);
});

test("tomorrow's outlook is what publishing it gives, and that is renewed when the day begins", async () => {
  const { assistant, clock, play } = await withHistory();
  const { slots } = assistant.outlook("c").days[1];
  expect(slots).toMatchObject((await assistant.publish("c", date(15))).slots);
  play(14, "08:00", "17:55", about(60));
  clock.now = instant(15, "00:01");
  for (const _ of [1, 2]) await assistant.refresh("c");
  expect(assistant.forecastRecords("c", date(15)).map(({ basedOn }) => basedOn)).toEqual([date(13), date(14)]);
});
