export { type QueueExecutor, type QueueOptions, queueExecutor } from "./executor.js";
export { type WorkOptions, work } from "./work.js";
