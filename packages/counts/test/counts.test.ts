import { describe, expect, test } from "vitest";
import { parseCounts, parseReadings, previewTable } from "../src/index.js";
import { utf8 } from "./files.js";

const parse = (text, options = {}) => parseCounts(utf8(text), { name: "c.csv", ...options });
const cells = ({ days, slotStarts }) =>
  days.flatMap(({ date, values }) =>
    values.flatMap((value, at) => (value === null ? [] : `${date} ${slotStarts[at]} ${value}`)),
  );
const read = async (text, options = {}) => cells(await parse(text, options));
const stamp = (minutes) => new Date(Date.UTC(2024, 0, 13) + minutes * 60_000).toISOString().slice(0, 19);
const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join("\n");

test("readings fall into slots, and missing is not zero", async () => {
  const text =
    "time,count,said\n2024-03-15 09:10,closed,\n2024-03-13 08:00,4,5\n2024-03-13 08:30,8,7\n" +
    "2024-03-13 09:00,-1,\n2024-03-15 10:00,0,\n2024-03-15 08:00,,\n";
  expect(await parse(text, { shown: "said" })).toMatchObject({
    slotStarts: ["08:00", "10:00"],
    days: [
      { date: "2024-03-13", weekday: 2, values: [6, null], shown: [6, null] },
      { date: "2024-03-14", weekday: 3, values: [null, null], shown: null },
      { date: "2024-03-15", weekday: 4, values: [null, 0], shown: null },
    ],
    readings: 3,
    skipped: 3,
  });
  expect((await read(text, { aggregate: "sum" }))[0]).toBe("2024-03-13 08:00 12");
  expect((await read(text, { slotMinutes: 30 }))[1]).toBe("2024-03-13 08:30 8");
});

describe.each(["when;people\n", ""])("with the header %j", (header) => {
  test.each([
    "2024-03-13T14:30:00Z",
    "2024-03-13 14:30:00.123456-07:00",
    "2024-03-13T14:30+0100",
    "2024/3/13 14:30",
    "2024-03-13 14:30:00 UTC",
    "2024-03-13T14:30:00+01:00[Europe/Paris]",
    "13.03.2024 14:30",
    "13.3.24, 14.30 Uhr",
    "3/13/2024 2:30:00 PM",
    "03/13/24 2:30 p.m.",
    "13-Mar-24 14:30",
    "13 März 2024 14:30",
    "13 mars 2024 à 14h30",
    "Wednesday, March 13th, 2024 at 2:30pm",
    "Wed, 13 Mar 2024 14:30:00 GMT",
    "Wed Mar 13 14:30:00 PDT 2024",
    "Wed Mar 13 2024 14:30:00 GMT+0100 (Central European Time)",
    "13MAR2024:14:30:00",
    "14:30 13/03/2024",
    "2024年3月13日 14:30",
    "2024-03-13 (Wed) 14:30",
    "2024-03-13 14:30 - 15:00",
    "20240313T143000Z",
    "202403131430",
    "1710340200",
    "1710340200000",
    "45364.6041666667",
    "45364,6041666667",
  ])("%s is read", async (time) => {
    expect(await read(`${header}${time};7\n`, { slotMinutes: 10 })).toEqual(["2024-03-13 14:30 7"]);
  });
});

