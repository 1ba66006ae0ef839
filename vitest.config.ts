import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    // Tests run against the sources, so that an edit needs no rebuild.
    alias: [
      { find: "@counterplay/kernel-tools", replacement: source("tooling/kernels/src/index.ts") },
      { find: /^@counterplay\/([^/]+)\/node$/, replacement: source("packages/$1/src/node/index.ts") },
      { find: /^@counterplay\/([^/]+)\/(\w+)$/, replacement: source("packages/$1/src/$2.ts") },
      { find: /^@counterplay\/([^/]+)$/, replacement: source("packages/$1/src/index.ts") },
    ],
  },
  test: {
    include: ["{packages,apps,tooling}/*/test/**/*.test.ts"],
    setupFiles: ["tooling/config/seed-properties.ts"],
    expect: { requireAssertions: true },
    testTimeout: 60_000,
  },
});
