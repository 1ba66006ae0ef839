import { expect, test } from "vitest";
import { serve, TOKEN } from "./api-client.js";

test("history goes in as CSV, and its export restores it elsewhere", async () => {
  const { call } = await serve();
  const file = "when;room;people\n03.04.2025 12:00;hall;4,5\n03.04.2025 12:00;gym;9\n03.04.2025 13:00;hall;0\n";
  expect((await call("POST", "/readings.csv?where=room=hall", file.replaceAll(".", "/"))).body).toMatchObject({
    error: expect.stringContaining("?dateOrder=dmy"),
    option: "dateOrder",
    choices: ["dmy", "mdy"],
  });
  const imported = await call("POST", "/readings.csv?where=room=hall&dateOrder=dmy", file);
  expect(imported.body).toMatchObject({ stored: 2, skipped: 0 });

  const other = await serve();
  await other.call("POST", "/readings.csv", (await call("GET", "/readings.csv")).body);
  expect((await other.call("GET", "/readings")).body).toEqual([
    { time: "2025-04-03T10:00:00.000Z", value: 4.5 },
    { time: "2025-04-03T11:00:00.000Z", value: 0 },
  ]);
});

test("an import's times can be in another zone than the facility's", async () => {
  const { call } = await serve({ zone: "America/Sao_Paulo" });
  const file = "timestamp,occupancy\n2024-03-04 14:00:10,10\n2024-03-04 15:00:10,50\n";
  expect((await call("POST", "/readings.csv?fromZone=Greenwhich", file)).body.error).toMatch(
    /fromZone must be a time zone.*"Greenwhich"/,
  );
  expect((await call("POST", "/readings.csv?fromZone=UTC", file)).body.first).toBe("2024-03-04T14:00:10.000Z");
  const dates = await call("POST", "/readings.csv?fromZone=UTC", "day,count\n2024-03-04,10\n2024-03-05,50\n");
  expect(dates.body.error).toContain("Leave out ?fromZone");
});

test("a name that is a formula stays text in the export", async () => {
  const { call, url } = await serve({ name: "=1+1" });
  expect((await call("GET", "")).body.name).toBe("=1+1");
  const headers = { Authorization: `Bearer ${TOKEN}` };
  expect(await (await fetch(`${url}/api/facilities.csv`, { headers })).text()).toContain("'=1+1");
});

test("a trial decides who publishes, and the sensor and the forecasts are judged", async () => {
  const { call } = await serve();
  expect((await call("GET", "/sensor")).body.status).toBe("none");
  const plan = { controllers: ["naive", "average"], start: "2025-03-04", weeks: 2, seed: 3 };
  const { assignment } = (await call("POST", "/trials", plan)).body;
  expect((await call("POST", "/trials", plan)).status).toBe(409);
  await call("POST", "/readings", [{ time: "2025-03-03T12:00", value: 40 }]);
  expect((await call("POST", "/forecasts/2025-03-04")).body.controller).toBe(plan.controllers[assignment[0]]);
  await call("POST", "/readings", [{ time: "2025-03-04T12:00", value: 46 }]);
  expect((await call("GET", "/trials")).body).toMatchObject([{ trial: plan, state: "finished", winner: null }]);
  expect((await call("GET", "/accuracy?to=2025-03-04")).body.controller).toMatchObject({ slots: 1, mae: 6 });
  expect((await call("GET", "/sensor")).body.status).toBe("silent");
});

test("the number of a removed trial is not given again", async () => {
  const { call } = await serve();
  const plan = { controllers: ["naive", "average"], start: "2025-08-04", weeks: 8 };
  await call("POST", "/trials", plan);
  await call("DELETE", "/trials/1");
  expect((await call("POST", "/trials", plan)).body.id).toBe(2);
});

test("a cancelled trial keeps the pairs of weeks that have ended, or is removed", async () => {
  const { call, assistant } = await serve();
  const plan = { controllers: ["naive", "average"], weeks: 8 };
  await call("POST", "/trials", { ...plan, start: "2025-05-12" });
  await call("POST", "/trials", { ...plan, start: "2025-08-04" });
  expect((await call("DELETE", "/trials/2")).body).toMatchObject([{ id: 1, weeks: 8 }]);
  expect((await call("DELETE", "/trials/2")).status).toBe(404);
  expect((await call("DELETE", "/trials/1")).body).toMatchObject([{ weeks: 2, end: "2025-05-25", cancelled: true }]);
  expect((await call("GET", "/trials")).body).toMatchObject([{ state: "cancelled" }]);
  await call("POST", "/readings", [{ time: "2025-06-01T12:00", value: 5 }]);
  expect((await assistant.publish("c", "2025-06-02")).controller).toBe("auto");
});

test("an import names options as the query and the settings do", async () => {
  const { call } = await serve();
  const { body } = await call("POST", "/readings.csv", "time,people,temperature\n2025-04-03 12:00,4,20\n");
  expect(body.notes).toEqual(['Took the counts from column 2 ("people"). ?value chooses another.']);
  const visits = Array.from({ length: 60 }, (_, at) => `2025-04-03 12:${10 + (at >> 1)},1\n`).join("");
  expect((await call("POST", "/readings.csv", visits)).body.error).toContain(`setting "aggregate": "sum"`);
});

test("a closed day says so in place of its forecast", async () => {
  const { call } = await serve({ closedDates: ["2025-06-02"] });
  expect(await call("GET", "/forecasts/2025-06-02")).toMatchObject({
    status: 404,
    body: { error: "The facility is closed on 2025-06-02." },
  });
});
