import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { createApp } from "../src/app.js";
import { serve, TOKEN } from "./api-client.js";

const PUBLIC = "GET /api/facilities/:id/forecasts/:day";

/** Every route that the app has under /api, whether or not it is described. */
function apiRoutes(assistant) {
  const { routes } = createApp(assistant, { isToken: () => false, onError() {} });
  const names = routes.filter(({ path }) => /^\/api\/\w/.test(path)).map(({ method, path }) => `${method} ${path}`);
  return [...new Set(names)];
}

/** The status of a request whose body is announced and never sent. */
async function statusBeforeBody(url, method, headers) {
  const sending = request(url, { method, headers: { "Content-Length": 100, ...headers } });
  sending.flushHeaders();
  const [response] = await once(sending, "response");
  sending.destroy();
  return response.statusCode;
}

test("every route but the published forecast needs the token, before its body is read", async () => {
  const { url, assistant } = await serve();
  const closed = apiRoutes(assistant).filter((name) => name !== PUBLIC);
  const wrong = [{}, { Authorization: `Bearer ${TOKEN}x` }, { Authorization: TOKEN }, { Cookie: `token=${TOKEN}` }];
  expect(closed).toContain("POST /api/facilities/:id/readings");
  for (const name of closed) {
    const [method, path] = name.replace(":id", "c").replace(":day", "2025-03-04").split(" ");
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
    expect(paths[path][method.toLowerCase()].security, name).toHaveLength(name === PUBLIC ? 0 : 1);
  }
  const { schema } = paths["/api/facilities/{id}"].put.requestBody.content["application/json"];
  expect(schema.required).toEqual(["name", "zone", "opens", "closes", "slotMinutes"]);
});

test("a misspelt token option is refused, and makes no token", async () => {
  await expect(serve({}, { tokens: "secret" })).rejects.toThrow("Did you mean token?");
});
