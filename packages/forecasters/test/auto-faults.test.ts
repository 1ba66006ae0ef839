import { readFileSync } from "node:fs";
import { createRng, integer, normal, poisson } from "@counterplay/rng";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { auto } from "../src/index.js";
import { squaredDistance } from "../src/vectors.js";

/** Every expected value is the mean that the counts were drawn around. */
const CURVE = [60, 100, 70, 40, 30, 50, 80, 40, 10, 20, 30, 10];
const NOTHING = CURVE.map(() => 0);

const usual = (slots, day, weekend = 1) => CURVE.slice(0, slots).map((mean) => (day % 7 < 5 ? mean : weekend * mean));
const jittered = (rng, means) => means.map((mean) => Math.max(0, Math.round(mean) + integer(rng, 7) - 3));
const gap = (values, wanted) => Math.sqrt(squaredDistance(values, wanted) / wanted.reduce((sum, v) => sum + v * v, 0));

/** The forecast before each day and after the last, when `change` alters each day's counts. */
function forecasts(days, change, { slots = CURVE.length, weekend = 1, seed = 1, live = false } = {}) {
  const rng = createRng(seed);
  const controller = auto()({ slots, signals: 7, floor: 0 });
  return Array.from({ length: days + 1 }, (_, day) => {
    const { values } = controller.forecast(day % 7);
    const counts = change(jittered(rng, usual(slots, day, weekend)), day);
    controller.update(day % 7, live && day > 0 ? values : null, counts);
    return values;
  });
}

const during = (from, to, change) => (counts, day) => (day >= from && day < to ? counts.map(change) : counts);

describe("a glitch", () => {
  const glitch = (value, slot) => (slot < 2 ? 65_535 : value);

  test.each([
    [12, 0],
    [12, 6],
    [12, 30],
    [4, 0],
    [4, 3],
    [2, 0],
    [1, 0],
    [1, 6],
  ])("in a day of %d slots, on day %d, is gone within five days", (slots, day) => {
    for (const values of forecasts(day + 28, during(day, day + 1, glitch), { slots }).slice(day + 5)) {
      expect(gap(values, usual(slots, 0))).toBeLessThan(0.1);
    }
  });

  test("that comes back every few days is never believed", () => {
    const all = forecasts(70, (counts, day) => (day % 3 === 2 ? counts.map(glitch) : counts));
    for (const values of all.slice(1)) expect(gap(values, CURVE)).toBeLessThan(0.1);
  });
});

describe("a sensor that stops", () => {
  test.each([
    ["is dead for two days", 12, 0, 0, 2],
    ["dies at midday", 12, 0, 3, 2],
    ["sticks at midday", 12, 30, 3, 2],
    ["sticks for ten days", 12, 30, 3, 10],
    ["sticks, with three slots a day", 3, 30, 0, 5],
  ])("changes no forecast when it %s", (_, slots, stuck, fromSlot, days) => {
    const change = (counts, day) => counts.map((v, k) => (day * slots + k >= 28 * slots + fromSlot ? stuck : v));
    expect(gap(forecasts(28 + days, change, { slots }).at(-1), usual(slots, 0))).toBeLessThan(0.1);
  });

  test("is not mistaken for a place that is full every afternoon", () => {
    const full = (value, slot) => (slot >= 4 && slot < 10 ? 120 : value);
    expect(gap(forecasts(35, during(0, 99, full)).at(-1), CURVE.map(full))).toBeLessThan(0.05);
  });
});

test("three shut days in the first week, with one stray visitor, do not make the real crowd look like a glitch", () => {
  const shut = (counts, day) => (day >= 3 && day < 6 ? NOTHING.with(0, day === 5 ? 1 : 0) : counts);
  expect(gap(forecasts(9, shut).at(-1), CURVE)).toBeLessThan(0.5);
});

describe("a lasting change", () => {
  test.each([5, 40])("that closes the place for %d days is followed, and so is the reopening", (days) => {
    const all = forecasts(
      28 + days + 8,
      during(28, 28 + days, () => 0),
      { weekend: 0.4 },
    );
    for (const values of all.slice(31, 28 + days)) expect(values).toEqual(NOTHING);
    for (let day = 28 + days + 1; day < all.length; day++) {
      expect(gap(all[day], usual(12, day, 0.4))).toBeLessThan(0.15);
    }
  });

  test("that closes one weekday is followed from the fourth week", () => {
    const all = forecasts(57, (counts, day) => (day >= 28 && day % 7 === 0 ? NOTHING : counts));
    expect([all[49], all[56]]).toEqual([NOTHING, NOTHING]);
    expect(gap(all[57], CURVE)).toBeLessThan(0.1);
  });

  test.each([
    [0.05, 16],
    [0.5, 3],
    [2, 3],
    [5, 4],
    [100, 9],
  ])("that multiplies the crowd by %d is followed within %d days", (factor, days) => {
    const all = forecasts(
      70,
      during(35, 99, (value) => factor * value),
    );
    const wanted = CURVE.map((mean) => factor * mean);
    for (const values of all.slice(35 + days)) expect(gap(values, wanted)).toBeLessThan(0.15);
  });

  test("that empties the weekdays leaves the weekend its share", () => {
    const all = forecasts(
      62,
      during(56, 99, (value) => Math.round(value / 4)),
      { weekend: 0.3 },
    );
    const wanted = usual(12, 61, 0.3).map((mean) => mean / 4);
    expect(Math.min(...all[61])).toBeGreaterThan(0);
    expect(gap(all[61], wanted)).toBeLessThan(0.3);
  });
});

