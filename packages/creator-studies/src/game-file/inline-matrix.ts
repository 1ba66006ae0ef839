import { InputError } from "@counterplay/checks";
import type { Matrix } from "@counterplay/datasets";
import { describeValue } from "@counterplay/documents";

const MAX_VALUES = 50_000_000;

/** Checks and packs nested lists in one pass. The matrix is many times quicker to hand to a thread than the lists. */
export function inlineMatrix(lists: readonly unknown[], file?: string): Matrix {
  const fail = (problem: string): never => {
    throw new InputError(problem, { file });
  };
  const rowAt = (row: number): unknown[] =>
    Array.isArray(lists[row])
      ? lists[row]
      : fail(`relevance[${row}] is ${describeValue(lists[row])}. Give each item a list with one number for each user.`);

  const rows = lists.length;
  const columns = rowAt(0).length;
  if (rows * columns > MAX_VALUES) fail(`relevance has over ${MAX_VALUES} numbers. Save it as a .npy file.`);
  const values = new Float64Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    const list = rowAt(row);
    if (list.length !== columns) {
      fail(
        `relevance[${row}] has length ${list.length}, but relevance[0] has ${columns}. Give one number for each user.`,
      );
    }
    for (let column = 0; column < columns; column++) {
      const value = list[column];
      values[row * columns + column] = Number.isFinite(value)
        ? (value as number)
        : fail(`relevance[${row}][${column}] must be a number, not ${describeValue(value)}.`);
    }
  }
  return { rows, columns, values };
}
