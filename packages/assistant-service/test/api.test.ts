import { auto, cafeteria, withRanges } from "@counterplay/assistant-controllers";
import { createRng } from "@counterplay/rng";
import { expect, test } from "vitest";
import { canteen, serve } from "./api-client.js";

const DAY = 86_400_000;
const noon = { time: "2025-03-03T11:00:00.000Z", value: 40 };

test("200 days of reacting visitors get the library's forecasts", { timeout: 60_000 }, async () => {
  const { call } = await serve({ slotMinutes: 10, hours: { saturday: null, sunday: null } });
  const visitors = cafeteria({ share: 1 }).start(createRng(1), 200);
  const starts = Array.from({ length: 18 }, (_, slot) => `${11 + Math.floor(slot / 6)}:${slot % 6}0`);
  const library = withRanges(auto())({ ...cafeteria().series, signals: 7 });
  // From a Monday, through both of the year's clock changes.
  for (let day = 0, published = 0; published < 200; day++) {
    const date = new Date(Date.parse("2024-02-05") + day * DAY).toISOString().slice(0, 10);
    const weekday = day % 7;
    if (weekday > 4) {
      library.update(weekday, null, Array(18).fill(null));
      continue;
    }
    visitors.nextDay();
    let shown = null;
    if (day > 0) {
      const { values, low, high } = library.forecast(weekday);
      const { slots } = (await call("POST", `/forecasts/${date}`)).body;
      expect(slots).toEqual(starts.map((start, i) => ({ start, forecast: values[i], low: low[i], high: high[i] })));
      shown = slots.map(({ forecast }) => forecast);
      published++;
    }
    const values = visitors.respond(shown);
    await call(
      "POST",
      "/readings",
      values.map((value, slot) => ({ time: `${date}T${starts[slot]}`, value })),
    );
    library.update(weekday, shown, values);
  }
});

test("a batch with one bad row stores nothing and names the row", async () => {
  const { call } = await serve();
  for (const bad of [{ time: "soon", value: 1 }, { ...noon, value: -1 }, { ...noon, value: "many" }, null]) {
    const { status, body } = await call("POST", "/readings", [noon, noon, bad, noon]);
    expect(status).toBe(400);
    expect(body.error).toMatch(/(row|reading) 3\b/i);
  }
  expect((await call("GET", "/readings")).body).toEqual([]);
});

test("the same instant again replaces the value, and a + in a range is an offset", async () => {
  const { call } = await serve();
  await call("POST", "/readings", [{ time: "2025-03-03T10:59:00Z", value: 1 }, noon]);
  await call("POST", "/readings", [{ time: "2025-03-03T12:00:00+01:00", value: 0 }]);
  for (const from of ["2025-03-03T13:00:00+02:00", "2025-03-03T13:00%2B02:00", "2025-03-03T13:00:00.000+0200"]) {
    expect((await call("GET", `/readings?from=${from}`)).body).toEqual([{ ...noon, value: 0 }]);
  }
});

test("100,000 rows come in one answer, and more are refused rather than cut", { timeout: 60_000 }, async () => {
  const { call } = await serve();
  const rows = Array.from({ length: 100_001 }, (_, i) => ({ time: new Date(1.7e12 + i * 1000).toJSON(), value: i }));
  expect((await call("POST", "/readings", rows)).status).toBe(400);
  await call("POST", "/readings", rows.slice(1));
  expect((await call("GET", "/readings")).body).toHaveLength(100_000);
  await call("POST", "/readings", rows.slice(0, 1));
  expect(await call("GET", "/readings")).toMatchObject({
    status: 400,
    body: { error: expect.stringContaining("100,000") },
  });
});

test("a forecast is public and fixed once published, and an override's reason is not public", async () => {
  const { call } = await serve();
  const day = "/forecasts/2025-03-04";
  expect((await call("POST", day)).status).toBe(409);
  await call("POST", "/readings", [noon]);
  expect((await call("GET", day, undefined, {})).status).toBe(404);
  const published = await call("POST", day);
  await call("POST", "/readings", [{ ...noon, value: 99 }]);
  expect(await call("POST", day)).toEqual(published);
  expect(await call("GET", day, undefined, {})).toEqual(published);

  const values = published.body.slots.map(() => 7);
  await call("POST", `${day}/override`, { values, reason: "A private party" });
  const shown = (await call("GET", day, undefined, {})).body;
  expect(shown.slots.map(({ forecast }) => forecast)).toEqual(values);
  expect(shown).not.toHaveProperty("reason");
  expect((await call("GET", "/forecasts")).body).toMatchObject([published.body, { reason: "A private party" }]);
});

test("a day that is closed after publishing has no public forecast, and keeps its record", async () => {
  const { call } = await serve();
  await call("POST", "/readings", [noon]);
  const published = await call("POST", "/forecasts/2025-06-03");
  await call("PUT", "", { ...canteen, closedDates: ["2025-06-03"] });
  expect((await call("GET", "/forecasts/2025-06-03", undefined, {})).status).toBe(404);
  expect((await call("POST", "/forecasts/2025-06-03")).status).toBe(409);
  expect((await call("GET", "/forecasts")).body).toEqual([published.body]);
  await call("PUT", "", canteen);
  expect(await call("GET", "/forecasts/2025-06-03", undefined, {})).toEqual(published);
});

test("a facility's settings can be read and sent back", async () => {
  const { call } = await serve({ capacity: 80 });
  const read = await call("GET", "");
  expect(await call("PUT", "", read.body)).toEqual(read);
});

test.each([
  ["POST", "/readings", "[{", 400, "not JSON"],
  ["POST", "/readings", "", 400, "not JSON"],
  ["PUT", "", "null", 400, "is empty"],
  ["PUT", "", { name: "No zone" }, 400, "zone"],
  ["GET", "/readings?form=2025-01-01", undefined, 400, "form"],
  ["GET", "/readings?from=yesterday", undefined, 400, "yesterday"],
  ["POST", "/forecasts/2025-02-30", undefined, 400, "2025-02-30"],
  ["GET", "-other/readings", undefined, 404, "c-other"],
  ["PATCH", "", undefined, 404, "/openapi.json"],
])("%s %s with %j is refused with its cause", async (method, path, body, status, cause) => {
  const { call } = await serve();
  expect(await call(method, path, body)).toMatchObject({ status, body: { error: expect.stringContaining(cause) } });
});
