import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "./run.js";

const quick = "--rounds 50 --trials 3 --creators 3 --k 1,2";
const ratings = Array.from({ length: 600 }, (_, row) => [
  `u${row % 30}`,
  `i${Math.floor(row / 30)}`,
  1 + (((row * row) % 7) % 5),
]);

test("--help lists the commands, and --version prints one", async () => {
  const { run } = workspace();
  expect(await run("--help")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/audit.*evaluate.*export.*optimum.*poa.*simulate/s),
  });
  expect(await run("--version")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
});

test("evaluate gives the NumPy reference's values", async () => {
  const { run, json } = workspace();
  expect(await json("evaluate game.json --profile 0,1,2 --seed 3 --threads 2")).toEqual({
    utilities: [0.7724590427751588, 0.895178932489996, 0.27454320146784544].map((value) => expect.closeTo(value, 9)),
    welfare: expect.closeTo(1.9421811767330002, 9),
  });
  expect((await run("evaluate game.json --profile 0,1,2")).stdout).toMatch(/0\.772459.*welfare +1\.94218\n$/s);
});

test("optimum names a profile with its welfare, and simulate reports the same one", async () => {
  const { json } = workspace();
  const optimum = await json("optimum game.json");
  expect(optimum).toMatchObject({ exact: true, upperBound: optimum.welfare });
  expect((await json(`evaluate game.json --profile ${optimum.profile}`)).welfare).toBe(optimum.welfare);
  expect((await json("simulate game.json")).optimum).toEqual(optimum);
  expect(await json("simulate game.json --no-optimum")).toMatchObject({ optimum: null, pota: null });
});

test.each(["simulate game.json --trials 3 --rounds 200000", `audit ${quick}`])(
  "%s prints the same on one thread and on two",
  async (line) => {
    const { json } = workspace();
    expect(await json(`${line} --threads 2`)).toEqual(await json(`${line} --threads 1`));
  },
);

test("audit with no data says that its sample is synthetic, and writes only the report", async () => {
  const { run, folder } = workspace();
  const { status, stdout, stderr } = await run(`audit ${quick}`);
  expect(status).toBe(0);
  expect(stderr).toContain("synthetic");
  expect(stdout).toMatch(/RMSE.*engagement.*exposure/s);
  expect(stdout + stderr).not.toContain("\x1B");
  expect(readdirSync(join(folder, "counterplay-out"))).toEqual([".report.html.counterplay", "report.html"]);
});

test("audit reads a ratings file by the columns that it is given", async () => {
  const text = `a|b|c\n${ratings.map((row) => row.toReversed().join("|")).join("\n")}`;
  const { json, folder } = workspace({ "r.txt": text });
  const result = await json(
    `audit r.txt ${quick} --separator | --user-column c --item-column 2 --rating-column a --out x/y`,
  );
  expect(result.data).toMatchObject({ users: 30, items: 20, ratings: 600 });
  expect(result.results).toHaveLength(6);
  expect(readFileSync(join(folder, "x/y/report.html"), "utf8")).toContain("<svg");
});

test("audit takes a trained model", async () => {
  const { json } = workspace({ "u.csv": "1,0\n0,1\n1,0\n", "v.csv": "5,1\n1,5\n" });
  const result = await json(`audit --users u.csv --items v.csv ${quick}`);
  expect(result).toMatchObject({ data: { users: 3, items: 2 }, model: { rmse: null } });
});

test.skipIf(process.platform === "win32")("control characters in users' text never reach the terminal", async () => {
  const name = "r\x1B[31m\u009B.csv";
  const { run } = workspace({ [name]: ratings.join("\n") });
  const lines = [`audit ${name} ${quick}`, `audit ${name} ${quick} --json`, `optimum ${name}`, `audit --${name}`];
  const results = await Promise.all(lines.map(run));
  expect(results.map(({ status }) => status)).toEqual([0, 0, 2, 2]);
  for (const { stdout, stderr } of results) expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}/u);
  expect(JSON.parse(results[1].stdout).data.name).toBe(name);
});