test.each([
  ["date,time,n\n2024-03-13,08:00,5\n2024-03-13,09:00,6"],
  ["day,hour,n\n2024-03-13,8,5\n2024-03-13,9,6"],
  ["a,b,n\n2024-03-13,8,5\n2024-03-13,9,6", { time: "a,b" }],
  ["date,hour,n\n2024-03-13 00:00:00,8-9am,5\n2024-03-13 00:00:00,09:00-10:00,6", { time: "date" }],
  ["date,time,n\n20240313,800,5\n20240313,900,6"],
  ["date,time,n\n45364,0.33333333,5\n45364,0.375,6"],
  ["year,month,day,hour,n\n2024,March,13,8,5\n2024,3,13,9,6"],
  ["start,end,n\n2024-03-13 08:00,2024-03-13 09:00,5\n2024-03-13 09:00,2024-03-13 10:00,6"],
  ["2024-03-13 08:00 5\n2024-03-13 09:00 6"],
  ["date,08:00,09:00,Total\n2024-03-13,5,6,11\nTotal,5,6,11"],
  ["Visitors\nday;8;9\n13.03.2024;5;6"],
  ["date,hour,n\n2024-03-13,8,5\n2024-03-13,9,6\nTotal,170,11"],
  ["date,time,n\n2024-03-11,closed,\n2024-03-12,,closed\n2024-03-13,08:00,5\n2024-03-13,09:00,６"],
  ["time,101,102\n2024-03-13 08:00,5,1\n2024-03-13 09:00,6,1", { value: "101" }],
  ["date,8,9\n45364,5,6"],
  ["date,weekday,8 AM,9 AM\n2024-03-13,Wed,5,6"],
  ["Exported,2024-04-01\n\ntime,n\n2024-03-13 08:00,5\ntime,n\n2024-03-13 09:00,6\n,11\nSource: the door"],
  ["time,n\n2024-03-13 08:00,5\n2024-03-13 09:00,6\n2024-03-13 08:00,5", { aggregate: "sum" }],
  ["time,site,n\n2024-03-13 08:00,A,5\n2024-03-13 08:00,B,1\n2024-03-13 09:00,A,6", { where: ["site=A"] }],
  ["time,n\n2024-03-13T07:00Z,5\n2024-03-13 09:00,6", { zone: "Europe/Berlin" }],
])("%j has two readings", async (text, options = {}) => {
  expect(await read(text, options)).toEqual(["2024-03-13 08:00 5", "2024-03-13 09:00 6"]);
});

test("dates alone give one slot a day, and 24:00 is the next midnight", async () => {
  expect(await read("24-03-01,5\n24-03-02,6")).toEqual(["2024-03-01 00:00 5", "2024-03-02 00:00 6"]);
  expect(await read("2024-02-29 24:00,5")).toEqual(["2024-03-01 00:00 5"]);
});

test("hours after 12 in a header are the afternoon", async () => {
  expect((await parse("day,11,12,1,2\n2024-03-13,1,2,3,4")).slotStarts).toEqual(["11:00", "12:00", "13:00", "14:00"]);
});

test("a first row with no count is not a header", async () => {
  expect(await parse("2024-03-13 07:00,closed\n2024-03-13 08:00,5")).toMatchObject({ readings: 1, skipped: 1 });
});

test("the whole column settles the order of day and month", async () => {
  const early = lines(300, (at) => `01/02/2024 ${at % 24}:${10 + Math.floor(at / 24)},5`);
  expect((await parse(`${early}\n13/02/2024 08:00,5`)).days[0].date).toBe("2024-02-01");
  expect((await parse(`${early}\n01/13/2024 08:00,5`)).days[0].date).toBe("2024-01-02");
  expect((await parse(early, { dateOrder: "mdy" })).days[0].date).toBe("2024-01-02");
  await expect(parse(early)).rejects.toThrow(/line 1: "01\/02\/2024" could have.*dateOrder/);
});

test.each([
  ["2024-10-27 02:00+02:00,5\n2024-10-27 02:00+01:00,5\n2024-10-27 02:00+02:00,5", {}, 10],
  ["2024-10-27 00:00Z,5\n2024-10-27 01:00Z,5", { zone: "Europe/Berlin" }, 10],
  ["2024-10-27 02:00,4\n2024-10-27 02:00,6\n2024-10-27 02:00,4", {}, 10],
  ["2024-10-27 02:00,4\n2024-10-27 02:00,6", { zone: "Europe/Berlin" }, 10],
  ["2024-10-27 02:00,4\n2024-10-27 02:00,6", { zone: "Asia/Tokyo" }, 5],
])("only an hour that truly repeats is summed twice (%#)", async (text, options, sum) => {
  expect(await read(text, { ...options, aggregate: "sum" })).toEqual([`2024-10-27 02:00 ${sum}`]);
});

test.each([
  [
    ["987", "1,234"],
    [987, 1234],
  ],
  [
    ["987", "1.234"],
    [987, 1234],
  ],
  [
    ["1 234", "1'234"],
    [1234, 1234],
  ],
  [
    ["1,234", "1,234.5"],
    [1234, 1234.5],
  ],
  [
    ["1,234", "987", "2,5"],
    [1.234, 987, 2.5],
  ],
])("the counts %j are %j", async (counts, values) => {
  expect((await parse(lines(counts.length, (at) => `${stamp(60 * at)};${counts[at]}`))).days[0].values).toEqual(values);
});

