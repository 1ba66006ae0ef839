import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchBrowser, seriousFindings, viewports } from "@counterplay/browser-tools";
import { addDays } from "@counterplay/calendar";
import { createRng } from "@counterplay/rng";
import { serve } from "@hono/node-server";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { CANTEEN, setUp, TODAY, TOKEN } from "../pages-setup.js";

const browser = await launchBrowser();
afterAll(() => browser.close());

async function listen(fetch) {
  const server = serve({ fetch, hostname: "127.0.0.1", port: 0 });
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

const otherSite = (page) => listen(() => new Response(page, { headers: { "content-type": "text/html" } }));

/** A canteen with three weeks of forecasts, and a browser that has not been there yet. */
async function visit(options) {
  const world = setUp();
  world.assistant.putFacility("canteen", CANTEEN);
  const rng = createRng(1);
  const lunch = (share) => (16 + 104 * Math.exp(-(((share - 0.45) / 0.24) ** 2))) * (0.8 + 0.4 * rng.uniform());
  for (let day = addDays(TODAY, -28); day < TODAY; day = addDays(day, 1)) {
    world.count(day, lunch);
    if (day >= addDays(TODAY, -21)) await world.assistant.publish("canteen", addDays(day, 1));
  }
  const page = await browser.newPage({ baseURL: await listen(world.app.fetch), ...options });
  onTestFinished(() => page.close());
  const blocked = [];
  page.on("console", (message) => /Content Security/.test(message.text()) && blocked.push(message.text()));

  /** Leaves a screenshot in the temporary folder, to be looked at. */
  async function check(name) {
    expect(blocked).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    expect(await seriousFindings(page)).toEqual([]);
    const path = join(tmpdir(), "counterplay-pages", `${name}-${page.viewportSize().width}.png`);
    await page.screenshot({ path, fullPage: true, caret: "initial" });
  }
  return { ...world, page, check };
}

async function signIn(page) {
  await page.goto("/operator");
  await page.getByLabel("Token").fill(TOKEN);
  await press(page, "Sign in");
}

async function press(page, name, role = "button") {
  await Promise.all([page.waitForEvent("load"), page.getByRole(role, { name, exact: true }).click()]);
}

describe.each([
  ["phone", "light", "dark"],
  ["desktop", "dark", "light"],
])("on a %s", (device, colorScheme, otherScheme) => {
  const viewport = viewports[device];

  test("the visitors' page fits one screen, and is accessible in every state", async () => {
    const { page, check, clock, assistant } = await visit({ viewport, colorScheme });
    await page.goto("/f/canteen");
    expect(await page.getByRole("heading", { level: 2 }).innerText()).toBe("Busy");
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(viewport.height);
    await check("visitors");
    await page.emulateMedia({ colorScheme: otherScheme });
    clock.time = "2025-03-14T09:00Z";
    await page.reload();
    await check("visitors-old");
    assistant.putFacility("canteen", { ...CANTEEN, name: "W".repeat(60), hours: { friday: null } });
    await page.reload();
    await check("visitors-closed");
  });

  test("the operator uses every form", async () => {
    const { page, check, assistant } = await visit({ viewport, colorScheme: otherScheme });
    await page.goto("/operator");
    await check("sign-in");
    await signIn(page);
    await check("facilities");
    await press(page, "Main canteen", "link");
    await check("overview");

    await press(page, "Days", "link");
    await page.getByLabel("12:00").fill("300");
    await page.getByLabel("Reason").fill("Open day");
    await press(page, "Override");
    expect(assistant.forecast("canteen", TODAY).slots[6].forecast).toBe(300);
    await check("days");

    await press(page, "Trials", "link");
    await press(page, "Start trial");
    expect(assistant.trials("canteen")).toHaveLength(1);
    await check("trials");

    await page.goto("/operator/new");
    await page.getByLabel("Name").fill("<b>Pool</b>");
    await page.getByLabel("ID", { exact: true }).fill("pool");
    await page.getByLabel("Sunday").fill("shut");
    await press(page, "Create facility");
    await check("settings");
    await page.getByLabel("Sunday").fill("closed");
    await press(page, "Create facility");
    expect(await page.getByRole("heading", { level: 1 }).innerText()).toBe("<b>Pool</b>");
    const created = assistant.facility("pool");
    await press(page, "Settings", "link");
    await press(page, "Save");
    expect(assistant.facility("pool")).toEqual(created);

    await press(page, "History", "link");
    const buffer = Buffer.from("time,count\n2025-03-10 10:00,4\n2025-03-10 11:00,6\n");
    await page.getByLabel("CSV file").setInputFiles({ name: "door.csv", mimeType: "text/csv", buffer });
    await press(page, "Upload");
    expect(assistant.readings("pool").map(({ value }) => value)).toEqual([4, 6]);
    await page.getByText("How to read the file").click();
    await check("history");
  });
});

test("another site can embed the visitors' page without JavaScript, but not the operator's", async () => {
  const { page } = await visit({ javaScriptEnabled: false });
  await signIn(page);
  const { origin } = new URL(page.url());
  await page.goto(
    await otherSite(`<iframe src="${origin}/f/canteen"></iframe><iframe src="${origin}/operator"></iframe>`),
  );
  const [visitors, operator] = await Promise.all(
    page
      .mainFrame()
      .childFrames()
      .map((frame) => frame.content()),
  );
  expect(visitors).toContain("Main canteen");
  expect(operator).not.toMatch(/Main canteen|Token/);
});

test("another site's form is refused, although the browser sends the cookie along", async () => {
  const { page, assistant } = await visit({});
  await signIn(page);
  const action = new URL("/operator/f/canteen/days/2025-03-13/publish", page.url());
  await page.goto(await otherSite(`<form method="post" action="${action}"><button>Send</button></form>`));
  const [response] = await Promise.all([page.waitForResponse(action.href), press(page, "Send")]);
  expect(await response.request().headerValue("cookie")).toContain("counterplay_session");
  expect(response.status()).toBe(403);
  expect(assistant.forecast("canteen", "2025-03-13")).toBeUndefined();
});
