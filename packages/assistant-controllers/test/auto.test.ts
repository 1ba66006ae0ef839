import { createRng, normal, poisson } from "@counterplay/rng";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { auto, bySignal, cafeteria, closedLoop, expodamp, linear, squaredDistance } from "../src/index.js";

const WEEK = { slots: 8, signals: 7, floor: 0 };
const CURVE = [10, 30, 80, 120, 90, 60, 70, 20];
const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
const meanOn = (day) => CURVE.map((value) => (day % 7 < 5 ? value : value / 3));

/** Feeds days of Poisson counts with nothing shown, after `change` has had its way with each. */
function trained(days, change = (counts, _day) => counts) {
  const rng = createRng(1);
  const controller = auto()(WEEK);
  for (let day = 0; day < days; day++) {
    controller.update(
      day % 7,
      null,
      change(
        meanOn(day).map((rate) => poisson(rng, rate)),
        day,
      ),
    );
  }
  return controller;
}

const meanMse = (scenario, factory, runs) =>
  mean(Array.from({ length: runs }, (_, run) => closedLoop(scenario, factory, { days: 200, rng: createRng(run) }).mse));

/** Unlike the cafeteria's visitors, these choose by logit among all slots, mind crowds quadratically and may stay home. */
const logitVisitors = {
  series: { slots: 12, signals: 7, floor: 0 },
  historyDays: 14,
  start(rng) {
    let day = -1;
    let trend = 0;
    return {
      nextDay() {
        trend += 0.015 * normal(rng);
        return ++day % 7;
      },
      respond(shown) {
        const volume = 900 * Math.exp(trend) * (day % 7 < 5 ? 1 : 0.6);
        const appeal = Array.from({ length: 12 }, (_, k) =>
          Math.exp(-((k - (day % 7 < 5 ? 7 : 4)) ** 2) / 12 - ((shown?.[k] ?? 0) / 130) ** 2),
        );
        const total = 12 * mean(appeal) + 1;
        return appeal.map((value, k) => poisson(rng.child(day, k), (volume * value) / total));
      },
    };
  },
};

describe("in a closed loop", () => {
  test.each([
    [-3, 0.1],
    [-6, 10],
    [0, 1],
    [0.8, 0.1],
  ])("is near the true Kalman filter at β = %d and drift %d", (beta, drift) => {
    const scenario = linear({ beta, drift });
    expect(meanMse(scenario, auto(), 8) / meanMse(scenario, "oracle", 8)).toBeLessThan(1.1);
  });

  test("allows for a reaction from the second day when there is no floor", () => {
    const controller = auto()({ slots: 1, signals: 1 });
    controller.update(0, [0], [10]);
    const unshown = auto()({ slots: 1, signals: 1 });
    unshown.update(0, null, [10]);
    expect(controller.forecast(0).values[0]).toBeLessThan(0.7 * unshown.forecast(0).values[0]);
  });

  test("is near the cafeteria's oracle", () => {
    const scenario = cafeteria({ share: 0.5 });
    expect(meanMse(scenario, auto(), 3) / meanMse(scenario, "oracle", 3)).toBeLessThan(1.42);
  });

  test("beats the best Expodamp by weekday among other visitors", () => {
    const rivals = [0.1, 0.2, 0.3, 0.5].map((alpha) => meanMse(logitVisitors, bySignal(expodamp({ alpha })), 2));
    expect(meanMse(logitVisitors, auto(), 2) / Math.min(...rivals)).toBeLessThan(0.9);
  });

  test("recovers when visitors suddenly react far more", () => {
    const rng = createRng(2);
    const controller = auto()({ slots: 1, signals: 1 });
    const errors = [];
    for (let day = 0, state = 20; day < 200; day++, state += normal(rng)) {
      const [shown] = controller.forecast(0).values;
      const outcome = (day < 100 ? 0 : -6) * shown + state + normal(rng);
      controller.update(0, [shown], [outcome]);
      errors.push((outcome - shown) ** 2);
    }
    // The steady Kalman filter's MSE is (3 + √5) / 2, about 2.6.
    expect(mean(errors.slice(115))).toBeLessThan(5);
  });

  test("learns from what was really shown, though it was overridden or partly missing", () => {
    const rng = createRng(3);
    const controller = auto()({ slots: 1, signals: 1, floor: 0 });
    for (let day = 0; day < 60; day++) {
      const shown = day % 5 === 0 ? null : 10 * (day % 4);
      controller.update(0, [shown], [100 - 1.5 * (shown ?? 0) + normal(rng)]);
    }
    expect(Math.abs(controller.forecast(0).values[0] - 100 / 2.5)).toBeLessThan(3);
    expect(controller.describe()).toMatch(/fewer come/);
  });

  test.each([
    [cafeteria({ share: 0 }), /no clear sign/],
    [cafeteria({ share: 1 }), /seem to react: some move/],
  ])("says whether visitors react (%#)", (scenario, words) => {
    expect(closedLoop(scenario, auto(), { days: 100, rng: createRng(4) }).description).toMatch(words);
  });
});

