export * from "./audit/tasks.js";
export * from "./simulate/tasks.js";
export * from "./trial/fit.js";