describe("going live", () => {
  test("on the day that demand jumps does not multiply the next forecast", () => {
    const text = readFileSync(new URL("cases/go-live-at-term-start.csv", import.meta.url), "utf8");
    const rows = text
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.trim().split(","));
    const controller = auto()({ slots: 4, signals: 7, floor: 0 });
    for (let day = 0; 4 * day < rows.length; day++) {
      const column = (index) => rows.slice(4 * day, 4 * day + 4).map((row) => (row[index] ? Number(row[index]) : null));
      controller.update(day % 7, column(2), column(1));
    }
    // At most the 84 who came, and at least halfway there from the 24 of the Tuesday before.
    const noon = controller.forecast(1).values[2];
    expect(noon).toBeGreaterThanOrEqual(54);
    expect(noon).toBeLessThanOrEqual(84);
  });

  test("with overrides by someone who knows the crowd is not taken to draw it", () => {
    const rng = createRng(1);
    const controller = auto()({ slots: 1, signals: 1, floor: 0 });
    for (let day = 0; day < 60; day++) {
      const crowd = day % 5 === 0 ? 150 : 100;
      const shown = crowd > 100 ? [crowd] : controller.forecast(0).values;
      controller.update(0, day < 11 ? null : shown, [crowd + normal(rng)]);
    }
    expect(controller.describe()).toMatch(/no clear sign/);
  });

  test("still finds a forecast that draws a crowd, once trials show it", () => {
    const rng = createRng(1);
    const controller = auto()({ slots: 1, signals: 1, floor: 0 });
    for (let day = 0; day < 80; day++) {
      const shown = day < 10 || day % 4 === 0 ? null : controller.forecast(0).values;
      controller.update(0, shown, [50 + 0.4 * (shown?.[0] ?? 0) + normal(rng)]);
      expect(controller.describe()).not.toMatch(/fewer come/);
    }
    expect(controller.describe()).toMatch(/more come/);
    expect(gap(controller.forecast(0).values, [50 / (1 - 0.4)])).toBeLessThan(0.05);
  });
});

test("four clean weeks after any fault, each forecast of a week is within 15% of the one without it", () => {
  const upTo = (...limits) => fc.oneof(...limits.map((max) => fc.nat(max)));
  const faults = fc.record({
    slots: fc.constantFrom(1, 2, 3, 4, 5, 8, 12),
    weekend: fc.constantFrom(1, 0.4),
    live: fc.boolean(),
    seed: fc.nat(),
    start: upTo(0, 7, 30, 90),
    days: upTo(2, 10, 70).map((more) => 1 + more),
    hours: fc.option(fc.tuple(fc.nat(11), fc.nat(11)), { freq: 2 }),
    kind: fc.constantFrom("dead", "stuck", "scaled", "offset", "random"),
    size: fc.oneof(fc.integer({ min: -10, max: 10 }), fc.integer({ min: -30, max: 50 })).map((n) => 10 ** (n / 10)),
  });
  fc.assert(
    fc.property(faults, ({ start, days, hours, kind, size, ...place }) => {
      const rng = createRng(place.seed).child("fault");
      const [first, last] = hours?.map((hour) => hour % place.slots).sort((a, b) => a - b) ?? [0, place.slots];
      const misread = {
        dead: () => 0,
        stuck: () => 60 * size,
        scaled: (value) => value * size,
        offset: (value) => value + 60 * size,
        random: () => 120 * size * rng.uniform(),
      }[kind];
      const fault = during(start, start + days, (v, k) => (k >= first && k <= last ? Math.round(misread(v)) : v));
      const [faulty, clean] = [fault, (counts) => counts].map((change) =>
        forecasts(start + days + 28 + 6, change, place).slice(-7),
      );
      expect(Math.max(...faulty.map((values, day) => gap(values, clean[day])))).toBeLessThan(0.15);
    }),
    { numRuns: 100 },
  );
}, 60_000);

test("chance zeros in a quiet place are not taken for faults", () => {
  const rng = createRng(1);
  const all = forecasts(200, (counts) => counts.map(() => poisson(rng, 0.4)));
  const values = all.slice(50).flat();
  expect(values.reduce((sum, value) => sum + value) / values.length).toBeCloseTo(0.4, 1);
});
