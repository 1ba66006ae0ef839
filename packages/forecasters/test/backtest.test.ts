import { createRng, poisson } from "@counterplay/rng";
import { expect, test } from "vitest";
import { average, backtest, forecastAfter, lastWeek, naive } from "../src/index.js";

const history = (length, valuesOn) => Array.from({ length }, (_, day) => ({ weekday: day % 7, values: valuesOn(day) }));

test("scores from the 29th day, on slots seen before on that weekday", () => {
  // The second slot opens on day 30, so it is first scored a week later. Day 33 has no data.
  const days = history(38, (day) => (day === 33 ? [null, null] : [day, day < 30 ? null : 2 * day]));
  const { scoredDays, scoredSlots, controllers } = backtest(days, { "last-week": lastWeek() });
  expect([scoredDays, scoredSlots]).toEqual([9, 10]);
  expect(controllers[0]).toMatchObject({ name: "last-week", mse: (9 * 49 + 196) / 10, mae: (9 * 7 + 14) / 10 });
  expect(controllers[0].daily.map(({ day }) => day)).toEqual([28, 29, 30, 31, 32, 34, 35, 36, 37]);
});

test("ranges cover about 80% of Poisson counts", () => {
  const rng = createRng(1);
  const days = history(400, () => [20, 50, 200, 80].map((mean) => poisson(rng, mean)));
  for (const { coverage } of backtest(days, { average: average(), naive: naive() }).controllers) {
    expect(coverage).toBeCloseTo(0.8, 1.3);
  }
});

test("forecasts the weekday that is asked for", () => {
  const days = history(10, (day) => [day]);
  expect(forecastAfter(days, lastWeek())).toMatchObject({ weekday: 3, values: [3] });
  expect(forecastAfter(days, lastWeek(), 13)).toMatchObject({ weekday: 1, values: [8] });
});

test("refuses a history that is short, empty or ragged", () => {
  expect(() =>
    backtest(
      history(28, () => [1]),
      { naive: naive() },
    ),
  ).toThrow(/longer history/);
  expect(() => forecastAfter([], naive())).toThrow(/no days/);
  expect(() =>
    forecastAfter(
      history(2, (day) => Array(day + 1).fill(1)),
      naive(),
    ),
  ).toThrow(/day 2 has 2/);
});

test("days ahead, a controller has seen no later day, and has been told of each that passed", () => {
  const counting = (_, saved = { seen: -1, passed: 0 }) => ({
    forecast: () => ({ values: [saved.seen, saved.passed] }),
    update(_signal, _shown, [day]) {
      saved.seen = day ?? saved.seen;
      saved.passed++;
    },
    save: () => saved,
  });
  const days = history(40, (day) => [day, day]);
  const [{ daily }] = backtest(days, { counting }, { days: 7 }).controllers;
  expect(daily.map(({ forecast }) => forecast.values)).toEqual(days.slice(28).map((_, at) => [21 + at, 28 + at]));
});

test("within a day, a slot is forecast from those that start at least that long before", () => {
  const counting = ({ slots }) => ({
    forecast: (_, { readings = [] }) => ({ values: Array(slots).fill(readings.filter(Boolean).length) }),
    update() {},
    save: () => null,
  });
  const days = history(29, () => [1, 1, 1, 1]);
  const known = (minutes) =>
    backtest(days, { counting }, { minutes, starts: [540, 600, 660, 900] }).controllers[0].daily[0].forecast.values;
  expect([30, 60, 120].map(known)).toEqual([
    [0, 1, 2, 3],
    [0, 1, 2, 3],
    [0, 0, 1, 3],
  ]);
});

test.each([[{ days: 29 }], [{ minutes: 60 }], [{ minutes: 60, starts: [0], days: 2 }], [{ hours: 1 }]])(
  "the horizon %j is refused",
  (horizon) => {
    expect(() =>
      backtest(
        history(30, () => [1]),
        { naive: naive() },
        horizon,
      ),
    ).toThrow(/days|starts|hours/);
  },
);