describe("on counts with nothing shown", () => {
  const error = (controller, day) => squaredDistance(controller.forecast(day % 7).values, meanOn(day));
  /** One day's Poisson noise on a working day. */
  const NOISE = 8 * mean(CURVE);

  test("learns weekdays, and says that it cannot see a reaction", () => {
    const controller = trained(70);
    expect(error(controller, 70)).toBeLessThan(NOISE / 4);
    expect(error(controller, 75)).toBeLessThan(NOISE / 4);
    expect(controller.describe()).toMatch(/No forecast has been shown/);
  });

  test("forecasts any weekday from one day, with a range", () => {
    const controller = auto()(WEEK);
    controller.update(2, null, CURVE);
    const { values, low, high } = controller.forecast(5);
    expect(squaredDistance(values, CURVE)).toBeLessThan(1e-12);
    expect(CURVE.every((value, k) => low[k] < value && value < high[k])).toBe(true);
  });

  test.each([
    ["gaps", (counts, day) => counts.map((value, k) => ((day + k) % 3 === 0 || day % 7 === 6 ? null : value))],
    ["a spike", (counts, day) => (day === 69 ? counts.with(3, 99_999) : counts)],
    ["a spike on the first day", (counts, day) => (day === 0 ? counts.with(3, 99_999) : counts)],
    ["a modest spike a week before", (counts, day) => (day === 63 ? counts.with(1, 400) : counts)],
    [
      "a holiday the day before",
      (counts, day) => (day === 67 ? counts.map(() => 0) : day > 67 ? counts.map(() => null) : counts),
    ],
    ["a stuck sensor", (counts, day) => (day >= 64 ? counts.map(() => 55) : counts)],
    ["a holiday", (counts, day) => (day === 65 ? counts.map(() => 0) : counts)],
  ])("is not thrown by %s", (_, change) => {
    expect(error(trained(70, change), 70)).toBeLessThan(NOISE / 2);
  });

  test("forecasts a slot not yet seen from its neighbour", () => {
    const controller = auto()(WEEK);
    controller.update(0, null, CURVE.with(7, null));
    expect(controller.forecast(1).values[7]).toBeCloseTo(CURVE[6]);
  });

  test("forecasts exactly 0 where it is always closed", () => {
    const controller = trained(70, (counts, day) => (day % 7 === 6 ? counts.map(() => 0) : counts.with(0, 0)));
    expect(controller.forecast(6).high).toEqual(CURVE.map(() => 0));
    expect(controller.forecast(0).high[0]).toBe(0);
  });

  test("follows a lasting tenfold rise", () => {
    const controller = trained(84, (counts, day) => counts.map((value) => (day < 50 ? value : 10 * value)));
    expect(Math.abs(controller.forecast(0).values[3] / 1200 - 1)).toBeLessThan(0.2);
  });

  test("keeps the curve's shape just after a tenfold rise", () => {
    const { values } = trained(67, (counts, day) => counts.map((value) => (day < 63 ? value : 10 * value))).forecast(4);
    expect(Math.abs(values[3] / values[4] - CURVE[3] / CURVE[4])).toBeLessThan(0.25);
  });

  test("follows a closure after three days", () => {
    const controller = trained(66, (counts, day) => (day < 63 ? counts : counts.map(() => 0)));
    expect(controller.forecast(3).values[3]).toBeLessThan(CURVE[3] / 4);
  });

  test("learns a new weekly class that fills one slot", () => {
    const controller = trained(112, (counts, day) => (day >= 56 && day % 7 === 0 ? counts.with(1, 130) : counts));
    expect(controller.forecast(0).values[1]).toBeGreaterThan(90);
  });

  test("does not depend on the unit of the counts", () => {
    const large = trained(40, (counts) => counts.map((value) => 1000 * value)).forecast(0);
    for (const [key, values] of Object.entries(trained(40).forecast(0))) {
      expect(
        squaredDistance(
          values.map((value) => 1000 * value),
          large[key],
        ),
      ).toBeLessThan(1e-6);
    }
  });

  test("covers about 80% with its ranges", () => {
    const rng = createRng(5);
    const controller = auto()(WEEK);
    const covered = [];
    for (let day = 0; day < 300; day++) {
      const weather = Math.exp(0.2 * normal(rng));
      const counts = meanOn(day).map((rate) => poisson(rng, rate * weather));
      const { low, high } = controller.forecast(day % 7);
      if (day >= 28) covered.push(...counts.map((value, k) => Number(low[k] <= value && value <= high[k])));
      controller.update(day % 7, null, counts);
    }
    expect(Math.abs(mean(covered) - 0.8)).toBeLessThan(0.03);
  });
});

test("any history gives ordered, bounded forecasts, and a saved state carries on exactly", () => {
  const histories = fc.tuple(fc.integer({ min: 1, max: 7 }), fc.constantFrom(1, 7)).chain(([slots, signals]) => {
    const value = fc.oneof(fc.constantFrom(null, 0, 5), fc.integer({ min: 0, max: 100 }));
    const day = fc.array(value, { minLength: slots, maxLength: slots });
    const days = fc.array(fc.tuple(fc.nat(signals - 1), fc.option(day, { freq: 2 }), day), {
      maxLength: 25,
      size: "max",
    });
    return fc.tuple(fc.constantFrom({ slots, signals }, { slots, signals, floor: 0, ceiling: 100 }), days);
  });
  fc.assert(
    fc.property(histories, ([series, days]) => {
      const controller = auto()(series);
      let restored = auto()(series);
      for (const [signal, shown, outcome] of days) {
        controller.forecast(signal);
        controller.update(signal, shown, outcome);
        restored.update(signal, shown, outcome);
        restored = auto()(series, JSON.parse(JSON.stringify(restored.save())));
        const { values, low, high } = controller.forecast(0);
        expect(JSON.stringify(restored.forecast(0))).toBe(JSON.stringify({ values, low, high }));
        const [floor, ceiling] = [series.floor ?? -Number.MAX_VALUE, series.ceiling ?? Number.MAX_VALUE];
        expect(values.every((v, k) => floor <= low[k] && low[k] <= v && v <= high[k] && high[k] <= ceiling)).toBe(true);
      }
    }),
    { numRuns: 25 },
  );
});
