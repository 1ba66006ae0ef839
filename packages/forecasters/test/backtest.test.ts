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
