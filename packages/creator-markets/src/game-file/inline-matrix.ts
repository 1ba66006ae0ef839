import { InputError } from "@counterplay/checks";
import type { Matrix } from "@counterplay/datasets";
import { describeValue } from "@counterplay/documents";

const MAX_VALUES = 50_000_000;

/** Checks and packs nested lists in one pass. The matrix is many times quicker to hand to a thread than the lists. */
export function inlineMatrix(key: "relevance" | "tastes", lists: readonly unknown[], file?: string): Matrix {
  const [each, inner] = key === "tastes" ? ["user", "dimension"] : ["item", "user"];
  const fail = (problem: string): never => {
    throw new InputError(problem, { file });
  };
  const rowAt = (row: number): unknown[] =>
    Array.isArray(lists[row])
      ? lists[row]
      : fail(
          `${key}[${row}] is ${describeValue(lists[row])}. Give each ${each} a list with one number for each ${inner}.`,
        );

  const rows = lists.length;
  const columns = rowAt(0).length;
  if (rows * columns > MAX_VALUES) fail(`${key} has over ${MAX_VALUES} numbers. Save it as a .npy file.`);
  const values = new Float64Array(rows * columns);
  for (let row = 0; row < rows; row++) {
    const list = rowAt(row);
    if (list.length !== columns) {
      fail(
        `${key}[${row}] has length ${list.length}, but ${key}[0] has ${columns}. Give one number for each ${inner}.`,
      );
    }
    for (let column = 0; column < columns; column++) {
      const value = list[column];
      values[row * columns + column] = Number.isFinite(value)
        ? (value as number)
        : fail(`${key}[${row}][${column}] must be a number, not ${describeValue(value)}.`);
    }
  }
  return { rows, columns, values };
}
