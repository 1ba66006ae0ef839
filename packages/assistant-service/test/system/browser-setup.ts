import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchBrowser, seriousFindings, viewports } from "@counterplay/browser-tools";
import { addDays } from "@counterplay/calendar";
import { createRng } from "@counterplay/rng";
import { serve } from "@hono/node-server";
import { afterAll, expect, onTestFinished } from "vitest";
import { createApp } from "../../src/app.js";
import { CANTEEN, setUp, TODAY, TOKEN } from "../pages-setup.js";

/** Each screen, with the two colour schemes in the order in which it tries them. */
export const SCREENS = [
  ["phone", viewports.phone, "light", "dark"],
  ["desktop", viewports.desktop, "dark", "light"],
];

const browser = await launchBrowser();
afterAll(() => browser.close());

async function listen(fetch) {
  const server = serve({ fetch, hostname: "127.0.0.1", port: 0 });
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

export const otherSite = (page) => listen(() => new Response(page, { headers: { "content-type": "text/html" } }));

/** A canteen with three weeks of forecasts, and a browser that has not been there yet. */
export async function visit(options) {
  const world = setUp();
  world.assistant.putFacility("canteen", CANTEEN);
  const rng = createRng(1);
  const lunch = (share) => (16 + 104 * Math.exp(-(((share - 0.45) / 0.24) ** 2))) * (0.8 + 0.4 * rng.uniform());
  for (let day = addDays(TODAY, -28); day < TODAY; day = addDays(day, 1)) {
    world.count(day, lunch);
    if (day >= addDays(TODAY, -21)) await world.assistant.publish("canteen", addDays(day, 1));
  }
  await world.assistant.caughtUp("canteen");
  let { app } = world;
  const baseURL = await listen((request) => app.fetch(request));
  const page = await browser.newPage({ baseURL, locale: "en-GB", ...options });
  page.setDefaultTimeout(10_000);
  onTestFinished(() => page.close());
  const blocked = [];
  page.on("console", (message) => /Content Security/.test(message.text()) && blocked.push(message.text()));

  /** Leaves a screenshot in the temporary folder, to be looked at. */
  async function check(name, fullPage = true) {
    expect(blocked).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    expect(await seriousFindings(page)).toEqual([]);
    const path = join(tmpdir(), "counterplay-pages", `${name}-${page.viewportSize().width}.png`);
    await page.screenshot({ path, fullPage, caret: "initial" });
  }
  const read = async () => (await page.locator("main").innerText()).replace(/\s+/g, " ");
  /** As after a restart, nobody is signed in. */
  function restart() {
    app = createApp(world.assistant, { isToken: (token) => token === TOKEN, onError: world.onError });
  }
  return { ...world, page, check, read, restart };
}

export async function signIn(page) {
  await page.goto("/operator");
  await page.getByLabel("Token").fill(TOKEN);
  await press(page, "Sign in");
}

export async function press(page, name, role = "button") {
  await Promise.all([page.waitForEvent("load"), page.getByRole(role, { name, exact: true }).click()]);
}
