export * from "./audit/tasks.js";
export * from "./simulate/tasks.js";
