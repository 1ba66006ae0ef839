import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addDays,
  clockOf,
  DAY,
  dateOf,
  dayAt,
  dayFromParts,
  dayOf,
  daysBetween,
  HOUR,
  isDate,
  minutesOf,
  SlotTally,
  slotAt,
  WallClock,
  weekdayOf,
} from "../src/index.js";

const at = (text) => Date.parse(`${text}Z`);

test("days agree with Date, before 1970 too", () => {
  fc.assert(
    fc.property(fc.integer({ min: -100_000, max: 100_000 }), fc.integer({ min: -999, max: 999 }), (day, ahead) => {
      const date = dateOf(day);
      expect(dayOf(date)).toBe(day);
      expect(dayAt(at(`${date}T23:59`))).toBe(day);
      expect(dayFromParts(...date.split("-").map(Number))).toBe(day);
      expect(weekdayOf(day)).toBe((new Date(day * DAY).getUTCDay() + 6) % 7);
      expect(daysBetween(date, addDays(date, ahead))).toBe(ahead);
    }),
  );
});

test("only real days are dates", () => {
  expect(["2024-02-29", "2023-02-29", "2024-13-01", "2024-3-1", ""].filter(isDate)).toEqual(["2024-02-29"]);
});

test("a time of day is written and read", () => {
  expect(clockOf(at("1969-12-31T08:05"))).toBe("08:05");
  expect(minutesOf("08:05")).toBe(485);
});

test("a wall clock skips an hour in spring and repeats one in autumn", () => {
  // Central Europe changes at 01:00 UTC on the last Sundays of March and October.
  const [spring, autumn] = [at("2024-03-31T01:00"), at("2024-10-27T01:00")];
  const clock = new WallClock({ offset: (instant) => (instant >= spring && instant < autumn ? 120 : 60) });
  expect([spring - 1, spring].map((instant) => clockOf(clock.wall(instant)))).toEqual(["01:59", "03:00"]);
  expect(clock.instants(at("2024-03-31T02:30"))).toEqual([]);
  expect(clock.reaches(at("2024-03-31T02:30"))).toBe(spring);
  expect(clock.instants(at("2024-10-27T02:00"))).toEqual([autumn - HOUR, autumn]);
  expect(clock.leaves(at("2024-10-27T03:00"))).toBe(autumn + HOUR);
});

test("readings fall into slots, and an empty slot is not 0", () => {
  const tally = new SlotTally(3);
  const readings = { "07:59": 9, "08:00": 2, "08:29": 4, "08:30": Number.NaN, "09:00": 0, "09:30": 9 };
  for (const [clock, value] of Object.entries(readings)) tally.add(slotAt(at(`2024-03-01T${clock}`), 30, 480), value);
  expect([0, 1, 2].map((slot) => tally.get(slot, "mean"))).toEqual([3, null, 0]);
  expect(tally.get(0, "sum")).toBe(6);
});
