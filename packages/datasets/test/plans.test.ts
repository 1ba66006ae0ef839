import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { parseCounts, parseMatrix, parseRatings, planCounts, planMatrix, planRatings } from "../src/index.js";
import { utf8 } from "./files.js";

const name = "a.csv";
const ratings = "Title\nStars;Customer;Film\n4,5;ann;Up\n2;bob;Up\n";
const hours = (row) =>
  Array.from({ length: 60 }, (_, at) => row(`2024-03-${13 + (at % 3)} 0${at % 10}:00`, at)).join("\n");

test.each([
  [planRatings, parseRatings, utf8(ratings), {}, { user: 1, item: 2, rating: 0, table: { separator: ";" } }],
  [planRatings, parseRatings, zipSync({ "in/r.csv": utf8(ratings) }), {}, { table: { file: "a.csv/in/r.csv" } }],
  [planMatrix, parseMatrix, utf8("id,x,y\na,1,2\nb,3,4\n"), {}, { hasRowLabels: true }],
  [
    planCounts,
    parseCounts,
    utf8("site,day,hour,n\nA,2024-03-13,8,5\nB,2024-03-13,8,6\n"),
    { where: ["site=B"], slotMinutes: 30 },
    { time: [1, 2], values: [{ column: 3 }] },
  ],
])("a plan is plain data, and reads as the options do (%#)", async (detect, parse, bytes, options, expected) => {
  const { plan } = await detect(bytes, { name, ...options });
  expect(plan).toMatchObject(expected);
  expect(await parse(bytes, JSON.parse(JSON.stringify(plan)))).toEqual(await parse(bytes, { name, ...options }));
});

test("reading follows the plan, and guesses nothing again", async () => {
  const { plan } = await planRatings(utf8(ratings), { name });
  expect((await parseRatings(utf8(ratings), { ...plan, user: 2, item: 1 })).userIds).toEqual(["Up"]);
  await expect(parseRatings(utf8(ratings.replaceAll(";", "|")), plan)).rejects.toThrow("Expected 3 fields");
});

test.each([
  [planCounts, "t,in,out\n2024-03-13 08:00,5,6", "value", ["2", "3"]],
  [planCounts, "a,b,n\n2024-03-13 08:00,2024-03-13 09:00,6", "time", ["1", "2"]],
  [planRatings, "user,item,rating,score\na,x,1,2", "ratingColumn", ["3", "4"]],
])("a doubt in the first rows is a question, which each choice settles (%#)", async (detect, text, option, choices) => {
  const { question, table } = await detect(utf8(text), { name });
  expect(structuredClone(question)).toMatchObject({ code: "question", file: name, option, choices });
  expect(table.sample).toHaveLength(1);
  for (const choice of choices) expect((await detect(utf8(text), { name, [option]: choice })).plan).toBeDefined();
});

test("a fault that no option settles is no question", async () => {
  await expect(planCounts(utf8(""), { name })).rejects.toMatchObject({ code: "bad-input", file: name });
});

const sites = Array.from({ length: 30 }, (_, site) => `site=P${site}`);
const manySites = `time,site,n\n${hours((time, at) => `${time},P${at % 30},${at}`)}`;

test.each([
  ["01/02/2024,5", {}, { option: "dateOrder", choices: ["dmy", "mdy"], line: 1 }],
  ["2024-03-13;1,234\n2024-03-14;7", {}, { option: "decimal", choices: [".", ","], line: 1 }],
  [manySites, {}, { option: "where", choices: sites }],
  [manySites, { where: ["site=P"] }, { option: "where", choices: sites }],
])(
  "a doubt that takes every row to see stops the reading, with all the choices (%#)",
  async (text, options, details) => {
    await expect(parseCounts(utf8(text), { name, ...options })).rejects.toMatchObject({ code: "question", ...details });
  },
);
