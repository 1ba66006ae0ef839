import { join } from "node:path";
import { expect, test } from "vitest";
import { readCounts } from "../src/node/index.js";
import { folderWith, utf8 } from "./files.js";

test("counts, their calendar and their coming inputs are read from paths", async () => {
  const folder = folderWith({
    counts: utf8("time,people,rain\n2024-03-13 08:00,5,0"),
    calendar: utf8("from,to,kind\n2024-03-14,2024-03-20,exams"),
    future: utf8("date,rain\n2024-03-14,2.5"),
  });
  const [path, calendar, future] = ["counts", "calendar", "future"].map((name) => join(folder, name));
  const { days, coming } = await readCounts(path, { inputs: ["rain"], calendar, future });
  expect(days[0].values).toEqual([5]);
  expect(coming[0]).toEqual({ date: "2024-03-14", weekday: 3, kind: "exams", inputs: { rain: [2.5] } });
  await expect(readCounts(path, { calendar: `${calendar}s` })).rejects.toThrow(/calendars: There is no such file/);
});
