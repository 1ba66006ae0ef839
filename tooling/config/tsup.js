import { cp } from "node:fs/promises";

/**
 * Build settings for a package: ES modules with type declarations, one file for each entry. An entry called `tasks` is
 * not public. It keeps a package's tasks in a module that exports them, which is where worker threads look.
 */
export function library(entry = { index: "src/index.ts" }, overrides = {}) {
  return {
    entry,
    format: "esm",
    target: "es2023",
    dts: true,
    clean: true,
    silent: true,
    removeNodeProtocol: false,
    ...overrides,
  };
}

/** For a package that has zod as a development dependency, and so bundles the few validators that it uses. */
export const withZod = { onSuccess: () => cp("node_modules/zod/LICENSE", "dist/third-party.txt") };
