import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { createApp } from "../src/app.js";
import { canteen, serve, TOKEN } from "./api-client.js";

const ANYONE = ["nobody", "withdrawn", "sensor", "other sensor", "metrics", "operator"];
/** Who gets past each route's guard. A route that is not listed is for the operator alone. */
const ALLOWED = {
  "GET /health": ANYONE,
  "GET /api/facilities/:id/forecasts/:day": ANYONE,
  "GET /api/facilities/:id/now": ANYONE,
  "GET /api/facilities/:id/outlook": ANYONE,
  "POST /api/facilities/:id/readings": ["sensor", "operator"],
  "GET /metrics": ["metrics", "operator"],
};
const isPublic = (name) => ALLOWED[name] === ANYONE;
const filled = (name) =>
  name
    .replace(":id", "c")
    .replace(":day", "2025-03-04")
    .replace(/:\w+(\{.*\})?/g, "1")
    .split(" ");

/** Every route that the app has, whether or not it is described. */
function routesOf(assistant, pattern) {
  const { routes } = createApp(assistant, { isToken: () => false, onError() {} });
  const own = routes.filter(({ method, path }) => method !== "ALL" && pattern.test(path));
  return [...new Set(own.map(({ method, path }) => `${method} ${path}`))];
}
const apiRoutes = (assistant) => routesOf(assistant, /^\/(api\/\w|metrics|health)/);

async function keysOf({ url, assistant }) {
  for (const id of ["c", "d"]) assistant.putFacility(id, canteen);
  const [sensor, other, withdrawn] = [
    ["c", "a"],
    ["d", "a"],
    ["c", "b"],
  ].map(([id, name]) => assistant.addSensor(id, { id: name }).key);
  assistant.withdrawSensor("c", "b");
  const made = await fetch(`${url}/api/metrics-key`, { method: "POST", headers: { Authorization: `Bearer ${TOKEN}` } });
  return {
    nobody: undefined,
    withdrawn,
    sensor,
    "other sensor": other,
    metrics: (await made.json()).key,
    operator: TOKEN,
  };
}

test("each kind of key can do on every route just what the table says", async () => {
  const service = await serve();
  const names = apiRoutes(service.assistant);
  expect(names).toEqual(expect.arrayContaining(Object.keys(ALLOWED)));
  for (const name of names) {
    const [method, path] = filled(name);
    for (const [who, key] of Object.entries(await keysOf(service))) {
      const headers = key ? { Authorization: `Bearer ${key}` } : {};
      const { status } = await fetch(service.url + path, { method, headers });
      const refusal = ["nobody", "withdrawn"].includes(who) ? 401 : 403;
      const expected = (ALLOWED[name] ?? ["operator"]).includes(who) ? [200, 400, 404, 409] : [refusal];
      expect(expected, `${who}: ${name}`).toContain(status);
    }
    for (const { id } of service.assistant.facilities()) service.assistant.deleteFacility(id);
  }
});

