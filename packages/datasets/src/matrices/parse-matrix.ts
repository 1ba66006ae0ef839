import { checkKeys, InputError, quote } from "@counterplay/checks";
import {
  blameGarbledText,
  countRows,
  isPlan,
  type Named,
  NumberReader,
  namesSummary,
  planOf,
  readRows,
  type Source,
  TABLE_KEYS,
  type Table,
  type TableOptions,
  tooMany,
} from "@counterplay/tables";
import { MAX_TEXT_MATRIX_CELLS } from "../limits.js";
import type { Matrix } from "../matrix.js";
import { parseNpy } from "./npy.js";
import { type MatrixPlan, planMatrix } from "./plan.js";

/** Reads a matrix by a plan, or with the options of `planMatrix`. Values from `.npy` may share memory with `bytes`. */
export async function parseMatrix(bytes: Uint8Array, how: MatrixPlan | Named<TableOptions>): Promise<Matrix> {
  if (!isPlan(how)) checkKeys("parseMatrix", how, ["name", ...TABLE_KEYS]);
  const plan = isPlan(how) ? how : planOf(await planMatrix(bytes, how));
  const { name } = plan.options;
  return plan.table
    ? matrixFromTable({ name, bytes }, plan.table, plan).catch(blameGarbledText)
    : parseNpy(bytes, name);
}

async function matrixFromTable(source: Source, table: Table, plan: MatrixPlan): Promise<Matrix> {
  const { file } = table;
  const firstColumn = plan.hasRowLabels ? 1 : 0;
  const headerLine = plan.hasColumnNumbers ? table.sample[0].line : 0;
  const columns = table.width - firstColumn;
  const capacity = columns * (await countRows(source, table, MAX_TEXT_MATRIX_CELLS / columns));
  if (capacity > MAX_TEXT_MATRIX_CELLS) throw tooMany(MAX_TEXT_MATRIX_CELLS, "cell", "Save the matrix as .npy.", table);

  const refuseSummary = (part: string, label = "", line?: number): void => {
    if (!namesSummary(label)) return;
    const problem = `The ${part} ${quote(label)} seems to sum up the others. Remove it, or rename it if it is data.`;
    throw new InputError(problem, { file, line });
  };
  if (columns > 1) refuseSummary("column", table.header?.at(-1));

  const values = new Float64Array(capacity);
  const numbers = new NumberReader(table);
  let count = 0;
  await readRows(source, table, (cells, line) => {
    if (line === headerLine) return;
    if (firstColumn > 0) refuseSummary("row", cells[0], line);
    for (let column = firstColumn; column < table.width; column++) {
      const value = numbers.read(cells[column], line);
      if (!Number.isFinite(value)) {
        const found = cells[column] === "" ? "is blank" : `holds ${quote(cells[column])}`;
        throw new InputError(`Column ${column + 1} ${found}. Put a finite number in every cell.`, { file, line });
      }
      values[count++] = value;
    }
  });
  numbers.finish();
  return { rows: count / columns, columns, values: values.subarray(0, count) };
}
