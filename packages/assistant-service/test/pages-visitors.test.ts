import { addDays } from "@counterplay/calendar";
import fc from "fast-check";
import { expect, test } from "vitest";
import { periodsOf } from "../src/pages/visitors/levels.js";
import { CANTEEN, setUp, TODAY, wordsOf } from "./pages-setup.js";

const pageOf = async (app) => (await app.request("/f/canteen")).text();
const read = async (app) => wordsOf(await pageOf(app));
const steps = (share) => (share < 1 / 3 ? 20 : share < 2 / 3 ? 100 : 50);

test("says in words how busy it is now and through the day, and when it was updated", async () => {
  const { app, canteen } = setUp();
  await canteen({}, steps);
  const words = await read(app);
  expect(words).toContain("Expected right now Busy About 100 people");
  expect(words).toContain("range. Busy 12:20–13:00 Moderate 13:00–14:00");
  expect(words).toContain("Updated today at 12:20");
  expect(words).not.toMatch(/best|quietest|is old/);
});

test("measures levels against the capacity if there is one", async () => {
  const { app, canteen } = setUp();
  await canteen({ capacity: 400 }, steps);
  expect(await read(app)).toMatch(/Quiet for the rest of today.* Quiet 12:20–14:00/);
});

test("measures levels against the readings, however old, and not against a day's own forecast", async () => {
  const { app, assistant, count } = setUp();
  assistant.putFacility("canteen", CANTEEN);
  for (let day = 1; day <= 9; day++) count(`2023-11-0${day}`, (share) => (day === 4 ? 65535 : (34 + 6 * day) * share));
  await assistant.publish("canteen", TODAY);
  for (const [people, level] of [
    [3, "Quiet"],
    [80, "Busy"],
  ]) {
    assistant.override("canteen", TODAY, { values: Array(18).fill(people), reason: "Holiday" });
    expect(await read(app)).toMatch(new RegExp(`right now ${level} About ${people} people.* ${level} 12:20–14:00`));
  }
});

test("the headline and the list of times agree at every moment of a jagged day", async () => {
  const { app, canteen, clock } = setUp();
  await canteen({}, (_, slot) => (slot * 37) % 101);
  for (let slot = 0; slot < 18; slot++) {
    const time = `${11 + Math.floor(slot / 6)}:${slot % 6}5`;
    clock.time = `${TODAY}T${time}Z`;
    const words = await read(app);
    const [, listed] = [...words.matchAll(/(\w+) ([\d:]+)–([\d:]+)/g)].find(
      ([, , from, to]) => from < time && time < to,
    );
    expect(words).toContain(`right now ${listed}`);
  }
});

test("gives the hours of the door, where they cut through a slot", async () => {
  const { app, canteen, clock } = setUp(`${TODAY}T09:00Z`);
  const late = { opens: "10:30", closes: "13:30" };
  await canteen({ opens: "09:00", slotMinutes: 60, hours: { wednesday: late, thursday: late }, capacity: 400 }, steps);
  expect(await read(app)).toMatch(/Opens at 10:30 .* Quiet 10:30–13:30/);
  clock.time = `${TODAY}T13:40Z`;
  expect(await read(app)).toContain("Opens tomorrow at 10:30");
});

test("follows a change of hours at once", async () => {
  const { app, assistant, canteen } = setUp();
  await canteen({}, steps);
  assistant.putFacility("canteen", { ...CANTEEN, opens: "11:30", closes: "12:45" });
  expect(await read(app)).toMatch(/range\. Busy 12:20–12:45 Updated/);
  assistant.putFacility("canteen", { ...CANTEEN, opens: "18:00", closes: "20:00" });
  expect(await read(app)).toContain("Opens at 18:00 Today Tomorrow Week There is no forecast yet.");
});

test("refreshes itself, may be framed, and has no script", async () => {
  const { app, canteen } = setUp();
  await canteen({ name: "<script>alert(1)</script> & Co" });
  const response = await app.request("/f/canteen");
  expect(response.headers.get("refresh")).toBe("60");
  expect(response.headers.get("x-frame-options")).toBeNull();
  expect(response.headers.get("content-security-policy")).not.toContain("frame-ancestors");
  const page = await response.text();
  expect(page).toContain("&lt;script&gt;alert(1)&lt;/script&gt; &amp; Co");
  expect(page).not.toContain("<script");
});

