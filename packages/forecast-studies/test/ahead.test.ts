import { addDays } from "@counterplay/calendar";
import { parseCounts } from "@counterplay/counts";
import { createRng, poisson } from "@counterplay/rng";
import { describe, expect, test } from "vitest";
import { backtestCounts, backtestReport, forecastCounts } from "../src/index.js";

/** A reading every quarter of an hour from 09:00 to 13:00, on 70 days up to 2024-05-12. Rain halves the crowd of 100. */
const rng = createRng(1);
const ROWS = Array.from({ length: 70 }, (_, day) => {
  const rain = day === 69 || rng.uniform() < 0.3 ? 1 : 0;
  const factor = day === 66 ? 0.15 : 1 - rain / 2;
  return Array.from({ length: 16 }, (_, at) => {
    const clock = `${String(9 + (at >> 2)).padStart(2, "0")}:${String(15 * (at % 4)).padStart(2, "0")}`;
    return [`${addDays("2024-03-04", day)} ${clock}`, poisson(rng, 100 * factor), rain, rng.uniform().toFixed(2)];
  });
}).flat();

const read = (options = {}, rows = ROWS) => {
  const text = ["time,people,rain,<b>dice</b>", ...rows].join("\n");
  return parseCounts(new TextEncoder().encode(text), { name: "hall.csv", value: "people", ...options });
};

describe("the rest of the day", () => {
  const now = "2024-05-12T10:20";
  const at = async (options, rows) => forecastCounts(await read({ now, ...options }, rows), { now });

  test.each([
    ["mean", 50],
    ["sum", 200],
  ])("follows the readings so far, as a %s", async (aggregate, wanted) => {
    const result = await at({ aggregate });
    expect([result.date, result.now, result.slots.map(({ start }) => start)]).toEqual([
      "2024-05-12",
      "10:20",
      ["10:00", "11:00", "12:00"],
    ]);
    for (const { forecast } of result.slots) expect(Math.abs(forecast / wanted - 1)).toBeLessThan(0.2);
  });

  test("uses every reading before the time, and none after", async () => {
    const doubled = (from) => ROWS.map((row) => (row[0] >= from ? row.with(1, 2 * row[1]) : row));
    const { slots } = await at();
    expect((await at({}, doubled("2024-05-12 10:30"))).slots).toEqual(slots);
    expect((await at({}, doubled("2024-05-12 10:15"))).slots[0].forecast).toBeGreaterThan(slots[0].forecast);
    const uncut = async (rows) => forecastCounts(await read({}, rows), { now }).slots;
    expect(await uncut(doubled("2024-05-12 10:30"))).toEqual(await uncut(ROWS));
  });

  test("says when it has no readings, or is over", async () => {
    const counts = await read();
    expect(forecastCounts(counts, { now: "2024-05-13 11:00" }).warnings.join()).toMatch(/no readings before 11:00/);
    expect(forecastCounts(counts, { now: "2024-05-12 13:00" })).toMatchObject({
      slots: [],
      findings: [expect.stringMatching(/has ended/)],
    });
  });
});

test("several days start with the usual one, and know their holidays and inputs", async () => {
  const future = { name: "coming.csv", bytes: new TextEncoder().encode("time,rain\n2024-05-13,0\n2024-05-14,1") };
  const counts = await read({ holidays: "DE-BW", inputs: ["rain"], future });
  const { days, slots, warnings } = forecastCounts(counts, { days: 8 });
  expect(days.map(({ date }) => date)).toEqual(Array.from({ length: 8 }, (_, day) => addDays("2024-05-13", day)));
  expect([days[0].slots, forecastCounts(counts).slots]).toEqual([slots, slots]);
  expect(days[1].slots[0].forecast / slots[0].forecast).toBeLessThan(0.7);
  expect(days.at(-1).holiday).toBeDefined();
  expect(warnings).toEqual([expect.stringMatching(/no value of rain for 2024-05-15/)]);
});

test.each([
  [{ days: 29 }, /days/],
  [{ now: "14:30" }, /now.* must be a date and a time/],
  [{ now: "2024-05-12T10:20Z" }, /own clock/],
  [{ now: "2024-05-12T10:20", date: "2024-05-12" }, /leave out/],
])("a forecast refuses %j", async (options, message) => {
  const counts = await read();
  expect(() => forecastCounts(counts, options)).toThrow(message);
});

describe("a backtest", () => {
  test("scores the same slots at every horizon, as its table of horizons says", async () => {
    const counts = await read();
    const run = (ahead) => backtestCounts(counts, { controllers: ["auto"], ahead });
    const { details, scored } = await run();
    expect(details.horizons.map(({ ahead }) => ahead)).toEqual(["1h", "3h", "1d", "7d", "28d"]);
    for (const { ahead, mse } of details.horizons) {
      expect(await run(ahead)).toMatchObject({ ahead, scored, controllers: [{ mse }] });
    }
    expect(details.horizons[0].mse).toBeLessThan(details.horizons[2].mse / 2);
  });

  test("finds the worst day, and what each input is worth", async () => {
    const result = await backtestCounts(await read({ inputs: ["rain", "<b>dice</b>"] }), {
      controllers: ["naive", "auto"],
    });
    const { controller, worstDays, worth } = result.details;
    expect([controller, worstDays[0].date]).toEqual(["auto", addDays("2024-03-04", 66)]);
    expect(worth[0].saved).toBeGreaterThan(0.1);
    expect(Math.abs(worth[1].saved)).toBeLessThan(0.02);
    const report = backtestReport(result);
    for (const text of ["Error by horizon", "The worst days", "input is worth", "flatters"])
      expect(report).toContain(text);
    expect(report).not.toContain("<b>dice");
  });

  test.each(["0h", "36h", "29d", "7", "soon"])("refuses to look %s ahead", async (ahead) => {
    await expect(backtestCounts(await read(), { ahead })).rejects.toThrow(/ahead.* must be/);
  });
});