test.each([
  ["timestamp,is_holiday,temperature,guests", (at) => `${at * 3600},0,${20 + at},${at + 3}`],
  ["room for,inside", (at) => `50,${at + 3}`],
  ["east,both,west", (at) => `${at},${at + 3},3`.replace(/^(\d+),(\d+),3$/, at % 2 ? "$1,$2,3" : "3,$2,$1")],
])("the count is found among %s", async (header, rest) => {
  const counts = await parse(`date,${header}\n${lines(6, (at) => `${stamp(60 * at)},${rest(at)}`)}`);
  expect(counts.days[0].values).toEqual([3, 4, 5, 6, 7, 8]);
});

test.each([
  ["at the same times", "t,wing,n", (at) => `${stamp(60 * (at >> 1))},${"AB"[at % 2]},${at}`],
  ["seconds apart", "t,wing,n", (at) => `${stamp(10 * (at >> 1) + (at % 2) / 10)},${"AB"[at % 2]},${at}`],
  ["by number, seconds apart", "t,wing,count", (at) => `${stamp(10 * (at >> 1) + (at % 2) / 10)},${at % 2},${at}`],
  ["in turn", "t,wing,n", (at) => `${stamp(15 * at)},${"AB"[at % 2]},${at}`],
  ["in no order", "t,wing,n", (at) => `${stamp(7 * at)},${(at * at) % 7 < 2 ? "A,20" : "B,90"}`],
  ["one after the other", "t,Site,n", (at) => `${stamp(60 * at)},${at < 30 ? "A" : "B"},${at}`],
])("facilities read %s are not blended", async (_, header, line) => {
  await expect(parse(`${header}\n${lines(60, line)}`)).rejects.toThrow(
    /tells 2 facilities apart.*`where: \["(wing|Site)=/,
  );
});

test("the weather is no facility", async () => {
  const text = lines(90, (at) => `${stamp(10 * at)},${["sun", "rain", "fog"][(at * at + (at >> 2)) % 3]},${at}`);
  expect(await parse(text)).toMatchObject({
    readings: 90,
    notes: expect.arrayContaining([expect.stringMatching(/switches between/)]),
  });
});

test.each(["2204-01-13", "1970-01-01", "0001-01-01", "2025-01-13", "2024-04-13"])(
  "a stray %s is left out",
  async (day) => {
    const { days, notes } = await parse(`${lines(48, (at) => `${stamp(60 * at)},5`)}\n${day} 08:00,5`);
    expect(days.map(({ date }) => date)).toEqual(["2024-01-13", "2024-01-14"]);
    expect(notes.join()).toContain(`${day} on line 49`);
  },
);

test("a facility that reopens after a year keeps its new day", async () => {
  const text = lines(24 * 30, (at) => `${stamp(60 * at + (at >= 24 * 29 ? 365 * 1440 : 0))},5`);
  expect((await parse(text)).days).toHaveLength(395);
});

test.each([
  ["t,in,out\n2024-03-13 08:00,5,6", /count could be in 2 \("in"\), 3 \("out"\).*`value`/],
  ["day,101,102\n2024-03-13,5,6", /count could be in/],
  ["a,b,n\n2024-03-13 08:00,2024-03-13 09:00,6", /time could be in 1 \("a"\), 2 \("b"\).*`time`/],
  ["a,n\nx,6", /No column holds dates/],
  ["t,n\n2024-02-30 08:00,5", /line 2: "2024-02-30" is not a date/],
  ["2024-03-13 25:00,5\n2024-03-13 08:00,5", /line 1: .* is not a date and time/],
  ["t,n\n2024-03-13 08:00,5\nnoon,5\n2024-03-13 13:00,5", /line 3: "noon" is not a date/],
  ["13/01/2024,5\n01/14/2024,5", /Write all dates one way/],
  ["day,hour,n\n2024-03-13,8,5\n,9,5\n,10,5\n2024-03-14,8,5", /line 3: .* have no time/],
  ["t,n\n2024-03-13 08:00,closed", /No row has both/],
  ["2024-03-13 08:00;1,234\n2024-03-13 09:00;7", /`decimal: /],
  [lines(8, (at) => `${stamp(60 * (at >> 1))},${at}`), /different counts for one time/],
  ["1900-01-01,5\n1900-01-02,5\n2024-01-01,5\n2024-01-02,5", /limit is 100 years/],
  ["t,site,n\n2024-03-13,A,5", /No row meets `where: \["site=a"\]`. Choose from "A"/, { where: ["site=a"] }],
  ["2024-03-13,5", /COLUMN=VALUE/, { where: ["A"] }],
  ["2024-03-13,5", /"Mars" is not a time zone/, { zone: "Mars" }],
  ["2024-03-13,5", /slotMinutes/, { slotMinutes: 0 }],
])("%j is refused", async (text, message, options = {}) => {
  await expect(parse(text, options)).rejects.toThrow(message);
});