test.each([
  ["10:59", "Not open yet Opens at 11:00", false],
  ["11:00", "Expected right now Quiet", true],
  ["13:59", "Expected right now Moderate", true],
  ["14:00", "Closed now Opens tomorrow at 11:00", false],
])("follows the clock to %s", async (time, words, hasMarker) => {
  const { app, canteen, clock } = setUp();
  await canteen({}, steps);
  await pageOf(app);
  clock.time = `${TODAY}T${time}Z`;
  expect(await read(app)).toContain(words);
  expect((await pageOf(app)).includes('class="now"')).toBe(hasMarker);
});

test("stays on the day that opened after midnight, in the facility's zone", async () => {
  const { app, canteen } = setUp("2025-03-12T16:30Z");
  await canteen({ zone: "Asia/Tokyo", opens: "23:00", closes: "02:00" }, steps);
  expect(await read(app)).toContain("Wednesday 12 March · Open until 02:00 Expected right now Moderate");
  expect(await pageOf(app)).toContain('<line x1="83.3%"');
});

test("says when there is no forecast, and when a closed facility opens again", async () => {
  const { app, assistant } = setUp();
  assistant.putFacility("canteen", CANTEEN);
  expect(await read(app)).toContain("Open now Today Tomorrow Week There is no forecast yet.");
  assistant.putFacility("canteen", { ...CANTEEN, closedDates: [TODAY], hours: { thursday: null } });
  expect(await read(app)).toContain("Closed today Opens on Friday 14 March at 11:00");
});

test("marks another day's forecast as old, and one that rests on old counts", async () => {
  const { app, assistant, canteen, clock } = setUp();
  await canteen();
  clock.time = "2025-03-20T12:20Z";
  expect(await read(app)).toContain("This forecast is old. It was made for 12 March 2025");
  expect(await read(app)).not.toContain("Expected right now");
  await assistant.publish("canteen", "2025-03-20");
  expect(await read(app)).toContain("This forecast is old. It uses no counts after 11 March 2025.");
});

test("shows an override at once, but not its reason", async () => {
  const { app, assistant, canteen } = setUp();
  await canteen();
  await pageOf(app);
  assistant.override("canteen", TODAY, { values: Array(18).fill(55), reason: "Board lunch" });
  expect(await read(app)).toContain("About 55 people");
  expect(await pageOf(app)).not.toContain("Board");
});

test("weighs under 50 KB with the most slots, a jagged day and the longest name", async () => {
  const { app, canteen } = setUp();
  await canteen({ name: '"'.repeat(200), opens: "00:00", closes: "24:00", slotMinutes: 5 }, (_, at) => (at * 37) % 101);
  expect(Buffer.byteLength(await pageOf(app))).toBeLessThan(50_000);
});

test("draws an empty day", async () => {
  const { app, canteen } = setUp();
  await canteen({}, () => 0);
  expect(await read(app)).toMatch(/Quiet for the rest of today.* Quiet 12:20–14:00/);
  expect(await pageOf(app)).not.toContain("NaN");
});

test("leads from the root to the set-up or the facilities, and has a page for unknown ones", async () => {
  const { app, canteen } = setUp();
  expect((await app.request("/")).headers.get("location")).toBe("/operator");
  expect((await app.request("/f/canteen")).status).toBe(404);
  await canteen();
  expect(await (await app.request("/")).text()).toContain('<a href="/f/canteen"><b>Main canteen</b>');
});

test("puts any day into at most six periods, without gaps or repeats", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(100), { minLength: 1, maxLength: 288, size: "max" }), (counts) => {
      const slots = counts.map((forecast, from) => ({ forecast, from, to: from + 1 }));
      const periods = periodsOf({ slots, full: 100 });
      expect(periods.length).toBeLessThanOrEqual(6);
      expect([0, ...periods.map(({ to }) => to)]).toEqual([...periods.map(({ from }) => from), counts.length]);
      expect(periods.some(({ level }, at) => level === periods[at + 1]?.level)).toBe(false);
    }),
  );
});

