import fc from "fast-check";
import { expect, test } from "vitest";
import { badRow, detectTable, readRows } from "../src/index.js";
import { lines, read, utf8 } from "./read.js";

const FAULTS = ["u", "u,1,2,3", '"u,1,2', '"u"x,1,2', 'u,"1,2'];
const table = (count, faults) => `user,item,n\n${lines(count, (at) => faults[at] ?? `u,i,${at}`)}`;

test("a few broken rows are left out, wherever they are, and take no other row with them", async () => {
  const fault = fc.tuple(fc.nat(5999), fc.constantFrom(...FAULTS));
  const property = fc.asyncProperty(fc.uniqueArray(fault, { minLength: 1, selector: ([at]) => at }), async (list) => {
    const faults = Object.fromEntries(list);
    const { rows, lines, notes } = await read(table(6000, faults));
    const kept = Array.from({ length: 6000 }, (_, at) => at).filter((at) => !faults[at]);
    expect(rows.map((row) => row[2]).join()).toBe(kept.join());
    expect(lines.join()).toBe(kept.map((at) => at + 2).join());
    expect(notes[0]).toMatch(RegExp(`Left out ${list.length} row.* line ${Number(Object.keys(faults)[0]) + 2}: `));
  });
  await fc.assert(property, { numRuns: 40, examples: FAULTS.flatMap((text) => [[[[0, text]]], [[[5999, text]]]]) });
});

test("one row in a hundred may go, and no more", async () => {
  expect((await read(table(200, { 5: "u", 9: "u" }))).rows).toHaveLength(198);
  await expect(read(table(199, { 5: "u", 9: "u" }))).rejects.toThrow(/line 7: Expected 3 .* 1 other row/);
});

test("broken JSON and the rows that a reader rejects count together", async () => {
  const check = ([id], line) => {
    if (id === "3") throw badRow("Three is no id.", { line });
  };
  const { rows, notes } = await read(
    lines(300, (at) => (at === 299 ? '{"id": 29' : `{"id": ${at}}`)),
    { check },
  );
  expect(rows).toHaveLength(298);
  expect(notes).toEqual(["Left out 2 rows that could not be read. The first is on line 4: Three is no id."]);
});

test("a file of which no row can be read is not read to its end", async () => {
  let visits = 0;
  const check = (_cells, line) => {
    visits++;
    throw badRow("No.", { line });
  };
  await expect(read(table(5000, {}), { check })).rejects.toThrow(/line 2: No\./);
  expect(visits).toBe(1001);
});

test("readRows leaves out nothing", async () => {
  const source = { name: "t", bytes: utf8(table(5000, { 700: "u" })) };
  await expect(readRows(source, await detectTable(source, {}), () => {})).rejects.toThrow(/line 702/);
});
