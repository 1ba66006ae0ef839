import { checkKeys } from "@counterplay/checks";
import type { Highs, InitOptions } from "highs";
import type { Column, Program, Solution, Solver } from "./solver.js";

const PRIMAL_SIMPLEX = 4;
/** From a cold start, the interior-point method is the quicker one for this many columns or more. */
const MANY_COLUMNS = 200;

/** HiGHS, loaded on first use. In a browser, say where `highs.wasm` is with `locateFile`. */
export function highsSolver(options: Pick<InitOptions, "locateFile" | "wasmBinary" | "wasmModule"> = {}): Solver {
  checkKeys("highsSolver", options, ["locateFile", "wasmBinary", "wasmModule"]);
  let loading: Promise<Highs> | undefined;
  return {
    name: "highs",
    async open(rows: number): Promise<Program> {
      loading ??= import("highs").then(({ default: load }) => load({ ...options }));
      try {
        return openProgram(await loading, rows);
      } catch (error) {
        loading = undefined;
        throw error;
      }
    },
  };
}

/** The slack is the first column, and the probabilities' sum is the last row. */
function openProgram(highs: Highs, rows: number): Program {
  const everyRow = Array.from({ length: rows }, (_, row) => row);
  const model = highs.createModel({
    numCols: 1,
    numRows: rows + 1,
    colCost: [0],
    colLower: [0],
    colUpper: [highs.infinity],
    rowLower: [...everyRow.map(() => -highs.infinity), 1],
    rowUpper: [...everyRow.map(() => 0), 1],
    matrix: {
      format: "csc",
      numRows: rows + 1,
      numCols: 1,
      starts: [0, rows],
      indices: everyRow,
      values: everyRow.map(() => -1),
    },
  });
  model.options.set({
    output_flag: false,
    presolve: "off",
    // New columns leave the last basis feasible.
    simplex_strategy: PRIMAL_SIMPLEX,
    primal_feasibility_tolerance: 1e-9,
    dual_feasibility_tolerance: 1e-9,
    small_matrix_value: 1e-12,
  });
  let isCold = true;
  return {
    add(columns: readonly Column[]): void {
      if (isCold && columns.length >= MANY_COLUMNS) model.options.set("solver", "ipm");
      const starts = new Int32Array(columns.length + 1);
      for (const [at, column] of columns.entries()) starts[at + 1] = starts[at] + column.rows.length + 1;
      const indices = new Int32Array(starts[columns.length]).fill(rows);
      const values = new Float64Array(indices.length).fill(1);
      for (const [at, column] of columns.entries()) {
        indices.set(column.rows, starts[at]);
        values.set(column.gains, starts[at]);
      }
      model.addCols({
        cost: Float64Array.from(columns, ({ cost }) => cost),
        lower: new Float64Array(columns.length),
        upper: new Float64Array(columns.length).fill(highs.infinity),
        matrix: { format: "csc", numRows: rows + 1, numCols: columns.length, starts, indices, values },
      });
    },
    remove(positions: readonly number[]): void {
      model.deleteCols({ kind: "set", indices: positions.map((position) => position + 1) });
    },
    solve(penalty: number, seconds: number): Solution {
      model.changeColCost(0, penalty);
      model.options.set("time_limit", model.getRunTime() + seconds);
      model.run();
      model.options.set("solver", "simplex");
      isCold = false;
      // Whatever its status, the certificate is the judge.
      const { colValue, rowDual } = model.getSolution();
      return { probabilities: colValue.subarray(1), prices: rowDual.subarray(0, rows).map((dual) => -dual) };
    },
    close: (): void => model.dispose(),
  };
}
