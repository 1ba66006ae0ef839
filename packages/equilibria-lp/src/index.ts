export { bestEquilibrium, priceOfAnarchy, worstEquilibrium } from "./equilibria.js";
export { nashEquilibria } from "./nash/nash-equilibria.js";
export type { NashEquilibrium, NashOptions, NashProgress, NashResult } from "./nash/types.js";
export { SolverError } from "./solver-error.js";
export { highsSolver } from "./solvers/highs.js";
export type { Column, Program, Solution, Solver } from "./solvers/solver.js";
export type * from "./types.js";
