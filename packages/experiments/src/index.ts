export { formatAmount } from "@counterplay/charts";
export * from "@counterplay/creator-studies";
export * from "@counterplay/forecast-studies";
export type { LearnerOptions } from "@counterplay/no-regret-learners";
export { defineTask, type Progress, type Runner, runInline, type Task } from "@counterplay/runner";
export { type Plugin, registerPlugin } from "./plugins.js";
export * from "./reproduce/index.js";
export * from "./sweep/index.js";