test("readings keep their offsets and lines", async () => {
  const readings = await parseReadings(utf8("2024-03-13 09:00,x\n2024-03-13 08:00:01.25-07:00,5"), { name: "c.csv" });
  expect([...readings.times]).toEqual([Date.UTC(2024, 2, 13, 8, 0, 1, 250), Date.UTC(2024, 2, 13, 9)]);
  expect([...readings.offsets, ...readings.values, ...readings.lines]).toEqual([-420, NaN, 5, NaN, 2, 1]);
});

test("a preview lists the candidates", async () => {
  expect(await previewTable(utf8("day,hour,in,out\n2024-03-13,8,5,6"), { name: "c.csv" })).toEqual({
    header: ["day", "hour", "in", "out"],
    rows: [["2024-03-13", "8", "5", "6"]],
    timeCandidates: ["1,2"],
    valueCandidates: ["3", "4"],
    columnPerSlot: false,
  });
});

describe("files that would be misread", () => {
  const hours = (list) =>
    lines(90, (at) => `${stamp(1440 * Math.floor(at / 9)).slice(0, 10)} ${list[at % 9]}:00,${at % 7}`);

  test.each([
    ["a twelve-hour clock", `time,n\n${hours([9, 10, 11, 12, 1, 2, 3, 4, 5])}`, /no AM or PM/],
    [
      "a row for each visit",
      `time,guests\n${lines(90, (at) => `${stamp(Math.floor(at / 1.5))},1`)}`,
      /each row were a visit/,
    ],
    ["members' ids", `time,member_id\n${lines(90, (at) => `${stamp(at)},${1000 + ((at * 37) % 101)}`)}`, /hold ids/],
  ])("are refused: %s", async (_, text, message) => {
    await expect(parse(text)).rejects.toThrow(message);
  });

  test("do not include one that is open in the mornings only", async () => {
    expect(await read(`time,n\n${hours([4, 5, 6, 7, 8, 9, 10, 11, 12])}`)).toHaveLength(90);
  });
});

describe("columns beside the counts", () => {
  const table = (header, row) =>
    `${header}\n${lines(90, (at) => row(stamp(1440 * Math.floor(at / 3)).slice(0, 10), 10 + (at % 3), at))}`;

  test.each([
    ["time,Gym,n", (date, hour, at) => `${date} ${hour}:00,${(at * at) % 11},${hour}`, { value: "n" }],
    ["Date,Oclock,n,Library", (date, hour, at) => `${date},${hour},${hour},${at % 7 < 2 ? at % 3 : 0}`, { value: "n" }],
    ["Date,n,Hour,Week_yr", (date, hour, at) => `${date},${hour},${hour},${10 + (at >> 3)}-2024`, {}],
    ["Hour,Date,n", (date, hour) => `${date} ${hour}:00:00,${date},${hour}`, { time: "Date" }],
    ["day,shift_start,n", (date, hour) => `${date},${hour},${hour}`, {}],
  ])("are neither facilities nor part of the time in %s", async (header, row, options) => {
    const { slotStarts, days } = await parse(table(header, row), options);
    expect(slotStarts).toEqual(["10:00", "11:00", "12:00"]);
    expect(days.map(({ values }) => values)).toEqual(new Array(30).fill([10, 11, 12]));
  });

  test.each([
    ["time,site,n", (date, hour, at) => `${date} ${hour}:00,${at < 45 ? 1 : 2},${hour}`, /2 facilities/],
    ["time,site,n", (date, hour, at) => `${date} 10:00,${at % 3},${hour}`, /3 facilities/],
    ["day,bay,n", (date, hour) => `${date},${hour},${hour}`, /3 facilities.*or add the column of hours/],
  ])("are asked about if their numbers may be places (%#)", async (header, row, message) => {
    await expect(parse(table(header, row), { value: "n" })).rejects.toThrow(message);
  });
});
