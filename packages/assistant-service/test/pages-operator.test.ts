import { InputError } from "@counterplay/checks";
import { expect, onTestFinished, test, vi } from "vitest";
import { CANTEEN, setUp, TODAY, TOKEN, wordsOf } from "./pages-setup.js";

const OURS = { "sec-fetch-site": "same-origin" };
const AT = "/operator/f/canteen";
const SETTINGS = { name: "Pool", zone: "UTC", hours: "9:00 – 17:00", slotMinutes: "30", controller: "auto" };

const signIn = (app, headers = OURS, token = TOKEN) =>
  app.request("/operator/sign-in", { method: "POST", body: new URLSearchParams({ token }), headers });

async function signedIn(catalogue = undefined) {
  const world = setUp(undefined, { catalogue });
  await world.canteen();
  const [cookie] = (await signIn(world.app)).headers.get("set-cookie").split(";");
  const get = (path) => world.app.request(path, { headers: { cookie } });
  const post = (path, fields, headers = OURS) => {
    const body = fields instanceof FormData ? fields : new URLSearchParams(fields);
    return world.app.request(path, { method: "POST", body, headers: { cookie, ...headers } });
  };
  return { ...world, get, post, read: async (path) => wordsOf(await (await get(path)).text()) };
}

/** What a browser would send for the form on a page. */
async function fieldsOf(response) {
  const page = (await response.text()).replaceAll("&amp;", "&").replace(/<input type="checkbox"(?![^>]* checked)/g, "");
  const controls = /<input [^>]*?name="(\w+)"[^>]*? value="([^"]*)"|<textarea [^>]*?name="(\w+)"[^>]*>([^<]*)/g;
  return Object.fromEntries(
    [...page.matchAll(controls)].map((match) => match.slice(1).filter((part) => part !== undefined)),
  );
}

