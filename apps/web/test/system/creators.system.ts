import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, expect, test } from "vitest";
import { cliJson, seriousFindings, useSite, viewports } from "./site.js";

const site = useSite();
const folder = mkdtempSync(join(tmpdir(), "counterplay-creators-"));
afterAll(() => rmSync(folder, { recursive: true }));

// With reduced motion, the page opens at the last round.
const still = { reducedMotion: "reduce" } as const;
const patiently = { timeout: 30_000 };

const stat = (page: Page, label: string) => page.locator(".stat", { hasText: label }).locator(".value").innerText();
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const command = async (page: Page, name: string) =>
  (await page.locator("code", { hasText: `counterplay ${name}` }).innerText()).split(" ").slice(1);

async function save(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return readFileSync(path, "utf8");
}

async function upload(page: Page, name: string, text: string | Buffer) {
  writeFileSync(join(folder, name), text);
  await page.getByLabel("Your ratings or game").setInputFiles(join(folder, name));
}

async function expectAtEnd(page: Page, label: string, value: number) {
  const read = async () => {
    await page.getByLabel("Position").press("End");
    return Number(await stat(page, label));
  };
  await expect.poll(read, patiently).toBe(Number(value.toFixed(2)));
}

test("it opens playing, pauses and steps, and asks no other host", async () => {
  const { page, requests, errors } = await site.open();
  const round = async () => Number((await page.locator(".position").innerText()).split(" ")[1]);
  await expect.poll(round, patiently).toBeGreaterThan(100);
  await button(page, "Pause").click();
  const paused = await round();
  await button(page, "Step").click();
  expect(await round()).toBe(paused + 50);
  await page.getByRole("figure", { name: "Price of anarchy" }).getByText("Theorem 3's bound").first().waitFor();
  expect(requests.filter((url) => !url.startsWith(site.url()))).toEqual([]);
  expect(errors).toEqual([]);
});

test("a shared address gives the numbers of the commands that it shows", async () => {
  const address = "#/creators?population=trend&k=2&beta=0.25&creators=4&incentive=exposure&learner=exp3-ix&seed=7";
  const { page } = await site.open(address, still);
  await save(page, "Download game.json");
  const args = await command(page, "simulate");
  const [played, rival, solved] = await Promise.all([
    cliJson(args, folder),
    cliJson([...args, "--incentive", "backward"], folder),
    cliJson(await command(page, "poa"), folder),
  ]);
  expect(played.settings).toMatchObject({ learner: "exp3-ix", seed: 7 });
  expect(played.averageUtilities).toHaveLength(4);
  await expectAtEnd(page, "Welfare, exposure", played.averageWelfare);
  await expectAtEnd(page, "Welfare, backward", rival.averageWelfare);
  await expectAtEnd(page, "Optimum", played.optimum.welfare);
  await expectAtEnd(page, "Worst equilibrium", solved.worst.welfare);
  expect(await save(page, "Download CSV: Welfare")).toContain(`,${played.averageWelfare},`);
});

test("the presets show what they promise", async () => {
  const { page } = await site.open("", still);
  const anarchy = () => page.getByText(/^price of anarchy \d/).innerText();
  await expect.poll(anarchy, patiently).toContain("1.68");
  expect(Number(await stat(page, "Welfare, backward"))).toBeGreaterThan(Number(await stat(page, "Welfare, engage")));
  await button(page, "Longer lists help").click();
  await expect.poll(anarchy, patiently).toContain("1.43");
  await button(page, "Curious users help").click();
  await expect.poll(anarchy, patiently).toContain("1.15");
  await button(page, "Exposure breeds bland hits").click();
  await stat(page, "Welfare, exposure");
  await page.getByLabel("Position").press("End");
  expect(Number(await stat(page, "Welfare, exposure"))).toBeLessThan(0.7 * Number(await stat(page, "Welfare, engage")));
  await expect.poll(() => page.url()).toContain("population=trend");
});

test("a mangled address falls back to the defaults, and says so", async () => {
  const { page, errors } = await site.open("#/creators?k=-3&beta=%zz&learner=<b>&creators=3", still);
  expect(await page.getByRole("status").first().innerText()).toContain("k=-3");
  expect(await page.getByLabel("List length K").inputValue()).toBe("1");
  await page.getByRole("figure", { name: "Welfare" }).waitFor();
  expect(await page.locator(".stage").first().locator(".stage-creator").count()).toBe(3);
  expect(errors).toEqual([]);
});

