import { checkInteger, InputError } from "@counterplay/checks";
import type { Matrix } from "../matrix.js";

/** One row for each user and each item. The predicted rating is the dot product of the two rows. */
export interface Embeddings {
  readonly users: Matrix;
  readonly items: Matrix;
}

/** Sums of products of such numbers still fit 32-bit floats. */
const LARGEST_VALUE = 1e15;

export function checkEmbeddings({ users, items }: Embeddings): void {
  if (users.columns !== items.columns) {
    throw new InputError(
      `The user embeddings have ${users.columns} columns and the item embeddings ${items.columns}. ` +
        "Give both from one model, with a row for each user and each item.",
    );
  }
  checkSide("user", users);
  checkSide("item", items);
}

function checkSide(side: string, { rows, columns, values }: Matrix): void {
  if (!(rows >= 1 && columns >= 1 && values.length === rows * columns)) {
    throw new InputError(
      `The ${side} embeddings have ${rows} rows, ${columns} columns and ${values.length} numbers. ` +
        `Give one full row for each ${side}.`,
    );
  }
  for (let at = 0; at < values.length; at++) {
    if (Math.abs(values[at]) <= LARGEST_VALUE) continue;
    throw new InputError(
      `The ${side} embeddings hold ${values[at]} in row ${Math.floor(at / columns) + 1}, column ` +
        `${(at % columns) + 1}. Every value must be a number between -1e15 and 1e15.`,
    );
  }
}

export function checkItem(item: number, items: Matrix): number {
  return checkInteger("item", item, { min: 0, max: items.rows - 1 });
}

export function predict({ users, items }: Embeddings, user: number, item: number): number {
  const { columns } = users;
  let sum = 0;
  for (let column = 0; column < columns; column++) {
    sum += users.values[user * columns + column] * items.values[item * columns + column];
  }
  return sum;
}

/** Puts the first `dimensions` columns of `tastes`, or as many zeros, in front of each row. */
export function withTastes({ rows, columns, values }: Matrix, dimensions: number, tastes?: Matrix): Matrix {
  const width = dimensions + columns;
  const wide = new Float32Array(rows * width);
  for (let row = 0; row < rows; row++) {
    for (let at = 0; tastes && at < dimensions; at++) wide[row * width + at] = tastes.values[row * tastes.columns + at];
    for (let at = 0; at < columns; at++) wide[row * width + dimensions + at] = values[row * columns + at];
  }
  return { rows, columns: width, values: wide };
}

const RANGE_PAIRS = 2 ** 20;

/**
 * The lowest and highest prediction, as a scale for embeddings that come without one. Past a million user-item
 * pairs, it looks at a million that are spread evenly over both.
 */
export function predictionRange(embeddings: Embeddings): { min: number; max: number } {
  checkEmbeddings(embeddings);
  const { users, items } = embeddings;
  const itemsEach = Math.min(items.rows, Math.ceil(RANGE_PAIRS / users.rows));
  let min = Infinity;
  let max = -Infinity;
  for (let user = 0, item = 0; user < users.rows; user++) {
    for (let taken = 0; taken < itemsEach; taken++, item = (item + 1) % items.rows) {
      const predicted = predict(embeddings, user, item);
      min = Math.min(min, predicted);
      max = Math.max(max, predicted);
    }
  }
  return { min, max };
}
