import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { libraries, tarballOf } from "./packages.js";
import { root, run } from "./shell.js";

const here = join(root, "tooling/install");
const tool = (name, ...args) => run(here, join(here, "node_modules/.bin", name), args);
const fileIn = async (name, file) => (await run(here, "tar", ["-xOzf", tarballOf(name), `package/${file}`])).stdout;

describe.each([...libraries, "cli"])("the tarball of %s", (name) => {
  test("has its README and the licence", async () => {
    expect(await fileIn(name, "README.md")).toMatch(/^# /);
    expect(await fileIn(name, "LICENSE")).toContain("Permission is hereby granted");
  });

  test("passes publint", async () => {
    expect((await tool("publint", "--strict", tarballOf(name))).stdout).toContain("All good");
  });
});

test.each(libraries)("the types of %s pass attw", async (name) => {
  const { stdout } = await tool("attw", tarballOf(name), "--profile", "esm-only", "--no-definitely-typed");
  expect(stdout).toMatch(/node16 \(from ESM\).*🟢/);
});

test("bundled code keeps its licence notices", async () => {
  for (const name of ["experiments", "creator-markets"]) {
    expect(await fileIn(name, "dist/third-party.txt")).toContain("Copyright");
  }
  const notices = (await fileIn("cli", "dist/site/third-party.txt")).split(/^==== /m);
  for (const name of ["react", "react-dom", "d3-scale", "highs", "zod", "seedrandom"]) {
    const notice = notices.find((text) => text.startsWith(`${name} `));
    expect(notice, name).toContain("Copyright");
  }
});
