import { createRng, normal, sampleDistinct } from "@counterplay/rng";
import { expect, it } from "vitest";
import { bestItems } from "../src/model/best-items.js";
import { predict } from "../src/model/embeddings.js";
import { relativeToBest } from "../src/model/index.js";

const matrix = (...rows) => ({ rows: rows.length, columns: rows[0].length, values: Float32Array.from(rows.flat()) });

it.each([
  [1, 3],
  [5, 9],
  [33, 4500],
  [130, 1201],
])("finds the items that sorting every score finds, with %i columns and %i items", (columns, size) => {
  const rng = createRng(size);
  const row = (length) => Array.from({ length: columns }, () => normal(rng, 0, length));
  const side = (rows) => matrix(...Array.from({ length: rows }, () => row(1 + rng.uniform())));
  const model = { users: side(7), items: side(size) };
  const users = [6, 0, 3];
  const barred = users.map(() => sampleDistinct(rng, size, Math.floor(size / 3)));
  const expected = users.flatMap((user, at) => {
    const open = [...Array(size).keys()].filter((item) => !barred[at].includes(item));
    open.sort((a, b) => predict(model, user, b) - predict(model, user, a));
    return Array.from({ length: 10 }, (_, place) => open[place] ?? -1);
  });
  expect([...bestItems(model, { users, count: 10, barred }).items]).toEqual(expected);
});

const model = { users: matrix([2, 0], [1, 1], [-1, -1], [0, 0]), items: matrix([4, 0], [1, 7], [0, 2]) };

it("scales each user to a best score of 1, and zeroes those with no positive score", () => {
  expect(relativeToBest(model)).toEqual({ ...model, users: matrix([1 / 4, 0], [1 / 8, 1 / 8], [0, 0], [0, 0]) });
  expect(model.users.values[0]).toBe(2);
});
