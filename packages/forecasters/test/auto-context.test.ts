import { addDays } from "@counterplay/calendar";
import { createRng, normal, poisson } from "@counterplay/rng";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { auto, backtest, backtestHorizons, forecastDays } from "../src/index.js";
import { squaredDistance, sum } from "../src/vectors.js";

/** Every expected value is the mean that the counts were drawn around. */
const CURVE = [40, 90, 160, 240, 200, 150, 180, 260, 220, 120, 60, 30];
const STARTS = CURVE.map((_, slot) => 480 + 60 * slot);
const usual = (day) => CURVE.map((mean) => (day % 7 < 5 ? mean : 0.4 * mean));
const times = (factor, values) => values.map((value) => factor * value);
const gap = (values, wanted) => Math.sqrt(squaredDistance(values, wanted) / sum(wanted.map((value) => value ** 2)));
const upTo = (count, values) => values.map((value, slot) => (slot < count ? value : null));

/** Poisson counts from a Monday on. `about` gives each day's context, and the `factor` on its crowd. */
function history(length, about = () => ({}), seed = 1) {
  const rng = createRng(seed);
  return Array.from({ length }, (_, day) => {
    const { factor = 1, ...context } = about(day, rng.child("about", day));
    const values = usual(day).map((mean) => poisson(rng, factor * mean));
    return { date: addDays("2024-01-01", day), weekday: day % 7, values, ...context };
  });
}
const weather = (_, rng) => ({ factor: Math.exp(0.25 * normal(rng)) });
const next = (days, later = {}) => forecastDays(days, auto(), [later])[0];
function trained(days) {
  const controller = auto()({ slots: CURVE.length, signals: 7, floor: 0 });
  for (const { weekday, values } of days) controller.update(weekday, null, values);
  return controller;
}
const mse = (days, horizon) => backtest(days, { auto: auto() }, horizon).controllers[0].mse;
const bare = (days) => days.map(({ date, weekday, values }) => ({ date, weekday, values }));

describe("within the day", () => {
  const days = history(70, weather);

  test.each([0.6, 1.5])("a morning at %d times the usual moves the afternoon with it", (factor) => {
    const today = times(factor, CURVE);
    const { values } = next(days, { readings: upTo(4, today) });
    expect(values.slice(0, 4)).toEqual(today.slice(0, 4));
    expect(gap(values.slice(4), today.slice(4))).toBeLessThan(0.15);
  });

  test("gaps in the readings are skipped, and a glitch is not followed", () => {
    const today = times(1.5, CURVE);
    for (const readings of [upTo(4, today).with(0, null).with(2, null), upTo(4, today).with(4, 65_535)]) {
      expect(gap(next(days, { readings }).values.slice(4), today.slice(4))).toBeLessThan(0.12);
    }
  });

  test("readings may end at the latest one", () => {
    expect(next(days, { readings: upTo(4, CURVE) })).toMatchObject(
      trained(days).forecast(0, { readings: CURVE.slice(0, 4) }),
    );
  });

  test("a place that was closed is open again as soon as people come", () => {
    const closed = days.map((day, at) => (at < 65 ? day : { ...day, values: times(0, CURVE) }));
    expect(sum(next(closed, { readings: upTo(2, times(0, CURVE)).with(0, 1) }).values)).toBe(1);
    expect(gap(next(closed, { readings: upTo(3, CURVE) }).values, CURVE)).toBeLessThan(0.1);
  });

  test("no readings leave the morning's forecast", () => {
    expect(next(days, { readings: upTo(0, CURVE) })).toEqual(next(days));
  });

  test("a half-finished slot counts for more as it fills, and keeps a range", () => {
    const at = (elapsed) => next(days, { readings: upTo(3, CURVE).with(3, 400), elapsed });
    const [early, late, whole] = [0.05, 0.6, 1].map(at);
    expect(early.values[3]).toBeGreaterThan(CURVE[3]);
    for (const slot of [3, 4]) {
      expect(late.values[slot]).toBeGreaterThan(early.values[slot]);
      expect(whole.values[slot]).toBeGreaterThan(late.values[slot]);
    }
    expect(late.high[3]).toBeGreaterThan(late.low[3]);
  });

  test.each([1, 4, 12])("revising pays with each hour cut into %d slots", (parts) => {
    const rng = createRng(2);
    const fine = days.map((day) => ({
      ...day,
      values: day.values.flatMap((value) => Array.from({ length: parts }, () => poisson(rng, value))),
    }));
    const starts = fine[0].values.map((_, slot) => (60 * slot) / parts);
    expect(mse(fine, { minutes: 60, starts }) / mse(fine)).toBeLessThan(0.5);
  });
});

