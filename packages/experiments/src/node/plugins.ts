import { loadPluginFiles } from "@counterplay/runner/node";

/** Runs plug-in files, in TypeScript or JavaScript, and makes what they supply known by name on every thread. */
export async function loadPlugins(files: readonly string[] = []): Promise<void> {
  // This package depends on every library that a plug-in may import.
  await loadPluginFiles(files, { module: import.meta.url, builtIn: (await import("../plugins.js")).builtIn });
}
