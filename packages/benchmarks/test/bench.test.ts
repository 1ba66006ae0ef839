import { expect, test } from "vitest";
import { benchRows, compareTimings, parseBenchRun, runBenchmarks } from "../src/index.js";

const script = "no-such-script.js";

test("a case is timed, saved and compared", async () => {
  const run = await runBenchmarks({ script, filters: ["BINARY, 2 creators"], size: "small" });
  expect(run.timings).toMatchObject([{ name: "library simulate binary, 2 creators", size: "small", unit: "rounds" }]);

  const [saved] = parseBenchRun(JSON.stringify(run), "run.json");
  const now = [
    { ...saved, milliseconds: 10 },
    { ...saved, milliseconds: 10, size: "large" },
  ];
  const { rows } = benchRows(compareTimings(now, [{ ...saved, milliseconds: 25 }]));
  expect(rows.map((row) => row.slice(-2))).toEqual([
    ["25.0", "2.50x"],
    ["", ""],
  ]);
});

test("a case that fails has an error and no time", async () => {
  const { timings } = await runBenchmarks({ script, filters: ["--help"] });
  expect(timings).toMatchObject([{ milliseconds: null, error: expect.stringContaining(script) }]);
});

test("a filter that matches nothing is refused", async () => {
  await expect(runBenchmarks({ script, filters: ["poa", "nonsense"] })).rejects.toThrow('"nonsense"');
});

test.each(["", "null", "{}", '{"timings":[{}]}'])("%j is not a saved run", (text) => {
  expect(() => parseBenchRun(text, "run.json")).toThrow("not a saved run");
});

test("a misspelt option is refused", async () => {
  const options = { script, filters: ["read .nfg"], size: "small", seeds: 1 };
  await expect(runBenchmarks(options)).rejects.toThrow("Did you mean seed?");
});
