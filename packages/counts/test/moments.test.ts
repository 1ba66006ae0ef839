import { csvLine } from "@counterplay/tables";
import { expect, test } from "vitest";
import { parseMoments } from "../src/index.js";

async function read(rows) {
  const bytes = new TextEncoder().encode(`time,count\n${rows.join("\n")}\n`);
  const { instants, values, ...rest } = await parseMoments(bytes, { name: "a.csv", zone: "Europe/Berlin" });
  const hours = [...instants].map((instant, at) => [new Date(instant).getUTCHours(), values[at]]);
  return { hours: hours.sort((a, b) => a[1] - b[1]), ...rest };
}

const autumn = ["2024-10-27 01:00,1", "2024-10-27 02:00,2", "2024-10-27 02:00,3", "2024-10-27 03:00,4"];

test.each([
  ["oldest", autumn],
  ["newest", autumn.toReversed()],
])("the repeated hour keeps both counts, with the %s row first", async (_, rows) => {
  expect((await read(rows)).hours.join(" ")).toBe("23,1 0,2 1,3 2,4");
});

test("a count in the skipped hour does not replace the next hour's, and a blank stays missing", async () => {
  const { hours, skipped, notes } = await read(["2024-03-31 02:00,9", "2024-03-31 03:00,4", "2024-03-31 04:00,"]);
  expect([hours, skipped]).toEqual([[[1, 4]], 1]);
  expect(notes.join()).toMatch(/clocks skip.*line 2/);
});

test("written text cannot become a formula, and numbers stay numbers", () => {
  expect(csvLine(["=1+1", " @a", "a;-b", 'x,"y"', -1.5, null])).toBe(`'=1+1,' @a,"a;'-b","x,""y""",-1.5,\n`);
});