test("ranges widen with the horizon, and each catches 75 to 85%", () => {
  let level = 0;
  const days = history(700, (_, rng) => {
    level = 0.98 * level + 0.04 * normal(rng);
    return { factor: Math.exp(level + 0.08 * normal(rng)) };
  });
  const within = [60, 240].map((minutes) => ({ minutes, starts: STARTS }));
  const scores = backtestHorizons(days, auto(), [...within, ...[1, 2, 7, 14, 28].map((days) => ({ days }))]);
  const widths = scores.map(({ daily }) => sum(daily.map(({ forecast }) => sum(forecast.high) - sum(forecast.low))));
  expect(widths).toEqual(widths.toSorted((a, b) => a - b));
  expect(widths.at(-1) / widths[2]).toBeGreaterThan(1.3);
  for (const { coverage } of scores) expect(Math.abs(coverage - 0.8)).toBeLessThan(0.05);
});

describe("the calendar", () => {
  const holidays = (dates, factor) => (day) => (dates.includes(day) ? { holiday: `Feast ${day}`, factor } : {});

  test("a first holiday moves towards Sunday, and does not spoil its weekday or the next day", () => {
    expect(sum(next(history(35), { holiday: "Feast" }).values) / sum(CURVE)).toBeLessThan(0.65);
    for (const length of [36, 42])
      expect(gap(next(history(length, holidays([35], 0.3))).values, CURVE)).toBeLessThan(0.06);
  });

  test.each([0, 1, 1.6])("holidays with %d times the crowd are learned", (factor) => {
    const { values } = next(history(70, holidays([22, 36, 45, 58], factor)), { holiday: "Another" });
    expect(Math.abs(sum(values) / sum(CURVE) - factor)).toBeLessThan(0.15);
  });

  test("a term starts at the level that terms have had", () => {
    const days = history(154, (day) => (day % 77 < 49 ? { kind: "term" } : { kind: "break", factor: 0.3 }));
    const week = forecastDays(days, auto(), Array(7).fill({ kind: "term" }));
    for (const [day, { values }] of week.entries()) expect(gap(values, usual(day))).toBeLessThan(0.15);
    expect(gap(next(days, { kind: "break" }).values, times(0.3, CURVE))).toBeLessThan(0.1);
  });

  test("a term that starts on another weekday still starts with its quiet first days", () => {
    // The first term begins on a Tuesday with four quiet days, and the next on a Monday.
    const term = (day) => ({ kind: "term", factor: day < 35 ? 0.4 : 1 });
    const days = history(98, (day) => (day >= 29 && day < 70 ? term(day) : { kind: "break", factor: 0.3 }));
    expect(gap(next(days, { kind: "term" }).values, times(0.4, CURVE))).toBeLessThan(0.2);
  });

  test("a busy week is expected a year later, the more the oftener it has come", () => {
    const days = history(3 * 364 + 70, (day) => ({ factor: day % 364 >= 70 && day % 364 < 77 ? 1.8 : 1 }));
    const [first, second, fourth] = [0, 1, 3].map(
      (years) => sum(next(days.slice(0, 364 * years + 70)).values) / sum(CURVE),
    );
    expect(first).toBeCloseTo(1, 1);
    expect(second).toBeGreaterThan(1.1);
    expect(fourth).toBeGreaterThan(second);
  });
});

test("before any error four weeks ahead is known, ranges widen faster where shifts last", () => {
  const widening = (shift) => {
    const controller = trained(history(27, (day) => ({ factor: 1 + 0.3 * shift(day) })));
    const width = (daysAhead) => {
      const { values, high } = controller.forecast(5, { daysAhead });
      return sum(high) - sum(values);
    };
    return width(28) / width(7);
  };
  expect(widening((day) => Math.sin(day / 4))).toBeGreaterThan(1.3 * widening((day) => (-1) ** day));
});

