import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { workspace } from "../run.js";
import { startServer, TOKEN } from "../server.js";

const MINUTE = 60_000;
const run = async (...given) => (await promisify(execFile)(...given)).stdout;

/** Open all day, in a zone where it is about noon, so that no test meets midnight. */
function hall() {
  const behind = new Date().getUTCHours() - 12;
  const zone = `Etc/GMT${behind < 0 ? "" : "+"}${behind}`;
  return { name: "Hall", zone, opens: "00:00", closes: "24:00", slotMinutes: 30, capacity: 200 };
}

/** Caddy in front of the server, with a certificate from an authority of its own that only `curl` here trusts. */
async function behindCaddy(place, upstream) {
  const socket = join(place.folder, "caddy.sock");
  writeFileSync(
    join(place.folder, "Caddyfile"),
    `{\n admin off\n skip_install_trust\n auto_https disable_redirects\n servers {\n protocols h1 h2\n }\n}
    campus.test {\n bind unix/${socket}\n tls internal\n reverse_proxy ${new URL(upstream).host}\n}\n`,
  );
  const env = { ...process.env, XDG_DATA_HOME: place.folder, XDG_CONFIG_HOME: place.folder };
  const caddy = spawn("caddy", ["run"], { cwd: place.folder, env, stdio: "ignore" });
  const ended = once(caddy, "close");
  onTestFinished(() => caddy.kill("SIGKILL") && ended);
  const root = join(place.folder, "caddy/pki/authorities/local/root.crt");
  const route = ["--noproxy", "*", "--unix-socket", socket, "--cacert", root];
  const curl = (path, ...flags) => run("curl", ["-sS", ...route, ...flags, `https://campus.test${path}`]);
  await expect.poll(() => existsSync(root) && curl("/health").catch(String)).toBe('{"status":"ok"}');
  return curl;
}

test("behind a TLS proxy, sensors send, visitors read, operators sign in and exports come back", async () => {
  const place = workspace();
  const { printed, call } = await startServer(place);
  const curl = await behindCaddy(place, printed.url);
  const as = (key) => ["-H", `Authorization: Bearer ${key}`];
  const api = "/api/facilities/hall";
  await curl(api, "-X", "PUT", ...as(TOKEN), "-d", JSON.stringify(hall()));
  const { key } = JSON.parse(await curl(`${api}/sensors`, ...as(TOKEN), "-d", '{"id": "camera", "kind": "present"}'));
  // The body of the manual's requests for Home Assistant and ESPHome.
  expect(await curl(`${api}/readings`, ...as(key), "-d", '{"value": "173"}')).toBe('{"stored":1}');
  expect(JSON.parse(await curl(`${api}/now`))).toMatchObject({ open: true, count: 173, level: "busy" });
  expect(await curl("/f/hall")).toContain("Hall");

  const jar = join(place.folder, "cookies");
  const form = ["-H", "Origin: https://campus.test", "-d", `token=${TOKEN}`];
  expect(await curl("/operator/sign-in", "-i", "-c", jar, ...form)).toMatch(/^set-cookie: .*Secure/im);
  expect(await curl("/operator", "-b", jar)).toContain("Hall");

  const exported = join(place.folder, "readings.csv");
  await curl(`${api}/readings.csv`, ...as(TOKEN), "-o", exported);
  await call("PUT", "/copy", hall());
  const chunked = ["-H", "Transfer-Encoding: chunked", "--data-binary", `@${exported}`];
  await curl("/api/facilities/copy/readings.csv", ...as(TOKEN), ...chunked);
  expect((await call("GET", "/copy/readings")).body).toEqual((await call("GET", "/hall/readings")).body);
});

/** A link to the server that loses every third answer after the server has given it. */
async function lossyLink(upstream) {
  let requests = 0;
  const link = createServer((incoming, outgoing) => {
    const { url, method, headers } = incoming;
    const passOn = (answer) => {
      if (++requests % 3 === 0) outgoing.destroy();
      else answer.pipe(outgoing.writeHead(answer.statusCode));
    };
    incoming.pipe(request(upstream + url, { method, headers }, passOn));
  }).listen(0, "127.0.0.1");
  await once(link, "listening");
  onTestFinished(() => link.close().closeAllConnections());
  return `http://127.0.0.1:${link.address().port}`;
}

test("doors that retry, repeat, drift and have a wrong clock give the right count, or none", async () => {
  const { printed, call } = await startServer(workspace());
  await call("PUT", "/hall", hall());
  const link = await lossyLink(printed.url);
  async function device(kind) {
    const { key } = (await call("POST", "/hall/sensors", { id: kind, kind })).body;
    const send = (body) =>
      fetch(`${link}/api/facilities/hall/readings`, {
        method: "POST",
        headers: { Authorization: `Bearer ${key}` },
        body: JSON.stringify(body),
      }).then(
        ({ status }) => status,
        () => send(body),
      );
    return send;
  }
  const [entrance, exit] = [await device("in"), await device("out")];
  const now = Date.now();
  /** A reading a minute in epoch seconds, each sent again with the next, by a clock that gains a little. */
  async function report(send, start, counts) {
    const rows = counts.map((value, minute) => ({ time: Math.round((start + minute * 1.002 * MINUTE) / 1000), value }));
    for (let at = 0; at < rows.length; at++) expect(await send(rows.slice(Math.max(0, at - 1), at + 1))).toBe(200);
  }
  const times = (count, value) => Array(count).fill(value);
  const count = async () => (await call("GET", "/hall/now")).body.count;

  // The exit misses one in five. Yesterday 100 came and left, and today 100 have come and 50 have left.
  const [yesterday, today] = [now - 1460 * MINUTE, now - 20 * MINUTE];
  const rest = (start) => Array.from({ length: 730 }, (_, at) => ({ time: start + (20 + at) * MINUTE, value: 0 }));
  await report(entrance, yesterday, [...times(10, 10), ...times(10, 0)]);
  await report(exit, yesterday, [...times(10, 0), ...times(10, 8)]);
  for (const send of [entrance, exit]) {
    const before = rest(today - 750 * MINUTE).slice(0, -1);
    expect(await send([...rest(yesterday - 770 * MINUTE), ...rest(yesterday), ...before])).toBe(200);
  }
  await report(exit, today, [...times(10, 0), ...times(10, 4)]);
  // After a power cut the entrance thinks that it is 1970, and then next year.
  for (const time of [60, Math.round(now / 1000) + 31e6]) expect(await entrance({ time, value: 5 })).toBe(400);
  expect(await count()).toBeNull();
  await report(entrance, today, [...times(10, 10), ...times(10, 0)]);
  expect(await count()).toBe(50);
});

test("the first release's sensor script works unchanged", async () => {
  const { printed, call } = await startServer(workspace());
  const script = String.raw`
AUTH="Authorization: Bearer $COUNTERPLAY_TOKEN"
curl -X PUT -H "$AUTH" $API -d '{"name": "Main canteen", "zone": "Europe/Berlin",
  "opens": "11:00", "closes": "14:00", "slotMinutes": 15}'
curl --fail-with-body --retry 5 --retry-connrefused -H "$AUTH" $API/readings \
  -d "[{\"time\": \"$(date -u +%FT%TZ)\", \"value\": 42}]"`;
  const env = { PATH: process.env.PATH, COUNTERPLAY_TOKEN: TOKEN, API: `${printed.url}/api/facilities/canteen` };
  expect(await run("sh", ["-ec", script], { env })).toMatch(/\{"stored":1\}$/);
  expect((await call("GET", "/canteen/readings")).body).toEqual([{ time: expect.any(String), value: 42 }]);
});
