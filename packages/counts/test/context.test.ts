import { describe, expect, test } from "vitest";
import { parseCounts, publicHolidays } from "../src/index.js";
import { utf8 } from "./files.js";

const parse = (text, options = {}) => parseCounts(utf8(text), { name: "c.csv", ...options });
const file = (text) => ({ name: "f.csv", bytes: utf8(text) });
const PLAIN = "time,n\n2024-12-23 10:00,5\n2024-12-23 11:00,6\n2024-12-24 10:00,7\n2024-12-24 11:00,8";
const WEATHER = "time,n,temp\n2024-12-23 10:00,5,-2\n2024-12-23 10:30,5,-1\n2024-12-23 11:00,6,\n2024-12-24 10:00,7,3";
const all = ({ days, coming }, key, count) => [...days, ...coming].slice(0, count).map((day) => day[key]);
const temps = (counts, count) => all(counts, "inputs", count).map(({ temp }) => temp);

test("counts alone have no coming days", async () => {
  const counts = await parse(PLAIN);
  expect(counts).not.toHaveProperty("coming");
  expect(Object.keys(counts.days[0])).toEqual(["date", "weekday", "values", "shown"]);
});

describe("holidays", () => {
  const dates = async (place, year) =>
    [...(await publicHolidays(place, year, year)).keys()]
      .filter((date) => date.startsWith(year))
      .map((date) => date.slice(5));

  test("reach 28 days past the last reading, into the next year", async () => {
    const { days, coming } = await parse(PLAIN, { holidays: "de-bw" });
    expect(days[1]).not.toHaveProperty("holiday");
    expect(coming).toHaveLength(28);
    expect(coming[0]).toEqual({ date: "2024-12-25", weekday: 2, holiday: "Christmas Day" });
    const holidays = coming.filter(({ holiday }) => holiday).map(({ date }) => date);
    expect(holidays).toEqual(["2024-12-25", "2024-12-26", "2025-01-01", "2025-01-06"]);
  });

  // The expected dates are those that each government announced.
  test("include substitute days and every day of a long feast, but no half days", async () => {
    expect((await dates("GB-ENG", 2021)).slice(-4)).toEqual(["12-25", "12-26", "12-27", "12-28"]);
    const feasts = (await dates("TR", 2024)).filter((date) => /^(04-[01]|06)/.test(date));
    expect(feasts).toEqual(["04-10", "04-11", "04-12", "06-16", "06-17", "06-18", "06-19"]);
    expect(await dates("AU-SA", 2024)).not.toContain("12-24");
    expect(await dates("SE", 2024)).toContain("03-31");
  });

  test.each([
    ["DE-XX", "DE-BW"],
    ["UK", "GB"],
    ["IS-1", "IS"],
    ["", "FR"],
    ["DE-BY-A-B", "DE-BY-A"],
  ])("of %j are refused with the choices", async (holidays, choice) => {
    const choices = expect.arrayContaining([choice]);
    await expect(parse(PLAIN, { holidays })).rejects.toMatchObject({ option: "holidays", choices });
  });
});

describe("kinds of day", () => {
  test.each([
    "from,to,kind\n2024-12-24,,exams\n2024-12-01,2024-12-25,term",
    "01.12.2024;25.12.2024;term\n24.12.2024;24.12.2024;exams",
    "Period,Start,End\nterm,1 Dec 2024,25 Dec 2024\nexams,24 Dec 2024,24 Dec 2024",
    "date,kind,note\n2024-12-23,term,\n2024-12-24,exams,hall\n2024-12-25,Term,",
  ])("come from the calendar %j", async (text) => {
    expect(all(await parse(PLAIN, { calendar: file(text) }), "kind", 4)).toEqual(["term", "exams", "term", undefined]);
  });

  test.each([
    ["from,to,kind\n2024-12-24,2024-12-01,term", /line 2: This period ends before/],
    ["from,to,kind\n2024-12-24,soon,term", /line 2: "soon" is not a date/],
    ["from,to,kind\n2024-02-30,2024-03-01,term", /line 2: "2024-02-30" is not a date/],
    ["from,to,kind\n01/02/2024,03/04/2024,term", /dateOrder/],
    ["from,to\n2024-12-01,2024-12-24", /needs the columns from, to and kind/],
  ])("are not guessed from %j", async (text, message) => {
    await expect(parse(PLAIN, { calendar: file(text) })).rejects.toThrow(message);
  });

  test("come from a column, which a calendar overrules", async () => {
    const text = "time,n,week\n2024-12-23 10:00,5,1\n2024-12-24 10:00,7,1\n2024-12-25 10:00,,2";
    const counts = await parse(text, { kind: "week", calendar: file("date,kind\n2024-12-24,fair") });
    expect(all(counts, "kind", 4)).toEqual(["1", "fair", "2", undefined]);
  });
});

describe("inputs", () => {
  test("are a slot's mean, and rows at the end are no missing counts", async () => {
    const counts = await parse(`${WEATHER}\n2024-12-24 11:00,,4\n2024-12-25 10:00,,5`, { inputs: ["TEMP"] });
    expect(temps(counts, 3).join(" ")).toBe("-1.5, 3,4 5,");
    expect(counts).toMatchObject({ skipped: 0, notes: [] });
    expect(counts.days[1].values).toEqual([7, null]);
  });

  test.each([
    ["day;temp\n24.12.2024;9\n25.12.2024;0,5", "3,9 0.5,0.5"],
    ["time,temp\n2024-12-25 09:00,1\n2024-12-25 12:00,2", "3, 1,1"],
    ["time,temp\n2024-12-25T09:00Z,1\n2024-12-25T10:00Z,2", "3, 1,2", { zone: "Europe/Berlin" }],
  ])("go on in %j", async (text, expected, options = {}) => {
    const counts = await parse(WEATHER, { inputs: ["temp"], future: file(text), ...options });
    expect(temps(counts, 3).slice(1).join(" ")).toBe(expected);
  });

  test("that the second file lacks get a note, and so does a file that ends too early", async () => {
    const text = "time,n,temp,rain,term\n2024-12-23 10:00,5,1,0,yes\n2024-12-24 10:00,5,1,0,no";
    const options = { inputs: ["temp", "rain"], kind: "term", future: file("date,temp\n2024-12-01,3") };
    const { notes } = await parse(text, options);
    expect(notes).toEqual(['f.csv has no column "rain" or "term".', expect.stringMatching(/ends before the last/)]);
  });

  test("may stand in the second file alone", async () => {
    const future = file("date,temp\n2024-12-23,yes\n2024-12-24,False");
    expect(temps(await parse(PLAIN, { inputs: ["temp"], future }), 3).join(" ")).toBe("1,1 0,0 ,");
  });

  test.each([
    [{ inputs: ["rain"] }, /"rain" matches no column/],
    [{ inputs: ["n"], value: "n" }, /both the counts and something else/],
    [{ inputs: ["temp", "time"] }, /"time" names no column of numbers/],
    [{ future: file("date,temp\n2024-12-25,1") }, /needs `inputs`/],
    [{ inputs: ["temp"], future: file("date,heat\n2024-12-25,1") }, /f.csv: There is no column "temp"/],
    [{ inputs: ["temp"], future: file("time,temp\n2024-12-25T09:00Z,1") }, /in UTC.*`zone`/],
  ])("are refused (%#)", async (options, message) => {
    await expect(parse(WEATHER, options)).rejects.toThrow(message);
  });
});
