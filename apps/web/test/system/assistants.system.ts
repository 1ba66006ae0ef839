import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { cliJson, seriousFindings, useSite, viewports } from "./site.js";

const site = useSite();
const folder = mkdtempSync(join(tmpdir(), "counterplay-assistants-"));
afterAll(() => rmSync(folder, { recursive: true }));

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const command = async (page, index = 0) => (await page.locator("code").nth(index).innerText()).split(" ").slice(1);

async function cells(page, caption) {
  const table = page.getByRole("region", { name: caption });
  await table.waitFor();
  await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
  return (await table.locator("tbody tr").allInnerTexts()).map((row) => row.replaceAll(",", "").split("\t"));
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  const lines = readFileSync(await file.path(), "utf8")
    .trim()
    .split(/\r?\n/);
  return lines.slice(1).map((line) => line.split(","));
}

async function upload(page, name, lines) {
  writeFileSync(join(folder, name), lines.join("\n"));
  await page.locator("input[type=file]").setInputFiles(join(folder, name));
}

function readings(days, line) {
  return Array.from({ length: days * 4 }, (_, index) =>
    line(new Date(Date.UTC(2024, 0, 1 + Math.floor(index / 4), 10 + (index % 4))), 20 + ((index * 7) % 31)),
  ).flat();
}

test("the page plays, pauses and steps, and asks nothing of other sites", async () => {
  const { page, errors, requests } = await site.open("#/assistants");
  await press(page, "Restart");
  await press(page, "Pause");
  await page.getByLabel("Position").fill("9");
  await press(page, "Step");
  expect(await page.locator(".position").innerText()).toBe("Day 11 of 60");
  expect(await downloaded(page, "Download CSV: naive")).toHaveLength(11);
  expect(errors).toEqual([]);
  expect(requests.filter((url) => !url.startsWith(site.url()))).toEqual([]);
});

test("each preset's point is true", async () => {
  const { page } = await site.open("#/assistants");
  const column = async (index) => (await cells(page, "Scores")).map((row) => Number(row[index]));
  const [naive, damped, auto] = await column(1);
  expect(naive).toBeGreaterThan(10 * damped);
  expect(damped).toBeGreaterThan(auto);
  await press(page, "Nobody looks");
  expect((await column(1))[0]).toBeLessThan(naive / 10);
  await press(page, "A forecast makes a crowd");
  const [herded, spread] = await column(2);
  expect(herded).toBeGreaterThan(1.5 * spread);
  await press(page, "Too big a step");
  expect((await cells(page, "Scores"))[0][1]).toBe("diverged");
  await page.getByLabel("Expodamp's step").fill("0.45");
  expect((await column(1))[0]).toBeLessThan(20);
});

test("a shared URL gives the same run, whose numbers are the command line's", async () => {
  const { page: first } = await site.open("#/assistants");
  await first.getByLabel("Follow the forecast").fill("0.35");
  await first.getByLabel("Seed").fill("7");
  await first.getByRole("checkbox", { name: "kalman" }).check();
  await first.waitForURL(/kalman/);
  const { page } = await site.open(first.url(), { reducedMotion: "reduce" });
  expect(await cells(page, "Scores")).toEqual(await cells(first, "Scores"));
  const { controllers, settings, scenario } = await cliJson(await command(page));
  expect([settings.seed, scenario.parameters.share, controllers.length]).toEqual([7, 0.35, 4]);
  const days = await downloaded(page, "Download CSV: Error over time");
  for (const { name, mse } of controllers) {
    const total = days.filter((row) => row[0] === name).reduce((sum, row) => sum + Number(row[2]), 0);
    expect(total / 60).toBeCloseTo(mse, 6);
  }
});

test("a mangled URL keeps what it can, and says so", async () => {
  const { page, errors } = await site.open("#/assistants?share=9&controllers=auto,%3Cb%3E&view=%E0%A4&days=20");
  expect((await cells(page, "Scores over all 20 days")).map(([name]) => name)).toEqual([
    "naive",
    "expodamp:0.15",
    "auto",
  ]);
  expect(await page.getByRole("status").innerText()).toContain("share=9");
  expect(errors).toEqual([]);
});

test("Partpred is stepped to a forecast that comes true", async () => {
  const { page } = await site.open("#/assistants?view=partpred");
  expect(await page.locator(".narration").innerText()).toMatch(/starts with a guess.*went elsewhere/);
  const { settings, controllers } = await cliJson(await command(page));
  for (let day = 1; day < settings.days; day++) await press(page, "Step");
  expect(await page.locator(".narration").innerText()).toContain("came true");
  expect(await page.locator("mark").count()).toBe(0);
  expect(await page.locator(".stat .value").last().innerText()).toBe(controllers[0].mse.toPrecision(3));
});

test("a file's facility and column are picked, and its numbers are the command line's", async () => {
  const { page } = await site.open("#/assistants?view=counts");
  const line = (date, count) =>
    ["north", "south"].map(
      (place, index) => `${place},${date.toISOString().slice(0, 16)},${count + 9 * index},${2 * count + index}`,
    );
  await upload(page, "halls.csv", ["site,time,entered,left", ...readings(42, line)]);
  await page.getByLabel("Count column").selectOption({ label: "left" });
  await page.getByRole("alert").getByText("Which facility do you want?").waitFor();
  expect(await page.locator("datalist option").count()).toBe(2);
  await page.getByLabel("Facility").fill("south");
  await cells(page, "Backtest on 14 days");
  expect((await command(page)).join(" ")).toBe("forecast halls.csv --value 4 --where site=south");
  const [forecast, backtest] = await Promise.all(
    [0, 1].map(async (index) => cliJson(await command(page, index), folder)),
  );
  const near = (value) => expect.closeTo(value, 6);
  const curve = await downloaded(page, "Download CSV: Forecast for");
  expect(curve.map((row) => Number(row[1]))).toEqual(forecast.slots.map((slot) => near(slot.forecast)));
  const scores = await downloaded(page, "Download CSV: How far");
  expect(scores.map((row) => Number(row[1]))).toEqual(backtest.controllers.map(({ mse }) => near(mse)));
  expect(page.url()).not.toContain("south");
});

test("a bad file gets a message, and then unclear dates get a question", async () => {
  const { page, errors } = await site.open("#/assistants?view=counts");
  await upload(page, "poem.csv", ["roses,violets", "red,blue"]);
  expect(await page.getByRole("alert").innerText()).toMatch(
    /^Which column holds the time\? poem\.csv: No column holds dates.*“Time column”\.$/,
  );
  const line = (date, count) => `0${date.getUTCDate()}/02/2024 ${date.getUTCHours()}:00,${count}`;
  await upload(page, "week.csv", ["time,count", ...readings(8, line)]);
  await page.getByLabel("Date order").selectOption("dmy");
  await page.getByRole("figure", { name: "Forecast for Friday 2024-02-09" }).waitFor();
  expect(await page.getByRole("alert").innerText()).toContain("A backtest needs at least 29");
  expect(errors).toEqual([]);
});

test.each([
  ["loop", "Scores", "light"],
  ["partpred", "Next forecast", "dark"],
  ["counts", "Backtest", "dark"],
])("the %s view fits a phone, with no serious accessibility findings", async (view, region, colorScheme) => {
  const options = { viewport: viewports.phone, colorScheme, reducedMotion: "reduce" };
  const { page } = await site.open(`#/assistants?view=${view}`, options);
  await cells(page, region);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(viewports.phone.width);
  expect(await seriousFindings(page)).toEqual([]);
});
