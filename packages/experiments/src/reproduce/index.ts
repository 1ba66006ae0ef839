export { reproductionFileNames, reproductionFiles } from "./files.js";
export { needsMovieLens, type ReproduceOptions, reproduce, reproductionNames } from "./reproduce.js";
export type { Reproduction, ResultRow } from "./types.js";
