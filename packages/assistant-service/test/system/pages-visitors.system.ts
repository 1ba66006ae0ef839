import { describe, expect, test } from "vitest";
import { CANTEEN, TODAY } from "../pages-setup.js";
import { press, SCREENS, visit } from "./browser-setup.js";

const headlineOf = (page) => page.getByRole("heading", { level: 2 }).innerText();
const heightOf = (page) => page.evaluate(() => document.documentElement.scrollHeight);

/** The texts of the page that lie on top of each other, or stick out of their chip. */
function collisionsOn(page) {
  return page.evaluate(() => {
    const boxes = [...document.querySelectorAll(".periods li, nav a, .plot text:not(.zone)")]
      .map((element) => ({ element, box: element.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 0);
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes
      .filter(
        ({ element, box }, at) =>
          (element instanceof HTMLElement && element.scrollWidth > element.clientWidth) ||
          boxes.slice(0, at).some((other) => meet(box, other.box)),
      )
      .map(({ element }) => element.textContent);
  });
}

describe.each(SCREENS)("on a %s, a visitor", (_, viewport, colorScheme, otherScheme) => {
  test("sees in one screen whether to go now, and is never told that an old count is live", async () => {
    const { page, check, read, clock, assistant, send } = await visit({ viewport, colorScheme });
    await page.goto("/f/canteen/");
    expect(await read()).toMatch(/Expected right now Busy About \d+ people.* Next quiet at 13:/);
    expect(await heightOf(page)).toBe(viewport.height);
    await check("visitors");

    send(Array.from({ length: 81 }, (_, minute) => Math.round(8 + 0.7 * minute)));
    clock.time = `${TODAY}T12:22Z`;
    await assistant.refresh("canteen");
    await page.reload();
    expect(await read()).toMatch(
      /Live · counted 2 min ago Moderate 64 people · Quieter than usual Next quiet at .*follows the live count/,
    );
    expect(await heightOf(page)).toBe(viewport.height);
    await check("visitors-live");

    assistant.putFacility("canteen", { ...CANTEEN, hideCount: true });
    await page.reload();
    expect(await read()).toMatch(/Live · counted 2 min ago Moderate Quieter than usual/);
    expect(await read()).not.toContain("people");

    clock.time = `${TODAY}T13:30Z`;
    await page.reload();
    expect(await read()).toContain("Expected right now");
    expect(await read()).not.toMatch(/Live|usual|people/);
  });

  test("looks ahead late at night, which publishes nothing", async () => {
    const { page, check, read, clock, assistant } = await visit({ viewport, colorScheme: otherScheme });
    assistant.putFacility("canteen", { ...CANTEEN, closedDates: ["2025-03-16"] });
    await assistant.caughtUp("canteen");
    const records = assistant.forecastRecords("canteen");
    clock.time = `${TODAY}T23:20Z`;
    await page.goto("/f/canteen");
    expect(await read()).toContain("Closed now Opens tomorrow at 11:00");
    expect(await page.getByRole("figure").getByRole("heading").innerText()).toBe("Tomorrow");
    await check("visitors-night");
    await press(page, "Tomorrow", "link");
    expect(await read()).toMatch(/Thursday 13 March · 11:00–14:00 .*Busiest around 12:/);
    await check("visitors-tomorrow");
    await press(page, "Week", "link");
    expect(await read()).toMatch(/Sat 15 11:00–14:00 Busiest around 12:\d0 Sun 16 Closed Mon 17/);
    await check("visitors-week");
    await press(page, /Mon 17/, "link");
    expect(await read()).toContain("Monday 17 March");
    expect(assistant.forecastRecords("canteen")).toEqual(records);
  });

  test("is told of an old forecast, and of a closed day", async () => {
    const { page, check, read, clock, assistant } = await visit({ viewport, colorScheme: otherScheme });
    clock.time = "2025-03-14T09:00Z";
    await page.goto("/f/canteen");
    expect(await read()).toContain("This forecast is old");
    await check("visitors-old");
    assistant.putFacility("canteen", { ...CANTEEN, name: "W".repeat(60), hours: { friday: null } });
    await page.reload();
    expect(await headlineOf(page)).toBe("Closed today");
    await check("visitors-closed");
  });

  test("sees the campus by building, and one building alone", async () => {
    const { page, check, read, assistant, send, clock } = await visit({ viewport, colorScheme });
    const place = (id, name, group, more) =>
      assistant.putFacility(id, { ...CANTEEN, name, group, capacity: 100, ...more });
    place("floor-10", "Floor 10", "Library & <Archive>", { opens: "00:00", closes: "24:00" });
    place("floor-2", "Floor 2", "Library & <Archive>", { hideCount: true });
    place("pool", "Pool", "Sports", { opens: "17:00", closes: "21:00" });
    place("staff", "Staff room", "Sports", { hidden: true });
    send([88, 90], undefined, "floor-10");
    send([11, 12], undefined, "floor-2");
    await page.goto("/");
    expect(await read()).toMatch(
      /Library & <Archive> Floor 2 Quiet Live · counted just now Floor 10 Busy .* 90 people Sports Pool Not open yet Opens at 17:00 Other places Main canteen Busy/,
    );
    await check("campus");
    send([50], undefined, "floor-10");
    clock.time = `${TODAY}T12:20:05Z`;
    await press(page, "Library & <Archive>", "link");
    expect(await read()).toMatch(/Floor 10 Moderate .* 50 people All places/);
    await press(page, /Floor 10/, "link");
    expect(await read()).toContain("Open 24 hours");
  });

  test.each([
    ["en-US", "Busy", "Open until 2 PM"],
    ["de-DE", "Voll", "Geöffnet bis 14:00"],
    ["fr-FR", "Chargé", "Ouvert jusqu’à 14:00"],
    ["es-ES", "Concurrido", "Abierto hasta las 14:00"],
  ])("reads it in %s, and with text of twice the size", async (locale, headline, hours) => {
    const { page, check, read } = await visit({ viewport, colorScheme, locale });
    await page.goto("/f/canteen");
    expect([await headlineOf(page), await read()]).toEqual([headline, expect.stringContaining(hours)]);
    expect(await page.locator("html").getAttribute("lang")).toBe(locale.slice(0, 2));
    expect(await collisionsOn(page)).toEqual([]);
    const browser = await page.context().newCDPSession(page);
    await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    for (const [name, path] of Object.entries({ today: "/f/canteen", week: "/f/canteen/week", campus: "/" })) {
      await page.goto(path);
      expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe("32px");
      expect(await collisionsOn(page)).toEqual([]);
      // A picture of the full page would put the size of the text back.
      await check(`large-${name}-${locale}`, false);
    }
  });
});
