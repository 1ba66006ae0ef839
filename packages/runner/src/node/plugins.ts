import { createHash } from "node:crypto";
import type { BuiltInNames } from "../register.js";
import { loadedPlugins } from "./plugin-files/state.js";

export interface PluginHost {
  /** The URL of a module from which every `@counterplay/*` library that a plug-in may import can be resolved. */
  readonly module: string;
  readonly builtIn?: BuiltInNames;
}

/**
 * Runs plug-in files, in TypeScript or JavaScript, and makes what they supply known by name: here, and in the worker
 * threads that start later. A plug-in is a program, so never take these paths from data.
 */
export async function loadPluginFiles(files: readonly string[], { module, builtIn }: PluginHost): Promise<void> {
  if (files.length === 0) return;
  loadedPlugins.host = module;
  const { loadFile } = await import("./plugin-files/load.js");
  for (const file of files) loadFile(file, builtIn);
}

/** A hash of the loaded plug-ins and the local files that they import, wherever these lie. Null if there are none. */
export function pluginHash(): string | null {
  if (loadedPlugins.files.size === 0) return null;
  const hashes = [...loadedPlugins.hashes.values()].sort();
  return createHash("sha256").update(hashes.join()).digest("hex");
}