test("no key opens an operator's page, or signs in", async () => {
  const service = await serve();
  const { nobody: _, operator: __, ...keys } = await keysOf(service);
  const ask = async (path, init) => (await fetch(service.url + path, { redirect: "manual", ...init })).status;
  const signIn = (token) =>
    ask("/operator/sign-in", {
      method: "POST",
      body: new URLSearchParams({ token }),
      headers: { Origin: service.url },
    });
  for (const key of Object.values(keys)) {
    expect(await signIn(key)).toBe(401);
    for (const name of routesOf(service.assistant, /^\/operator\/f\//)) {
      const [method, path] = filled(name);
      const status = await ask(path, { method, headers: { Authorization: `Bearer ${key}` } });
      expect([name, status]).toEqual([name, await ask(path, { method })]);
      expect(status, name).not.toBe(200);
    }
  }
  expect(await signIn(TOKEN)).toBe(303);
});

test("a sensor's key sends its own readings alone, and a hidden facility is not found by the public", async () => {
  const { call } = await serve();
  const { key } = (await call("POST", "/sensors", { id: "north", kind: "present" })).body;
  const send = async (body) => (await call("POST", "/readings", body, { Authorization: `Bearer ${key}` })).status;
  expect([
    await send({ value: "7" }),
    await send([{ value: 1 }, { value: 2, sensor: "south" }]),
    await send([3]),
  ]).toEqual([200, 403, 400]);
  expect((await call("GET", "/readings")).body).toEqual([
    { time: "2025-06-02T03:00:00.000Z", value: 7, sensor: "north" },
  ]);
  await call("PUT", "", { ...canteen, hidden: true });
  for (const path of ["/now", "/outlook?days=2&_=1"]) {
    expect([(await call("GET", path, undefined, {})).status, (await call("GET", path)).status]).toEqual([404, 200]);
  }
});

test("/metrics has sensors' ages, yesterday's error, publishing and requests", async () => {
  const { url, call, assistant } = await serve({ controller: "naive" });
  const count = (day, value) => [11, 12, 13].map((hour) => ({ time: `${day}T${hour}:00`, value, sensor: "hall" }));
  await call("POST", "/readings", count("2025-05-31", 10));
  await call("POST", "/forecasts/2025-06-01");
  await call("POST", "/readings", count("2025-06-01", 14));
  await assistant.refresh("c");
  const text = await (await fetch(`${url}/metrics`, { headers: { Authorization: `Bearer ${TOKEN}` } })).text();
  expect(text.split("\n")).toEqual(
    expect.arrayContaining([
      // From 13:00 in Berlin to 03:00 in UTC.
      `counterplay_sensor_age_seconds{facility="c",sensor="hall"} ${16 * 3600}`,
      'counterplay_forecast_mean_absolute_error{facility="c"} 4',
      'counterplay_forecast_published{facility="c"} 1',
      'counterplay_http_requests_total{method="POST",route="/api/facilities/:id/readings",status="200"} 2',
    ]),
  );
});

/** The status of a request whose body is announced and never sent. */
async function statusBeforeBody(url, method, headers) {
  const sending = request(url, { method, headers: { "Content-Length": 100, ...headers } });
  sending.flushHeaders();
  const [response] = await once(sending, "response");
  sending.destroy();
  return response.statusCode;
}

test("every route that is not public needs the token, before its body is read", async () => {
  const { url, assistant } = await serve();
  const closed = apiRoutes(assistant).filter((name) => !isPublic(name));
  const wrong = [{}, { Authorization: `Bearer ${TOKEN}x` }, { Authorization: TOKEN }, { Cookie: `token=${TOKEN}` }];
  expect(closed).toContain("POST /api/facilities/:id/readings");
  for (const name of closed) {
    const [method, path] = filled(name);
    for (const headers of wrong) expect(await statusBeforeBody(url + path, method, headers), name).toBe(401);
  }
});

test("a body over the limit is refused before it is sent", async () => {
  const { url } = await serve();
  const headers = { Authorization: `Bearer ${TOKEN}`, "Content-Length": 16 * 2 ** 20 + 1 };
  expect(await statusBeforeBody(`${url}/api/facilities/c/readings`, "POST", headers)).toBe(413);
});

test("the OpenAPI description has every route, with its validator and its need for the token", async () => {
  const { url, assistant } = await serve();
  const { paths } = await (await fetch(`${url}/openapi.json`)).json();
  for (const name of apiRoutes(assistant)) {
    const [method, path] = name.replace(/:(\w+)/g, "{$1}").split(" ");
    expect(paths[path][method.toLowerCase()].security, name).toHaveLength(isPublic(name) ? 0 : 1);
  }
  const { schema } = paths["/api/facilities/{id}"].put.requestBody.content["application/json"];
  expect(schema.required).toEqual(["name", "zone", "opens", "closes", "slotMinutes"]);
});

test("a misspelt token option is refused, and makes no token", async () => {
  await expect(serve({}, { tokens: "secret" })).rejects.toThrow("Did you mean token?");
});
