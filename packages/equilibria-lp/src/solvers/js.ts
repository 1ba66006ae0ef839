import { solveInPlace } from "../linear-system.js";
import type { Column, Program, Solution, Solver } from "./solver.js";

type Library = typeof import("javascript-lp-solver").default;

/** The library keeps a dense tableau. */
const MOST_CELLS = 2e7;
const PRECISION = 1e-9;
/** Equal costs leave it pivoting on rounding errors, so it looks for a basis with each cost raised by up to one of these. */
const NUDGES = [1e-2, 1e-1, 1e-3, 1, 0];
/** A solution whose cost is this near its proven bound needs no other try. */
const CLOSE_ENOUGH = 1e-9;

/** The library rounds its results, gives no duals, and drifts over many pivots. So only its final basis is read. */
interface Tableau {
  readonly rowByVarIndex: number[];
  readonly colByVarIndex: number[];
  readonly model: { constraints: { index: number }[]; variables: { id: string; index: number }[] };
}

/** javascript-lp-solver, loaded on first use. It needs no WebAssembly. */
export const jsSolver: Solver = {
  name: "js",
  patience: 20,
  async open(rows: number): Promise<Program> {
    const { default: library } = await import("javascript-lp-solver");
    let columns: Column[] = [];
    return {
      add(more: readonly Column[]): void {
        columns = columns.concat(more);
      },
      remove(positions: readonly number[]): void {
        const gone = new Set(positions);
        columns = columns.filter((_, position) => !gone.has(position));
      },
      solve(penalty: number): Solution {
        let best: { solution: Solution; gap: number } | undefined;
        for (const nudge of NUDGES) {
          const solution = solveDual(library, columns, rows, penalty, nudge);
          const gap = dualityGap(columns, solution, penalty);
          if (!best || gap < best.gap || Number.isNaN(best.gap)) best = { solution, gap };
          if (gap <= CLOSE_ENOUGH) break;
        }
        return best?.solution as Solution;
      },
    };
  },
};

/** What the solution costs, its largest gain paid for at the penalty, less the least that its prices allow. */
function dualityGap(columns: readonly Column[], { probabilities, prices }: Solution, penalty: number): number {
  const chances = Array.from(probabilities, (probability) => Math.max(0, probability));
  const total = chances.reduce((sum, chance) => sum + chance);
  const gains = new Float64Array(prices.length);
  let [cost, bound] = [0, Infinity];
  for (const [position, column] of columns.entries()) {
    let priced = column.cost;
    cost += (column.cost * chances[position]) / total;
    for (const [entry, row] of column.rows.entries()) {
      gains[row] += (column.gains[entry] * chances[position]) / total;
      priced += Math.max(0, prices[row]) * column.gains[entry];
    }
    bound = Math.min(bound, priced);
  }
  return Math.abs(cost + penalty * gains.reduce((most, gain) => Math.max(most, gain), 0) - bound);
}

/**
 * Maximises a level that no column's priced cost is under. With costs shifted to 0 or more the origin is feasible, so
 * the library skips its first phase, which fails on degenerate programs.
 */
function solveDual(
  library: Library,
  columns: readonly Column[],
  rows: number,
  penalty: number,
  nudge: number,
): Solution {
  if (columns.length * rows > MOST_CELLS) throw new Error("the program is too large for it");
  const cheapest = columns.reduce((least, { cost }) => Math.min(least, cost), Infinity);
  const limits: Record<string, number> = { budget: penalty };
  const constraints: Record<string, { max: number }> = {};
  const variables: Record<string, Record<string, number>> = { level: { objective: 1 } };
  for (const [position, column] of columns.entries()) {
    const name = `column${position}`;
    limits[name] = column.cost - cheapest;
    constraints[name] = { max: limits[name] + nudge * Math.sin(1 + position) ** 2 };
    variables.level[name] = 1;
    for (const [entry, row] of column.rows.entries()) {
      variables[row] ??= { budget: 1 };
      variables[row][name] = -column.gains[entry];
    }
  }
  constraints.budget = { max: penalty };
  const model = { optimize: "objective", opType: "max" as const, constraints, variables, options: { presolve: false } };
  const tableau = (library.Solve(model, PRECISION, true) as { _tableau: Tableau })._tableau;

  // The variables in the basis and the constraints that are tight make a square system, which is solved afresh.
  const basic = tableau.model.variables.filter(({ index }) => tableau.rowByVarIndex[index] > 0).map(({ id }) => id);
  const tight = Object.keys(constraints).filter(
    (_, at) => tableau.colByVarIndex[tableau.model.constraints[at].index] > 0,
  );
  const values = Float64Array.from(tight, (name) => limits[name]);
  const duals = Float64Array.from(basic, (id) => variables[id].objective ?? 0);
  solveInPlace(Float64Array.from(tight.flatMap((name) => basic.map((id) => variables[id][name] ?? 0))), [values]);
  solveInPlace(Float64Array.from(basic.flatMap((id) => tight.map((name) => variables[id][name] ?? 0))), [duals]);
  const prices = new Float64Array(rows);
  for (const [at, id] of basic.entries()) if (id !== "level") prices[Number(id)] = values[at];
  return { probabilities: columns.map((_, position) => duals[tight.indexOf(`column${position}`)] ?? 0), prices };
}