test("without a session, every route shows the sign-in form", async () => {
  const { app } = await signedIn();
  const routes = app.routes.filter(({ path, method }) => /^\/operator(?!\/sign-)/.test(path) && method !== "ALL");
  expect(routes.length).toBeGreaterThan(10);
  for (const { path, method } of routes) {
    const address = path
      .replace(":id", "canteen")
      .replace(":kind", "readings")
      .replace(":date", TODAY)
      .replace(/:action\{(\w+).*/, "$1");
    const response = await app.request(address, {
      method,
      headers: { ...OURS, cookie: `counterplay_session=${TOKEN}` },
    });
    expect([address, response.status]).toEqual([address, 401]);
    expect(await response.text()).toContain('type="password"');
  }
});

test("the cookie is a strict session, secure behind TLS, and never the token", async () => {
  const { app } = setUp();
  const cookie = (await signIn(app)).headers.get("set-cookie");
  expect(cookie).toMatch(/Path=\/operator; HttpOnly; SameSite=Strict$/);
  expect(cookie).not.toContain(TOKEN);
  const proxied = await signIn(app, { ...OURS, origin: "https://canteen.test" });
  expect(proxied.headers.get("set-cookie")).toContain("Secure");
  const wrong = await signIn(app, OURS, "mistyped");
  expect([wrong.status, wrong.headers.get("set-cookie")]).toEqual([401, null]);
  expect(await wrong.text()).not.toContain("mistyped");
});

test("signing out ends the session on the server", async () => {
  const { get, post } = await signedIn();
  expect((await get("/operator")).status).toBe(200);
  await post("/operator/sign-out", {});
  expect((await get("/operator")).status).toBe(401);
});

test("a session ends after twelve hours", async () => {
  const { get } = await signedIn();
  onTestFinished(() => vi.useRealTimers());
  vi.setSystemTime(Date.now() + 12 * 3_600_000);
  expect((await get("/operator")).status).toBe(401);
});

test.each([
  [{ "sec-fetch-site": "cross-site" }, false],
  [{ "sec-fetch-site": "same-site", origin: "http://localhost:81" }, false],
  [{ origin: "http://localhost:81" }, false],
  [{ origin: "null" }, false],
  [{}, false],
  [{ origin: "http://localhost" }, true],
  [{ origin: "https://canteen.test", "x-forwarded-host": "canteen.test" }, true],
  [{ origin: "https://canteen.test", ...OURS }, true],
])("a form sent with %j is accepted: %s", async (headers, accepted) => {
  const { assistant, post } = await signedIn();
  expect((await post(`${AT}/settings`, SETTINGS, headers)).status).toBe(accepted ? 303 : 403);
  expect(assistant.facility("canteen").name).toBe(accepted ? "Pool" : "Main canteen");
});

test("pages keep names as text, and cannot be framed or stored", async () => {
  const { get, post } = await signedIn();
  await post(`${AT}/settings`, { ...SETTINGS, name: '"><img src=x>' });
  for (const path of [
    "/operator",
    ...["", "/days", "/readings", "/history", "/sensors", "/trials", "/settings"].map((tab) => AT + tab),
  ]) {
    const response = await get(path);
    expect(response.headers.get("content-security-policy")).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
    expect(response.headers.get("cache-control")).toBe("no-store");
    const page = await response.text();
    expect(page).toContain("&quot;&gt;&lt;img");
    expect(page).not.toContain("<img");
  }
  expect((await get("/operator/f/other")).status).toBe(404);
  expect((await post("/operator/new", { name: "x".repeat(300_000) })).status).toBe(413);
});

test("sets up a facility, and never over another", async () => {
  const { assistant, post } = await signedIn();
  const more = { sunday: "Closed", friday: "18.00-02.00", closedDates: "2025-12-24,\r\n2025-12-25", capacity: "80" };
  await post("/operator/new", { ...SETTINGS, ...more, id: "pool" });
  expect(assistant.facility("pool")).toMatchObject({
    opens: "09:00",
    hours: { sunday: null, friday: { opens: "18:00", closes: "02:00" } },
    closedDates: ["2025-12-24", "2025-12-25"],
    capacity: 80,
  });
  expect((await post("/operator/new", { ...SETTINGS, id: "canteen" })).status).toBe(400);
  expect(assistant.facility("canteen").name).toBe("Main canteen");
});

test("a form with an error keeps what was typed", async () => {
  const { post } = await signedIn();
  const page = await (await post("/operator/new", { ...SETTINGS, id: "pool", monday: "9-5", aggregate: "sum" })).text();
  for (const kept of ["24-hour clock", 'value="9-5"', 'value="Pool"', 'value="sum" selected']) {
    expect(page).toContain(kept);
  }
});

test("asks for the reader's options, then uploads and exports", async () => {
  const { get, post } = await signedIn();
  const upload = async (dateOrder) => {
    const body = new FormData();
    body.set("file", new File(["time,count\n01/02/2025 11:00,7\n01/02/2025 12:00,9\n"], "door.csv"));
    body.set("dateOrder", dateOrder);
    return (await post(`${AT}/history`, body)).text();
  };
  expect(await upload("")).toMatch(/<details open>.*role="alert"[^>]*>door.csv.*“Date order” as dmy/s);
  const preview = await upload("dmy");
  expect(preview).toContain("from 1 Feb 2025, 11:00 to 1 Feb 2025, 12:00");
  const fields = await fieldsOf(new Response(preview));
  expect((await post(`${AT}/history`, fields)).status).toBe(303);
  expect(await (await post(`${AT}/history`, fields)).text()).toContain("no longer waiting");
  expect(await (await get(`${AT}/export/readings`)).text()).toContain("2025-02-01T12:00:00.000Z,9,");
  expect((await post(`${AT}/history`, {})).status).toBe(400);
});

test("overrides a day on the record, and needs a reason and every slot", async () => {
  const { assistant, post, read } = await signedIn();
  const slots = Object.fromEntries(Array.from({ length: 18 }, (_, slot) => [`slot${slot}`, "200"]));
  const override = (fields) => post(`${AT}/days/${TODAY}/override`, { ...slots, ...fields });
  expect((await override({})).status).toBe(400);
  expect((await override({ reason: "Open day", slot3: "" })).status).toBe(400);
  await override({ reason: "Open day" });
  expect(assistant.forecast("canteen", TODAY).slots[3].forecast).toBe(200);
  expect(await read(`${AT}/days`)).toMatch(/naive 120 From readings .* override 200 Open day/);
});

test("publishes a coming day, and scores it against the same day last week", async () => {
  const { clock, count, post, read } = await signedIn();
  count("2025-03-06", () => 30);
  count(TODAY, () => 46);
  await post(`${AT}/days/2025-03-13/publish`, {});
  count("2025-03-13", () => 50);
  clock.time = "2025-03-14T09:00Z";
  expect(await read(`${AT}/days?date=2025-03-13`)).toMatch(/Mean error 4 .* Same day last week 20 .* Range coverage/);
  expect(await read(AT)).toContain("Sensor health Working");
  clock.time = "2025-04-03T09:00Z";
  expect(await read(AT)).toContain("Sensor health Silent");
});

test("starts a trial and shows its verdict so far", async () => {
  const { post, read } = await signedIn();
  await post(`${AT}/trials`, { first: "auto", second: "naive", start: "2025-03-17", weeks: "8" });
  expect(await read(`${AT}/trials`)).toMatch(
    /Trial 1: auto against naive Planned: 8 weeks.*Too few weeks for a verdict/,
  );
});

test("saving settings that were loaded a while ago keeps what was saved since", async () => {
  const { assistant, get, post } = await signedIn();
  assistant.putFacility("canteen", { ...CANTEEN, closedDates: ["2025-12-23", "2025-12-24", "2025-12-25"] });
  const stale = await fieldsOf(await get(`${AT}/settings`));
  const since = { capacity: 90, hours: { sunday: null } };
  assistant.putFacility("canteen", { ...CANTEEN, ...since, closedDates: ["2025-12-24", "2025-12-25", "2025-12-31"] });
  await post(`${AT}/settings`, { ...stale, name: "Mensa", closedDates: "2025-12-23 2025-12-25 2026-01-01" });
  expect(assistant.facility("canteen")).toMatchObject({
    ...since,
    name: "Mensa",
    closedDates: ["2025-12-25", "2025-12-31", "2026-01-01"],
  });
});

test("a setting that was changed on both sides is saved only after a warning", async () => {
  const { assistant, get, post } = await signedIn();
  const stale = await fieldsOf(await get(`${AT}/settings`));
  assistant.putFacility("canteen", { ...CANTEEN, capacity: 90, closedDates: ["2025-12-24"] });
  const warning = await post(`${AT}/settings`, { ...stale, capacity: "70" });
  expect([warning.status, assistant.facility("canteen").capacity]).toEqual([409, 90]);
  await post(`${AT}/settings`, await fieldsOf(warning));
  expect(assistant.facility("canteen")).toMatchObject({ capacity: 70, closedDates: ["2025-12-24"] });
});

test("an override that was typed over an earlier forecast is saved only after a warning", async () => {
  const { assistant, get, post } = await signedIn();
  const stale = await fieldsOf(await get(`${AT}/days`));
  const first = () => assistant.forecast("canteen", TODAY).slots[0].forecast;
  assistant.override("canteen", TODAY, { values: Array(18).fill(200), reason: "Open day" });
  const warning = await post(`${AT}/days/${TODAY}/override`, { ...stale, slot0: "5", reason: "Rain" });
  expect([warning.status, first()]).toEqual([409, 200]);
  await post(`${AT}/days/${TODAY}/override`, await fieldsOf(warning));
  expect(first()).toBe(5);
});

test("cancelling a trial that is gone leaves a newer one alone", async () => {
  const { assistant, post } = await signedIn();
  const plan = { controllers: ["naive", "average"], start: "2025-04-07", weeks: 4 };
  assistant.cancelTrial("canteen", assistant.createTrial("canteen", plan).id);
  const newer = assistant.createTrial("canteen", plan);
  expect((await post(`${AT}/trials/1/cancel`, {})).status).toBe(404);
  expect(assistant.trials("canteen")).toEqual([newer]);
});

test("an upload takes the zone of its times, and its sensor", async () => {
  const { assistant, get, post } = await signedIn();
  expect(await fieldsOf(await get(`${AT}/history`))).toMatchObject({ fromZone: "", sensor: "" });
  const body = new FormData();
  body.set("file", new File(["time,count\n2025-02-01 20:00,7\n"], "door.csv"));
  body.set("fromZone", "Asia/Tokyo");
  body.set("sensor", "north");
  await post(`${AT}/history`, await fieldsOf(await post(`${AT}/history`, body)));
  expect(assistant.readings("canteen")[0]).toEqual({ time: "2025-02-01T11:00:00.000Z", value: 7, sensor: "north" });
});

test("an upload's notes name the fields of the form", async () => {
  const { post } = await signedIn();
  const body = new FormData();
  body.set("file", new File(["time,people,temperature\n2025-02-01 12:00,7,20\n"], "door.csv"));
  expect(await (await post(`${AT}/history`, body)).text()).toContain("“Count column” chooses another.");
});

test("an unexpected failure goes to onError, and its words stay off the page", async () => {
  const { assistant, onError, get } = await signedIn();
  const failure = new Error("a private path");
  vi.spyOn(assistant, "facility").mockImplementation(() => {
    throw failure;
  });
  const response = await get(AT);
  expect(response.status).toBe(500);
  expect(await response.text()).not.toContain(failure.message);
  expect(onError.mock.calls).toEqual([[failure]]);
});

test("a planned trial can be cancelled, but not from another site", async () => {
  const { assistant, post, read } = await signedIn();
  assistant.createTrial("canteen", { controllers: ["naive", "average"], start: "2025-04-07", weeks: 4 });
  expect(await read(`${AT}/trials`)).toContain("Cancel trial");
  expect((await post(`${AT}/trials/1/cancel`, {}, { "sec-fetch-site": "cross-site" })).status).toBe(403);
  expect((await post(`${AT}/trials/1/cancel`, {})).status).toBe(303);
  expect(assistant.trials("canteen")).toEqual([]);
});

test("offers a user's controller, and says when it fails", async () => {
  const mine = () => {
    throw new InputError("mine failed to start.");
  };
  const { assistant, get, post, read } = await signedIn({ controllers: { mine } });
  for (const tab of ["/settings", "/trials"]) expect(await (await get(AT + tab)).text()).toContain('value="mine"');
  expect((await post(`${AT}/settings`, { ...SETTINGS, controller: "mine" })).status).toBe(303);
  await assistant.startSchedule();
  expect(await read(AT)).toContain("mine failed to start.");
});

/** The field that is marked as wrong, and what is said of it. */
async function faultOf(response) {
  const page = await response.text();
  return [/name="(\w+)"[^>]* aria-invalid/.exec(page)?.[1], /role="alert"[^>]*>([^<]*)/.exec(page)?.[1]];
}

test.each([
  [{ name: "" }, "“Name” is empty"],
  [{ group: "x".repeat(201) }, "“Group” must be one line"],
  [{ zone: "Berlin" }, "“Time zone” must be a time zone"],
  [{ slotMinutes: "1" }, "A slot length of 1 makes 480 slots"],
  [{ capacity: "0" }, "“Capacity” must be a number above 0"],
  [{ controller: "best" }, "“Controller” must be one of auto"],
  [{ hours: "17:30-21:00, 11:00-19:00" }, "in order"],
  [{ friday: "09:00-25:00" }, "“Friday” has"],
  [{ friday: "18:00-10:00" }, "run past the opening of saturday"],
  [{ closedDates: "2025-12-24 2025-02-30" }, "“Closed dates” has &quot;2025-02-30&quot;"],
  [{ closedDates: "2025-12-24..2025-12-01" }, "ends before it starts"],
  [{ closedDates: "2025-12-24.." }, "“Closed dates” has"],
  [{ dateHours: "2025-12-24" }, "“Hours for one date” has the line"],
  [{ dateHours: "2025-12-24 9:00-10:00\n2025-12-24 11:00-12:00" }, "twice"],
  [{ kinds: "exams 2025-02-01" }, "“Kinds of day” has"],
  [{ holidays: "Atlantis" }, "“Public holidays”"],
])("marks the field of %j", async (wrong, words) => {
  const { post } = await signedIn();
  const [field, message] = await faultOf(await post(`${AT}/settings`, { ...SETTINGS, ...wrong }));
  expect([field, message]).toEqual([Object.keys(wrong)[0], expect.stringContaining(words)]);
});

test("marks the wrong slot of an override, and the wrong end of a stretch", async () => {
  const { get, post } = await signedIn();
  const typed = { ...(await fieldsOf(await get(`${AT}/days`))), reason: "Rain" };
  const send = async (action, fields) => faultOf(await post(`${AT}/days/${TODAY}/${action}`, { ...typed, ...fields }));
  expect(await send("override", { slot4: "-1" })).toEqual(["slot4", expect.stringContaining("“11:40” must be")]);
  expect(await send("scale", { from: "13:00", to: "12:00", percent: "50" })).toEqual([
    "to",
    "“Until” must be after 13:00.",
  ]);
});

test("a calendar is read as people type it, and survives being shown and saved again", async () => {
  const { assistant, get, post } = await signedIn();
  await post(`${AT}/settings`, {
    ...SETTINGS,
    hours: "11:00-14:00 and 17.30 to 1:00",
    closedDates: "2025-08-01 – 2025-08-15, 2025-10-03",
    dateHours: "2025-12-23: 9:00-10:00; 11:00-12:00\r\n\r\n",
    kinds: "2025-02-01 to 2025-02-19 exam weeks\r\n2025-06-01 open day",
    hideCount: "on",
  });
  const saved = assistant.facility("canteen");
  expect(saved).toMatchObject({
    closes: "01:00",
    breaks: [{ from: "14:00", to: "17:30" }],
    closedDates: ["2025-10-03"],
    closedRanges: [{ from: "2025-08-01", to: "2025-08-15" }],
    dateHours: { "2025-12-23": { opens: "09:00", closes: "12:00", breaks: [{ from: "10:00", to: "11:00" }] } },
    kinds: [
      { from: "2025-02-01", to: "2025-02-19", kind: "exam weeks" },
      { from: "2025-06-01", to: "2025-06-01", kind: "open day" },
    ],
  });
  const { hideCount, ...unticked } = await fieldsOf(await get(`${AT}/settings`));
  expect((await post(`${AT}/settings`, { ...unticked, hideCount })).status).toBe(303);
  expect(assistant.facility("canteen")).toEqual(saved);
  await post(`${AT}/settings`, unticked);
  expect(assistant.facility("canteen")).toEqual({ ...saved, hideCount: undefined });
});

test("a sign-in leads on only to the operator's own pages, and a large upload is not read before it", async () => {
  const { app } = await signedIn();
  const send = (path, body) => app.request(path, { method: "POST", body, headers: OURS });
  const after = async (next) =>
    (
      await send(`/operator/sign-in?${new URLSearchParams({ next })}`, new URLSearchParams({ token: TOKEN }))
    ).headers.get("location");
  expect(await after(`${AT}/days?date=${TODAY}`)).toBe(`${AT}/days?date=${TODAY}`);
  for (const next of ["//other.test/operator", "/f/canteen", "/operator/..//other.test"])
    expect(await after(next)).toBe("/operator");
  const body = new FormData();
  body.set("file", new File(["x".repeat(300_000)], "door.csv"));
  expect(await (await send(`${AT}/history`, body)).text()).toContain("nothing was uploaded");
});

test("lists every reading of a day once, page by page", async () => {
  const { get, send } = await signedIn();
  for (const sensor of ["a", "b", "c"]) send(Array(150).fill(7), sensor);
  const seen = [];
  for (let path = `${AT}/readings`; path; ) {
    const page = (await (await get(path)).text()).replaceAll("&amp;", "&");
    seen.push(...page.match(/(?<=<td><a href=")[^"]*/g));
    path = /href="([^"]*)">Later readings/.exec(page)?.[1];
  }
  expect([seen.length, new Set(seen).size]).toEqual([450, 450]);
});