test("a bad file gets a message, and a game file then plays by its own rules", async () => {
  const { page } = await site.open("", still);
  const game = "version: 1\nk: 2\nbeta: 0.5\nrelevance: [[0.9, 0.1], [0.4, 0.7]]\nuserWeights: [30, 9]\ncreators: 3\n";
  await upload(page, "game.yaml", game.replace("k: 2", "k: 0"));
  expect(await page.getByRole("alert").innerText()).toContain("game.yaml: k must be the list length");
  await upload(page, "notes.csv", "just some words\n");
  await page.getByRole("alert").getByText("notes.csv").waitFor();

  await upload(page, "game.yaml", game);
  await expectAtEnd(page, "Welfare, engagement", (await cliJson(["simulate", "game.yaml"], folder)).averageWelfare);
  expect(await page.getByLabel("List length K").inputValue()).toBe("2");
  await page.getByLabel("List length K").fill("1");
  const solved = await cliJson(await command(page, "poa"), folder);
  await expectAtEnd(page, "Worst equilibrium", solved.worst.welfare);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("a Gambit file plays, with no rules to set", async () => {
  const { page } = await site.open("", still);
  await upload(page, "dilemma.nfg", 'NFG 1 R "" { "A" "B" } { 2 2 }\n\n3 3 5 0 0 5 1 1\n');
  // Both defect in the only equilibrium, for 1 each.
  await expectAtEnd(page, "Worst equilibrium", 2);
  expect(await page.getByLabel("List length K").count()).toBe(0);
});

test("a game too large to solve still plays, and says why it has no worst equilibrium", async () => {
  const { page } = await site.open("", still);
  const relevance = Array.from({ length: 40 }, (_, item) => [(item + 1) / 41, 1 - (item + 1) / 42]);
  await upload(page, "large.json", JSON.stringify({ version: 1, k: 2, beta: 0.1, relevance, creators: 20 }));
  expect(await page.getByRole("alert").innerText()).toContain("No exact price of anarchy. large.json");
  await page.getByText("The first 16 of 20 creators.").first().waitFor();
});

test("a zip is unpacked in the browser, and refused if it fails its checksum", async () => {
  const { page } = await site.open("", still);
  // Python's zipfile deflated three ratings, of which the last is "five".
  const zip = Buffer.from(
    "UEsDBBQAAAAIAGCMIl4uV96DJQAAACYAAAAFAAAAci5jc3YrLU4t0sksSc3VKUosycxL50rUqdAx5EoCkkZAslInLbMslQsAUEsBAhQD" +
      "FAAAAAgAYIwiXi5X3oMlAAAAJgAAAAUAAAAAAAAAAAAAAIABAAAAAHIuY3N2UEsFBgAAAAABAAEAMwAAAEgAAAAAAA==",
    "base64",
  );
  await upload(page, "good.zip", zip);
  await page.getByRole("alert").getByText('The rating "five" is not a number').waitFor();
  // The checksum stands in the file's own header, and again in the directory.
  for (const at of [14, zip.indexOf("PK\x01\x02") + 16]) zip[at] ^= 1;
  await upload(page, "bad.zip", zip);
  await page.getByRole("alert").getByText("bad.zip").waitFor();
  expect(await page.getByRole("alert").innerText()).toContain("damaged");
});

test("uploaded ratings play and are audited as on the command line", async () => {
  const { page } = await site.open("#/creators?creators=3&seed=2", still);
  const lines = Array.from({ length: 60 * 30 }, (_, at) => {
    const [user, item] = [Math.floor(at / 30), at % 30];
    return `u${user},i${item},${(user % 3 === item % 3 ? 4 : 1) + (at % 7 ? 1 : 0)}`;
  });
  await upload(page, "ratings.csv", ["user,item,rating", ...lines].join("\n"));
  await button(page, "Run the full audit").click();
  expect(await save(page, "Download the report")).toContain("Recommender audit: ratings.csv");
  const { results } = await cliJson(await command(page, "audit"), folder);
  const shown = await page.locator("tbody td:nth-child(6)").allInnerTexts();
  expect(shown).toHaveLength(9);
  for (const [row, text] of shown.entries()) expect(Number(text)).toBeCloseTo(results[row].settled.welfarePerUser, 2);
  expect(await page.getByRole("list", { name: "Findings" }).innerText()).toContain("welfare");

  await save(page, "Download game.json");
  const played = await cliJson(await command(page, "simulate"), folder);
  await expectAtEnd(page, "Welfare, engagement", played.averageWelfare);
});

test.each([
  ["light", "desktop"],
  ["dark", "phone"],
] as const)("it is accessible and fits in %s on a %s", async (colorScheme, size) => {
  const { page } = await site.open("", { ...still, colorScheme, viewport: viewports[size] });
  await page.getByRole("figure", { name: "Price of anarchy" }).waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth <= innerWidth")).toBe(true);
});
