import { expect, test } from "vitest";
import { parseCounts, parseMatrix, parseRatings } from "../src/index.js";
import { latin1, utf8 } from "./files.js";

const name = "t.csv";
const counts = (text, options = {}) => parseCounts(utf8(text), { name, ...options });
const ratings = (text) => parseRatings(utf8(text), { name });
const matrix = (text) => parseMatrix(utf8(text), { name });

/** Ten days of twelve hours. `cells` gets each hour's arrivals, and their totals for the day and for all time. */
function history(cells) {
  let [today, ever] = [0, 0];
  return Array.from({ length: 120 }, (_, at) => {
    const arrivals = 5 + ((at * at) % 23);
    today = at % 12 === 0 ? arrivals : today + arrivals;
    ever += arrivals;
    return `2024-03-${13 + Math.floor(at / 12)} ${8 + (at % 12)}:00,${cells({ arrivals, today, ever })}\n`;
  }).join("");
}

test.each(["ever", "today"])("a running total (%s) stops the reading, unless its column is named", async (total) => {
  const text = `time,people\n${history((row) => row[total])}`;
  await expect(counts(text)).rejects.toThrow(/running total.*`value`/);
  expect((await counts(text, { value: "people" })).notes.join()).toMatch(/running total/);
});

test("a count is preferred to its running total", async () => {
  const { days } = await counts(`time,cumulative,people\n${history(({ ever, arrivals }) => `${ever},${arrivals}`)}`);
  expect(days[0].values.slice(0, 3)).toEqual([5, 6, 9]);
});

test.each(["YYYY-MM-DD hh:mm,°C,persons", "[local],[°C],[1/h]", "-,%,people", ",,persons", ",-,-"])(
  "the units %s under a header are skipped",
  async (units) => {
    const rows = history(({ arrivals }) => `${arrivals % 7},${arrivals}`);
    const clean = await counts(`time,temperature,guests\n${rows}`);
    expect(await counts(`Export\ntime,temperature,guests\n${units}\n${rows}`)).toEqual(clean);
  },
);

test("units are skipped in ratings and matrices too", async () => {
  expect([...(await ratings("stars,item,user\n(1-5),id,id\n4,a,x\n2,b,y")).values]).toEqual([4, 2]);
  expect([...(await matrix("id,a,b\n,[%],[%]\n7,1,2\n3,4,5")).values]).toEqual([1, 2, 4, 5]);
});

test("a timestamp may come first in ratings with no header, but a long user id is not one", async () => {
  const read = await ratings("1710000000,7,310,4\n1710000950,7,12,2\n1710003000,9,310,5");
  expect([read.userIds, read.itemIds, [...read.values]]).toEqual([
    ["7", "9"],
    ["310", "12"],
    [4, 2, 5],
  ]);
  await expect(ratings("1710000000,310,4,0\n1710000950,12,2,3\n1710003000,310,5,1")).rejects.toThrow(/Cannot tell/);
});

test("a matrix's first column of scattered ids is never read as data", async () => {
  const rows = "318,0.5,0.1\n2,0.25,0.9\n4993,1,0";
  await expect(matrix(rows)).rejects.toThrow(/could be ids or data/);
  await expect(matrix(`film,a,b\n${rows}`)).rejects.toThrow(/could be ids or data/);
  expect((await matrix(`id,a,b\n${rows}`)).columns).toBe(2);
  expect((await matrix(rows.replace("318", "318.0"))).columns).toBe(3);
});

test("a matrix's totals are never read as data", async () => {
  await expect(matrix("user,a,b\nann,1,2\nbob,3,4\nTotal,4,6")).rejects.toThrow(/line 4: The row "Total"/);
  await expect(matrix("user,a,b,Grand Total\nann,1,2,3\nbob,3,4,7")).rejects.toThrow(/The column "Grand Total"/);
  expect((await matrix("item,a,b\nMax,1,2\nTotal Recall,3,4")).rows).toBe(2);
});

test("text that is not UTF-8 is read rightly, or named as the cause", async () => {
  const text = "Zeit;Ort;Gäste\n2024-03-13 08:00;Süd;4\n2024-03-13 09:00;Süd;6";
  const read = (bytes, options = {}) => parseCounts(bytes, { name, ...options });
  expect((await read(latin1(text))).days[0].values).toEqual([4, 6]);
  await expect(read(latin1(text), { value: "Gäste" })).rejects.toThrow(/not UTF-8/);
  await expect(read(latin1(text), { where: ["Ort=Süd"] })).rejects.toThrow(/not UTF-8/);
  await expect(read(Buffer.from(`\uFEFF${text}`, "utf16le"))).rejects.toThrow(/not UTF-8/);
});
