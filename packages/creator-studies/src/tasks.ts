export * from "./audit/tasks.js";
export * from "./simulate/tasks.js";
export { fitTask } from "./trial/model.js";
