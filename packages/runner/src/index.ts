export { type Catalogue, defaultCatalogue, type Kind, nameExtensions } from "./catalogue.js";
export { runAll, shareProgress } from "./progress.js";
export { type BuiltInNames, registerPlugin } from "./register.js";
export { defineTask, type Progress, type Runner, runInline, type Task } from "./task.js";
