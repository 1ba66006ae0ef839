import { checkChoice, checkKeys, checkNumber } from "@counterplay/checks";
import type { Game } from "@counterplay/finite-game";
import { generateColumns, type Task } from "./generate-columns.js";
import { planSearch } from "./searches/plan.js";
import { highsSolver } from "./solvers/highs.js";
import { jsSolver } from "./solvers/js.js";
import type { Equilibrium, EquilibriumOptions, PriceOfAnarchy, PriceOfAnarchyOptions } from "./types.js";

const SOLVERS = { highs: highsSolver(), js: jsSolver };
/** Welfare within this share of the optimum's size of 0 may be 0 but for rounding. */
const ROUNDING = 1e-12;

/** The certified equilibrium of least welfare. */
export async function worstEquilibrium(game: Game, options: EquilibriumOptions = {}): Promise<Equilibrium> {
  return solve(prepare("worstEquilibrium", game, options), 1);
}

/** The certified equilibrium of most welfare. */
export async function bestEquilibrium(game: Game, options: EquilibriumOptions = {}): Promise<Equilibrium> {
  return solve(prepare("bestEquilibrium", game, options), -1);
}

/** The exact optimum, the worst equilibrium, and the ratio of their welfare. */
export async function priceOfAnarchy(game: Game, options: PriceOfAnarchyOptions = {}): Promise<PriceOfAnarchy> {
  const task = prepare("priceOfAnarchy", game, options);
  const { optimum, method } = task.search;
  const worst = await solve(task, 1);
  const isPositive = Math.min(worst.welfare, worst.bound) > ROUNDING * Math.abs(optimum.welfare);
  return {
    optimum: { ...optimum, upperBound: optimum.welfare, exact: true },
    worst,
    ...(options.best && { best: await solve(task, -1) }),
    poa: isPositive ? Math.max(1, optimum.welfare / worst.welfare) : null,
    method,
  };
}

function prepare(caller: string, game: Game, options: PriceOfAnarchyOptions): Task {
  checkKeys(caller, options, ["concept", "best", "solver", "timeLimit", "onProgress", "guard"]);
  const { concept = "cce", solver = "highs", timeLimit = 600, guard = (run) => run(), onProgress = () => {} } = options;
  checkNumber("timeLimit", timeLimit, { above: 0 });
  const chosen = typeof solver === "object" ? solver : SOLVERS[checkChoice("solver", solver, ["highs", "js"])];
  const { rows, build } = planSearch(game, checkChoice("concept", concept, ["cce", "ce"]));
  const search = build((done) => onProgress({ stage: "tabulating", done }));
  return { game, rows, search, solver: chosen, timeLimit, guard, onProgress };
}

async function solve(task: Task, sign: 1 | -1): Promise<Equilibrium> {
  const program = await task.solver.open(task.rows.count);
  try {
    return generateColumns(task, program, sign);
  } finally {
    program.close?.();
  }
}