test.each([
  [{}, "12:20", "Open 24 hours"],
  [{}, "23:59", "Open 24 hours"],
  [{ hours: { thursday: null } }, "12:20", "Open until midnight"],
  [{ hours: { thursday: { opens: "00:00", closes: "06:00" } } }, "12:20", "Open until tomorrow at 06:00"],
  [{ opens: "06:00", closes: "06:00" }, "12:20", "Open 24 hours"],
])("a place that is open round the clock, but for %j, says at %s: %s", async (settings, time, words) => {
  const { app, canteen } = setUp(`${TODAY}T${time}Z`);
  await canteen({ opens: "00:00", closes: "24:00", slotMinutes: 60, ...settings });
  expect(await read(app)).toContain(words);
});

test("split hours have a gap in the curve and the times, and close in between", async () => {
  const { app, canteen, clock } = setUp();
  await canteen({ closes: "20:00", breaks: [{ from: "14:00", to: "17:30" }], capacity: 400 }, steps);
  expect(await read(app)).toMatch(/Open until 14:00 .* Quiet 12:20–14:00 Quiet 17:30–20:00/);
  expect((await pageOf(app)).match(/class="curve"/g)).toHaveLength(2);
  clock.time = `${TODAY}T15:00Z`;
  expect(await read(app)).toContain("Closed now Opens at 17:30");
});

test.each([
  ["11:20", steps, "Quiet until 12:00"],
  ["12:20", steps, "Next quiet tomorrow at 11:00"],
  ["12:20", (share) => steps(1 - share - 0.01), "Next quiet at 13:00"],
  ["12:20", () => 100, "No quiet time is expected today"],
])("at %s it says when to go", async (time, day, words) => {
  const { app, canteen } = setUp(`${TODAY}T${time}Z`);
  await canteen({}, day);
  expect(await read(app)).toContain(words);
});

test("a stuck sensor is not live", async () => {
  const { app, canteen, send } = setUp(`${TODAY}T13:30Z`);
  await canteen({}, steps);
  send(Array(150).fill(77));
  expect(await read(app)).toContain("Expected right now");
  expect(await read(app)).not.toMatch(/Live|77 people/);
});

test("looking ahead publishes nothing, and a day that is out of reach leads to today", async () => {
  const { app, assistant, canteen } = setUp();
  await canteen({}, steps);
  const revision = assistant.revision("canteen");
  const ask = (view) => app.request(`/f/canteen/${view}`);
  for (const view of ["tomorrow", "week", "2025-03-18"])
    expect(await (await ask(view)).text()).toContain("Busiest around 12:00");
  for (const view of ["", TODAY, "2025-03-19", "undefined"])
    expect((await ask(view)).headers.get("location")).toBe("/f/canteen");
  expect([assistant.revision("canteen"), assistant.forecastRecords("canteen").length]).toEqual([revision, 1]);
});

test.each(["2025-03-30", "2025-10-26"])(
  "follows the wall clock through the night of %s, when it changes",
  async (date) => {
    const { app, assistant, count, clock } = setUp(`${date}T00:00Z`);
    assistant.putFacility("canteen", {
      ...CANTEEN,
      zone: "Europe/Berlin",
      opens: "00:00",
      closes: "24:00",
      slotMinutes: 30,
    });
    count(addDays(date, -1));
    await assistant.publish("canteen", date);
    for (const time of ["00:45", "01:00", "01:45", "02:15"]) {
      clock.time = `${date}T${time}Z`;
      expect(await read(app)).toMatch(/Open 24 hours Expected right now Quiet About \d+ people.* Quiet until 0[5-7]:/);
      expect(await pageOf(app)).not.toContain("NaN");
    }
  },
);

test("shows each new count, and a revised curve, although pages are kept", async () => {
  const { app, assistant, canteen, clock, send } = setUp();
  await canteen({}, steps);
  const curve = async () => /class="curve" d="([^"]*)/.exec(await pageOf(app))[1];
  const published = await curve();
  send([31, 32]);
  expect(await read(app)).toContain("32 people");
  clock.time = `${TODAY}T12:20:01Z`;
  send([33]);
  expect(await read(app)).toContain("33 people");
  await assistant.refresh("canteen");
  expect(await curve()).not.toBe(published);
  await app.request("/f/canteen/tomorrow");
  await assistant.publish("canteen", "2025-03-13");
  assistant.override("canteen", "2025-03-13", { values: Array(18).fill(500), reason: "Open day" });
  expect(wordsOf(await (await app.request("/f/canteen/tomorrow")).text())).toContain("Busy 11:00–14:00");
});
