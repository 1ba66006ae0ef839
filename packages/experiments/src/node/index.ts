// Also in the main entry. From here, a program that never audits does not wait for the charts to load.
export { exportGame } from "../game-file/index.js";
export { solveGame } from "../poa/index.js";
export { evaluateTask, optimumTask, simulate } from "../simulate/index.js";
export { checkReplaceable, saveOutput } from "./outputs/index.js";
export { loadPlugins, pluginHash } from "./plugins.js";
export { createPool, type Pool, type PoolOptions } from "./pool.js";
export { readGame } from "./read-game.js";
export { fileSources, packageVersions, readSweep, sweepToFolder } from "./sweep/index.js";
