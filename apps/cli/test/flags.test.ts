import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { workspace } from "./run.js";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const sourcesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => `${folder}/${path}`);
/** A style sheet's variables, as in `--ink:` and `var(--ink)`, are no flags. */
const flagsIn = (path) =>
  readFileSync(join(root, path), "utf8").match(/(?<![\w-]|var\()--[a-z][a-z-]*(?![\w:-])/g) ?? [];

/** These run the command line, in order to time it. */
const CALLERS = /^packages\/benchmarks\/src\/(cases\/command|server)\.ts$/;

test("no package's source mentions a flag of the command line", () => {
  const flags = new Set(sourcesIn("apps/cli/src").flatMap(flagsIn));
  expect(flags).toContain("--date-order");
  const mentions = readdirSync(join(root, "packages"))
    .flatMap((name) => sourcesIn(`packages/${name}/src`))
    .filter((path) => !CALLERS.test(path))
    .flatMap((path) =>
      flagsIn(path)
        .filter((flag) => flags.has(flag))
        .map((flag) => `${path}: ${flag}`),
    );
  expect(mentions).toEqual([]);
});

const files = {
  "dates.csv": "time,people\n01/02/2024 08:00,5\n",
  "sites.csv":
    "time,site,people\n2024-03-13 08:00,North Hall,5\n2024-03-13 08:00,--slot,6\n2024-03-13 09:00,North Hall,7\n2024-03-13 09:00,--slot,8\n",
  "two.csv": "time,temperature,people\n2024-03-13 08:00,5,6\n",
  "stray.csv": Array.from({ length: 200 }, (_, row) => `u${row},i${row % 7},${row === 9 ? 99 : 1 + (row % 5)}`).join(
    "\n",
  ),
};

test.each([
  ["forecast dates.csv", "Give --date-order dmy or --date-order mdy."],
  ["forecast sites.csv", '"North Hall", "--slot". Choose one, as with --where "site=North Hall".'],
  ["forecast two.csv --slot 9999", "error: --slot must be a whole number from 1 to 1440"],
  ["forecast two.csv", 'column 3 ("people"). --value chooses another.'],
  ["audit stray.csv", "Give --scale 1,5 to leave"],
])("%s words the reader's options as flags", async (line, text) => {
  expect((await workspace(files).run(line)).stderr).toContain(text);
});
