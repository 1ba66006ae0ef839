import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { workspace } from "./run.js";

/** Two rooms from Monday 2024-01-01, shut on Sundays. The hall's count is the hour plus the week's number from 0. */
function counts(days) {
  const lines = ["time,room,people"];
  for (let day = 0; day < days; day++) {
    const date = new Date(Date.UTC(2024, 0, 1 + day)).toISOString().slice(0, 10);
    for (const hour of day % 7 === 6 ? [] : [10, 11, 12]) {
      lines.push(`${date} ${hour}:00,hall,${hour + Math.floor(day / 7)}`, `${date} ${hour}:00,attic,1`);
    }
  }
  return lines.join("\n");
}
const files = { "c.csv": counts(41), "short.csv": counts(5), "s.yaml": "version: 1\nscenario: linear\nbeta: -1\n" };
const hall = "--where room=hall";

test("forecast gives the next open day, as a table, JSON and SVG", async () => {
  const { run, json, folder } = workspace(files);
  const result = await json(`forecast c.csv ${hall} --controller last-week`);
  expect(result).toMatchObject({
    date: "2024-02-12",
    slots: [15, 16, 17].map((forecast, slot) => ({ start: `${10 + slot}:00`, forecast })),
  });
  const { stdout, status } = await run(`forecast c.csv ${hall} --svg charts/day.svg`);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^11:00 .*█/m);
  expect(readFileSync(join(folder, "charts/day.svg"), "utf8")).toMatch(/^<svg .*Monday 2024-02-12/);
});

test("--zone moves times that have no offset only with --from-zone", async () => {
  const { run, json } = workspace({ "utc.csv": "time,people\n2024-03-04 14:00,10\n2024-03-04 15:00,50\n" });
  const line = "forecast utc.csv --zone America/Sao_Paulo";
  expect((await run(line)).stderr).toMatch(/^error: .*--from-zone/);
  expect((await json(`${line} --from-zone UTC`)).slots).toMatchObject([{ start: "11:00" }, { start: "12:00" }]);
});

test("the slot options reach the reader", async () => {
  const line = `forecast c.csv ${hall} --controller naive --slot 240 --aggregate sum --time 1 --value people`;
  expect((await workspace(files).json(line)).slots).toMatchObject([
    { start: "08:00", forecast: 15 + 16 },
    { start: "12:00", forecast: 17 },
  ]);
});

test("a short or old history gets a warning on standard error", async () => {
  const { stderr } = await workspace(files).run(`forecast short.csv ${hall} --date 2024-06-03 --json`);
  expect(stderr).toMatch(/warning: The history is short: 5 days.*\nwarning: The history is old/);
});

test("backtest scores the controllers and writes its report", async () => {
  const { json, folder } = workspace(files);
  const { data, controllers } = await json(`backtest c.csv ${hall}`);
  expect(data).toMatchObject({ firstDay: "2024-01-01", lastDay: "2024-02-10", readings: 108, skipped: 0 });
  expect(controllers.map(({ name }) => name)).toEqual(["auto", "last-week", "average", "naive", "expodamp", "kalman"]);
  expect(controllers[1]).toMatchObject({ mse: 1, mae: 1 });
  expect(readFileSync(join(folder, "counterplay-out/report.html"), "utf8")).toContain("cannot reveal a reaction");
});

test.each(["forecast", "backtest --controllers naive"])("%s with no file says that it is synthetic", async (line) => {
  const { stdout, stderr } = await workspace().run(line);
  expect(stdout).toContain("synthetic");
  expect(stderr).toContain("synthetic");
});

test("loop gives the same on one thread and two, and depends on the seed", async () => {
  const { json } = workspace();
  const line = "loop cafeteria --controllers kalman,partpred,expodamp:0.3/weekday --days 60 --runs 4";
  const [one, two, other] = await Promise.all(
    ["--threads 1", "--threads 2", "--seed 1"].map((flag) => json(`${line} ${flag}`)),
  );
  expect(two).toEqual(one);
  expect(other.controllers[0].mse).not.toBe(one.controllers[0].mse);
});

test("loop takes a file with a flag on top, shows divergence and draws", async () => {
  const { run, folder } = workspace(files);
  const { stdout } = await run("loop s.yaml --beta -6 --controllers naive,oracle --days 999 --runs 2 --out out");
  expect(stdout).toContain("beta -6");
  expect(stdout).toMatch(/^naive +diverged +in 2 of 2 runs/m);
  const report = readFileSync(join(folder, "out/report.html"), "utf8");
  expect(report.match(/<svg/g)).toHaveLength(3);
  expect(report).not.toMatch(/NaN|Infinity/);
});

test.each([
  ["loop canteen", "cafeteria"],
  ["loop cafeteria --beta 1", "does not apply"],
  ["loop s.yaml --share 1", "does not apply"],
  ["loop linear --by-weekday", "does not apply"],
  ["loop cafeteria --share 2", "share must be"],
  ["loop linear --controllers auto --alpha 0.3", "expodamp"],
  ["loop linear --controllers naive,naive", "twice"],
  ["loop game.json", "game.json: the key scenario is missing"],
  ["forecast --date 2024-02-30", "YYYY-MM-DD"],
  ["forecast --slot 30", "--slot is for a file"],
  ["forecast c.csv --svg c.csv", "ends in .svg"],
  [`forecast c.csv ${hall} --date 2024-01-01`, "no counts before"],
  [`forecast c.csv ${hall} --controller oracle`, "known model"],
  [`backtest short.csv ${hall}`, "at least 29"],
])("%s gets a message and status 2", async (line, message) => {
  const { run, folder } = workspace(files);
  const { status, stdout, stderr } = await run(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr.trimEnd().split("\n").at(-1)).toMatch(/^error: /);
  expect(stderr).toContain(message);
  expect(readdirSync(folder)).toHaveLength(4);
});
