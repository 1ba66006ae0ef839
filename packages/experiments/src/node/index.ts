// Also in the main entry. From here, a program that never audits does not wait for the charts to load.

export { readGame } from "@counterplay/creator-markets/node";
export { evaluateTask, exportGame, optimumTask, simulate, solveGame } from "@counterplay/creator-studies/games";
export { createPool, type Pool, type PoolOptions, pluginHash } from "@counterplay/runner/node";
export { checkReplaceable, saveOutput } from "./outputs/index.js";
export { loadPlugins } from "./plugins.js";
export { fileSources, packageVersions, readSweep, sweepToFolder } from "./sweep/index.js";
