import { readFileSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { lexer } from "marked";
import { build } from "vite";
import { beforeAll, expect, test } from "vitest";
import { install, libraries, manifestOf, readJson, scratch, tarballOf, withSiblings } from "./packages.js";
import { root, run } from "./shell.js";

const home = join(scratch, "libraries");
const portable = libraries.filter(
  (name) =>
    ![
      "assistant-core",
      "assistant-facility",
      "assistant-service",
      "assistant-store",
      "benchmarks",
      "sweep-queue",
    ].includes(name),
);

/** The first js block of the installed README, and the text block that directly follows it. */
function exampleOf(name) {
  const readme = readFileSync(join(home, name, "node_modules/@counterplay", name, "README.md"), "utf8");
  const blocks = lexer(readme).filter(({ type }) => type !== "space");
  const [code, next] = blocks.slice(blocks.findIndex(({ lang }) => lang === "js"));
  return { code: code.text, output: next?.lang === "text" ? next.text : expect.any(String) };
}

beforeAll(async () => {
  for (const name of libraries) {
    const folder = await install(`libraries/${name}`, withSiblings(name).map(tarballOf));
    const entries = Object.keys(manifestOf(name).exports).filter((path) => !path.includes("*"));
    const lines = entries.map(
      (path, index) => `export * as entry${index} from "@counterplay/${name}${path.slice(1)}";`,
    );
    writeFileSync(join(folder, "entries.js"), lines.join("\n"));
    writeFileSync(join(folder, "browser.js"), `export * from "@counterplay/${name}";`);
    writeFileSync(join(folder, "example.js"), `import "./entries.js";\n${exampleOf(name).code}`);
  }
});

test.each(libraries)("%s loads every entry and runs its README example", async (name) => {
  const { stdout } = await run(join(home, name), "node", ["example.js"]);
  expect(stdout.trimEnd()).toEqual(exampleOf(name).output);
});

test("the examples and every declaration file type-check", async () => {
  // One run for all is far quicker, and each example still sees only its own node_modules.
  const compilerOptions = {
    module: "nodenext",
    target: "es2023",
    strict: true,
    checkJs: true,
    // The examples are plain JavaScript, with no annotations or assertions.
    noImplicitAny: false,
    strictNullChecks: false,
    noEmit: true,
    skipDefaultLibCheck: true,
    types: ["node"],
    typeRoots: [join(root, "node_modules/@types")],
  };
  writeFileSync(join(home, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["*/example.js"] }));
  expect((await run(home, join(root, "node_modules/.bin/tsc"), [])).stdout).toBe("");
});

test.each(portable)("%s bundles for a browser", async (name) => {
  // Vite would put an empty stub in place of a Node module. HiGHS asks for them only when it runs in Node.
  const fromNode = [];
  const resolveId = (id, importer) => {
    if (isBuiltin(id) && !importer.includes("/node_modules/highs/")) fromNode.push(`${id} in ${importer}`);
  };
  await build({
    root: join(home, name),
    configFile: false,
    logLevel: "silent",
    plugins: [{ name: "find-node-modules", enforce: "pre", resolveId }],
    build: { write: false, minify: false, lib: { entry: "browser.js", formats: ["es"], fileName: name } },
  });
  expect(fromNode).toEqual([]);
});

test.each([
  ["rng", ["@counterplay/checks", "@counterplay/rng", "seedrandom"]],
  ["gumbel-choice", ["@counterplay/checks", "@counterplay/gumbel-choice", "@counterplay/rng", "seedrandom"]],
])("%s pulls in no solver, chart or server", (name, expected) => {
  const installed = Object.keys(readJson(home, name, "package-lock.json").packages).filter(Boolean);
  expect(installed.map((path) => path.replace("node_modules/", ""))).toEqual(expected);
});
