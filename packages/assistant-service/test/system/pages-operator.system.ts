import { describe, expect, test } from "vitest";
import { TODAY, TOKEN } from "../pages-setup.js";
import { otherSite, press, SCREENS, signIn, visit } from "./browser-setup.js";

async function fill(page, fields) {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).first().fill(text);
}

const noticeOn = (page) => page.getByRole("status").innerText();

async function upload(page, text) {
  await page
    .getByLabel("CSV file")
    .setInputFiles({ name: "<door>.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await press(page, "Preview");
}

describe.each(SCREENS)("on a %s, the operator", (_, viewport, colorScheme) => {
  async function at(tab) {
    const world = await visit({ viewport, colorScheme });
    await signIn(world.page);
    await press(world.page, "Main canteen", "link");
    await press(world.page, tab, "link");
    return world;
  }

  test("sets up a facility with a calendar, and is shown the wrong field", async () => {
    const { page, check, assistant } = await at("Overview");
    await check("overview");
    await press(page, "Counterplay", "link");
    await check("facilities");
    await press(page, "Set up a facility", "link");
    await fill(page, {
      Name: "<b>Pool</b>",
      ID: "pool",
      Group: "Sports",
      "Usual hours": "11:00-14:00, 17:30-21:00",
      Sunday: "closed",
      "Public holidays": "DE-BW",
      "Closed dates": "2025-08-01..2025-08-15 2025-13-01",
      "Hours for one date": "2025-03-20 09:00-12:00",
      "Kinds of day": "2025-03-17..2025-03-21 exams",
    });
    await page.getByLabel("Closed on these holidays").check();
    await press(page, "Create facility");
    expect(await page.getByRole("alert").innerText()).toContain('“Closed dates” has "2025-13-01"');
    await expect.poll(() => page.locator("[aria-invalid]:focus").getAttribute("name")).toBe("closedDates");
    await check("settings-wrong");
    await fill(page, { "Closed dates": "2025-08-01..2025-08-15" });
    await press(page, "Create facility");
    expect(await noticeOn(page)).toBe("<b>Pool</b> is set up.");
    expect(assistant.hours("pool", TODAY)).toEqual({ opens: 660, closes: 1260, breaks: [{ from: 840, to: 1050 }] });
    expect(assistant.hours("pool", "2025-03-20")).toEqual({ opens: 540, closes: 720 });
    expect(assistant.occasion("pool", "2025-03-20").kind).toBe("exams");
    // A Sunday, Good Friday, and a day of the range.
    for (const date of ["2025-03-16", "2025-04-18", "2025-08-07"]) expect(assistant.hours("pool", date)).toBeNull();
    const created = assistant.facility("pool");
    await press(page, "Settings", "link");
    await press(page, "Save");
    expect([await noticeOn(page), assistant.facility("pool")]).toEqual(["Saved.", created]);
    await check("settings");
  });

  test("hides, renames and deletes a facility", async () => {
    const { page, assistant, app } = await at("Settings");
    await page.getByLabel("Hide this facility").check();
    await press(page, "Save");
    expect((await app.request("/f/canteen")).status).toBe(404);
    const confirm = page.getByLabel("The name, to confirm");
    await fill(page, { "New ID": "mensa" });
    await confirm.first().fill("Main canteen");
    await press(page, "Change the ID");
    expect(await noticeOn(page)).toContain("The ID is now mensa");
    await confirm.last().fill("Main");
    await press(page, "Delete for good");
    expect(await page.getByRole("alert").innerText()).toContain("must be exactly “Main canteen”");
    expect(assistant.forecast("mensa", TODAY)).toBeDefined();
    await confirm.last().fill("Main canteen");
    await press(page, "Delete for good");
    expect([await noticeOn(page), assistant.facilities()]).toEqual([expect.stringContaining("is deleted"), []]);
  });

  test("loses nothing that was typed to a restart, nor to a mistyped token", async () => {
    const { page, check, assistant, restart } = await at("Settings");
    await fill(page, { Name: 'The "Mensa"', "Kinds of day": "2025-03-17 exams\n2025-03-18 open day" });
    restart();
    await press(page, "Save");
    await fill(page, { Token: "mistyped" });
    await press(page, "Sign in and send");
    await check("sign-in");
    expect(assistant.facility("canteen").name).toBe("Main canteen");
    await fill(page, { Token: TOKEN });
    await press(page, "Sign in and send");
    expect(await noticeOn(page)).toBe("Saved.");
    expect(assistant.facility("canteen")).toMatchObject({
      name: 'The "Mensa"',
      kinds: [{ kind: "exams" }, { kind: "open day" }],
    });

    await press(page, "Days", "link");
    await page.getByText("Set each slot instead").click();
    await fill(page, { "12:00": "300" });
    await page.getByLabel("Reason").last().fill("Open day");
    restart();
    await press(page, "Override");
    await fill(page, { Token: TOKEN });
    await press(page, "Sign in and send");
    expect(assistant.forecast("canteen", TODAY).slots[6].forecast).toBe(300);
    expect(await page.content()).not.toContain(TOKEN);
  });

  test("scales a stretch, sees it beside the original, and withdraws it", async () => {
    const { page, check, assistant, read } = await at("Days");
    const shown = () => assistant.forecast("canteen", TODAY).slots.map((slot) => slot.forecast);
    const original = shown();
    await page.getByLabel("From", { exact: true }).selectOption("12:30");
    await page.getByLabel("Until").selectOption("13:00");
    await fill(page, { "Percent of the forecast": "150", Reason: "Open day" });
    await press(page, "Scale");
    expect(shown()).toEqual(original.map((value, slot) => (slot >= 9 && slot < 12 ? 1.5 * value : value)));
    await page.getByText("The slots that differ").click();
    expect(await read()).toContain(`Override 12:30 ${Math.round(original[9])} ${Math.round(1.5 * original[9])} 12:40`);
    await check("days");
    await press(page, "Withdraw the override");
    expect([await noticeOn(page), shown()]).toEqual([expect.stringContaining("withdrawn"), original]);
  });

  test("previews an import, makes it, and undoes it", async () => {
    const { page, check, assistant, read } = await at("History");
    const before = assistant.readings("canteen");
    await upload(page, "time,count\n2025-03-10 03:00,4\n2025-03-10 04:00,6\n");
    expect(await read()).toContain("No count lies within the opening hours");
    await press(page, "Back, without importing", "link");
    await upload(page, "time,count\n2025-03-10 11:00,4000\n2025-03-10 11:05,6\n2025-03-10 11:15,6\n");
    expect(await read()).toMatch(/What <door>.csv would change.*New readings 2 Replaced 1/);
    expect(assistant.readings("canteen")).toEqual(before);
    await check("preview");
    await press(page, "Import and replace 1 reading");
    expect(await noticeOn(page)).toContain("Added 2 readings and replaced 1");
    expect(assistant.readings("canteen")).toHaveLength(before.length + 2);
    await check("history");
    await press(page, "Undo import 1");
    expect(assistant.readings("canteen")).toEqual(before);
  });

  test("finds a wrong reading, corrects it, and removes others", async () => {
    const { page, check, assistant, read } = await at("Overview");
    const times = ["11:25:37", "11:26:37", "11:27:37", "11:28:37", "11:29:37"];
    assistant.addReadings(
      "canteen",
      times.map((time, at) => ({ time: `${TODAY}T${time}`, value: at || 9999, sensor: "hall" })),
    );
    const values = () => assistant.readings("canteen", { from: TODAY }).map(({ value }) => value);
    await press(page, "Readings", "link");
    await press(page, "9,999 at 11:25:37", "link");
    await check("reading");
    await fill(page, { Count: "25" });
    await press(page, "Correct");
    expect(await noticeOn(page)).toBe("Corrected the reading of 9,999 at 11:25:37 to 25.");
    await check("readings");
    await press(page, "11:26:37", "link");
    await press(page, "Remove this reading");
    await fill(page, { "First minute": "11:27", "Last minute": "11:28" });
    await press(page, "Remove these readings");
    expect([await read(), values()]).toEqual([expect.stringContaining("This removes 2 readings"), [25, 2, 3, 4]]);
    await press(page, "Remove these readings");
    expect(values()).toEqual([25, 4]);
  });

  test("gives a door a key, sees it only once, and withdraws it", async () => {
    const { page, check, read } = await at("Sensors");
    await fill(page, { Name: "north-door" });
    await page.getByLabel("It sends").selectOption("Door: in, as a running total");
    await press(page, "Make a key");
    const key = await page.locator("code").first().innerText();
    await check("sensors");
    const post = () =>
      page.request.post("/api/facilities/canteen/readings", {
        headers: { authorization: `Bearer ${key}` },
        data: { value: 15 },
      });
    expect((await post()).status()).toBe(200);
    await page.reload();
    expect(await read()).toContain("north-door Door: in, as a running total Working Has a key 15");
    expect(await page.content()).not.toContain(key);
    await page.getByLabel("Refuse its readings").check();
    await press(page, "Withdraw the key");
    expect([(await post()).status(), await read()]).toEqual([401, expect.stringContaining("Key withdrawn")]);
  });

  test("starts a trial, but not in the past, follows it and cancels it", async () => {
    const { page, check, assistant, read, clock, count } = await at("Trials");
    await fill(page, { "First day": "2024-01-01" });
    await press(page, "Start trial");
    expect(await page.getByRole("alert").innerText()).toContain("“First day” is in the past");
    await fill(page, { "First day": "2025-03-13" });
    await press(page, "Start trial");
    expect(await noticeOn(page)).toBe("Trial 1 starts on Thursday 13 March.");
    for (let day = 13; day <= 27; day++) {
      const date = `2025-03-${day}`;
      clock.time = `${date}T09:00Z`;
      await assistant.publish("canteen", date);
      if (day === 14) assistant.override("canteen", date, { values: Array(18).fill(9), reason: "Strike" });
      count(date);
    }
    await page.getByLabel("End this trial now").check();
    await press(page, "Cancel trial");
    expect(await read()).toMatch(
      /Trial 1: auto against last-week Cancelled: 2 weeks.*1 overridden day.*Error of auto \d.*13 Mar 2025 108/,
    );
    await check("trials");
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
