import type { Embeddings, Matrix } from "@counterplay/datasets";
import { range } from "d3-array";

/** A column that is the same for all users, or for all items, carries a bias or popularity. The others are tastes. */
export function tasteColumns({ users, items }: Embeddings): number[] {
  const varies = ({ rows, columns, values }: Matrix, column: number): boolean => {
    for (let row = 1; row < rows; row++) if (values[row * columns + column] !== values[column]) return true;
    return false;
  };
  return range(users.columns).filter((column) => varies(users, column) && varies(items, column));
}

export function tastesOf({ columns, values }: Matrix, row: number, wanted: readonly number[]): number[] {
  return wanted.map((column) => values[row * columns + column]);
}