describe("inputs", () => {
  const rainy = (_, rng) => {
    const rain = rng.uniform() < 0.3 ? 5 * rng.uniform() : 0;
    return { factor: rain > 0 ? 0.75 - 0.05 * rain : 1, inputs: { rain } };
  };
  const days = history(200, rainy);

  test("that explain the crowd take most of the error away, in any unit", () => {
    const error = mse(days);
    expect(error / mse(bare(days))).toBeLessThan(0.4);
    const inInches = days.map((day) => ({ ...day, inputs: { rain: 7 - day.inputs.rain / 25.4 } }));
    expect(mse(inInches) / error).toBeCloseTo(1, 4);
  });

  test("that repeat one another do not count twice", () => {
    const twice = days.map((day) => ({ ...day, inputs: { ...day.inputs, again: day.inputs.rain } }));
    expect(mse(twice) / mse(days)).toBeLessThan(1.05);
  });

  test("such as bookings are followed slot by slot", () => {
    const booked = history(120, weather).map((day) => ({ ...day, inputs: { booked: times(0.5, day.values) } }));
    expect(mse(booked, { from: 60 }) / mse(bare(booked), { from: 60 })).toBeLessThan(0.25);
  });

  test("that are missing count as usual", () => {
    const plain = next(days).values;
    for (const inputs of [{}, { rain: upTo(0, CURVE) }, { rain: Number.NaN }, { snow: 3 }]) {
      expect(next(days, { inputs }).values).toEqual(plain);
    }
  });

  test("of pure noise add under 2%", () => {
    const ratios = [1, 2, 3, 4].map((seed) => {
      const noise = (day, rng) => ({
        ...weather(day, rng),
        inputs: { a: normal(rng), b: CURVE.map(() => normal(rng)), c: 1 },
      });
      const noisy = history(90, noise, seed);
      return mse(noisy) / mse(bare(noisy));
    });
    expect(sum(ratios) / ratios.length).toBeLessThan(1.02);
  });
});

test("hours that were cut for a long weekend are not forecast empty after it", () => {
  const days = history(39).map((day, at) => (at < 35 ? day : { ...day, values: day.values.fill(0, 8) }));
  expect(Math.min(...next(days).values)).toBeGreaterThan(5);
});

test("after more than a year, a saved state carries on exactly and looks ahead as the original does", () => {
  const original = trained(history(450, weather));
  for (let day = 2; day < 5; day++) original.update(day, null, upTo(0, CURVE));
  const restored = auto()({ slots: CURVE.length, signals: 7, floor: 0 }, JSON.parse(JSON.stringify(original.save())));
  for (let day = 5; day < 40; day++) {
    const contexts = [{}, { daysAhead: 15 }, { readings: upTo(5, CURVE) }];
    const [one, other] = [original, restored].map((each) => contexts.map((context) => each.forecast(day % 7, context)));
    expect(JSON.stringify(other)).toBe(JSON.stringify(one));
    for (const each of [original, restored]) each.update(day % 7, one[0].values, usual(day));
  }
});

test("no forecast changes when later readings do", () => {
  const days = history(60, (day, rng) => ({
    ...weather(day, rng),
    holiday: day % 17 === 0 ? "Feast" : undefined,
    kind: day % 20 < 12 ? "term" : "break",
    inputs: { rain: rng.uniform() },
  }));
  const horizons = [{ minutes: 30, starts: STARTS }, { minutes: 180, starts: STARTS }, {}, { days: 7 }, { days: 28 }];
  /** The first slot, counted over all days, that each horizon may not have seen. */
  const unseen = [
    (at) => at,
    (at) => Math.max(at - 2, at - (at % 12)),
    ...[0, 6, 27].map((more) => (at) => at - (at % 12) - 12 * more),
  ];
  const forecasts = (some) =>
    backtestHorizons(some, auto(), horizons).map(({ daily }) =>
      daily.flatMap(({ forecast: { values, low, high } }) =>
        values.map((value, slot) => [value, low[slot], high[slot]]),
      ),
    );
  const before = forecasts(days);
  fc.assert(
    fc.property(fc.integer({ min: 28 * 12, max: 58 * 12 }), fc.constantFrom(0, 3, 1000), (cut, factor) => {
      const changed = days.map((day, at) => ({
        ...day,
        values: day.values.map((v, slot) => (12 * at + slot < cut ? v : factor * v)),
      }));
      const after = forecasts(changed);
      for (const [horizon, all] of after.entries()) {
        const isBlind = (_, at) => unseen[horizon](28 * 12 + at) <= cut;
        expect(all.filter(isBlind)).toEqual(before[horizon].filter(isBlind));
      }
      expect(after[0]).not.toEqual(before[0]);
    }),
    { numRuns: 10 },
  );
});
