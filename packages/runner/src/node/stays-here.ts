import { registered } from "../register.js";
import type { Task } from "../task.js";
import { loadedPlugins } from "./plugin-files/state.js";

/**
 * Whether a job needs code that only this thread has: its task, a function in its input, or an extension that was
 * registered without a file. Jobs carry extensions by name, so a text that only looks like such a name costs speed.
 */
export function staysHere<Input, Output>(task: Task<Input, Output>, input: Input): boolean {
  const files = [...loadedPlugins.files.values()];
  const names = registered.filter(({ file }) => !files.includes(file)).map(({ name }) => name);
  function needsCode(value: unknown): boolean {
    if (typeof value === "string") return value.split(/[\s,/]/).some((word) => names.includes(word));
    if (typeof value !== "object" || value === null) return typeof value === "function";
    if (ArrayBuffer.isView(value) || (Array.isArray(value) && typeof value[0] === "number")) return false;
    return "pay" in value || Object.values(value).some(needsCode);
  }
  return task.module === undefined || needsCode(input);
}
