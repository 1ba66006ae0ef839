import { copyFileSync, existsSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { workspace } from "../run.js";
import { canteen, startServer, TOKEN } from "../server.js";

const BATCH = 20;
const dateOf = (day) => new Date(Date.UTC(1995, 0, 1 + day)).toISOString().slice(0, 10);
const batchOf = (day, length = BATCH) =>
  Array.from({ length }, (_, row) => ({
    time: new Date(Date.parse(`${dateOf(day)}T11:00Z`) + Math.floor((row * 10_800) / length) * 1000).toISOString(),
    value: (7 * day + row) % 90,
  }));
// Otherwise each start would spend its short life on a forecast for the real today.
const closedDates = [0, 1].map((ahead) => new Date(Date.now() + ahead * 86_400_000).toISOString().slice(0, 10));

async function importRows(url, id, rows) {
  const body = `time,count,shown\n${rows.map(({ time, value }) => `${time},${value},\n`).join("")}`;
  const headers = { Authorization: `Bearer ${TOKEN}` };
  const response = await fetch(`${url}/api/facilities/${id}/readings.csv`, { method: "POST", headers, body });
  return { status: response.status, body: await response.json() };
}

test("50 kills under writes, imports and undos lose nothing that was acknowledged", { timeout: 400_000 }, async () => {
  const place = workspace();
  const acknowledged = [];
  const forecasts = [];
  let day = 0;
  // Each round stores a day, imports other counts over it, and undoes every second import.
  const rounds = [];
  async function writeUntilKilled({ call, printed }) {
    // A TypeError is how fetch reports the lost connection.
    const untilKilled = (error) => expect(error).toBeInstanceOf(TypeError);
    async function write() {
      for (;;) {
        const mine = ++day;
        expect((await call("POST", "/c/readings", batchOf(mine))).status).toBe(200);
        acknowledged.push(mine);
        const { status, body } = await call("POST", `/c/forecasts/${dateOf(mine + 1)}`);
        expect(status).toBe(200);
        forecasts.push(body);
      }
    }
    async function importAndUndo() {
      for (;;) {
        const original = batchOf(rounds.length, 300);
        const imported = original.map((row) => ({ ...row, value: row.value + 100 }));
        const round = { date: dateOf(rounds.length), possible: [[]] };
        rounds.push(round);
        const step = async (state, send) => {
          round.possible.push(state);
          const { status, body } = await send();
          expect(status).toBe(200);
          round.possible = [state];
          return body;
        };
        await step(original, () => call("POST", "/d/readings", original));
        const { number } = await step(imported, () => importRows(printed.url, "d", imported));
        if (rounds.length % 2 === 0) await step(original, () => call("DELETE", `/d/imports/${number}`));
      }
    }
    await Promise.all([write(), write(), importAndUndo()].map((work) => work.catch(untilKilled)));
  }

  for (const delay of fc.sample(fc.integer({ min: 20, max: 250 }), { numRuns: 50, seed: 1, unbiased: true })) {
    const server = await startServer(place);
    for (const id of day === 0 ? ["/c", "/d"] : []) await server.call("PUT", id, { ...canteen, closedDates });
    const before = forecasts.length;
    const writing = writeUntilKilled(server);
    // Half of the kills wait for a first forecast, so that they do not all meet a server that is still warming up.
    if (delay % 2 === 0) await expect.poll(() => forecasts.length).toBeGreaterThan(before);
    await Promise.all([writing, sleep(delay).then(() => server.stop("SIGKILL"))]);
  }

  const { call } = await startServer(place);
  expect(forecasts.length).toBeGreaterThan(10);
  for (let sent = 1; sent <= day; sent++) {
    const { body } = await call("GET", `/c/readings?from=${dateOf(sent)}&to=${dateOf(sent)}`);
    // A batch that was not acknowledged is there whole or not at all.
    if (acknowledged.includes(sent) || body.length > 0) expect(body).toEqual(batchOf(sent));
  }
  for (const forecast of forecasts) expect((await call("GET", `/c/forecasts/${forecast.date}`)).body).toEqual(forecast);
  expect((await call("GET", "/d/imports")).body.filter(({ state }) => state === "undone").length).toBeGreaterThan(5);
  for (const { date, possible } of rounds) {
    expect(possible).toContainEqual((await call("GET", `/d/readings?from=${date}&to=${date}`)).body);
  }
});

test("kills during the migration of the released database lose nothing", async () => {
  const place = workspace();
  const core = new URL("../../../../packages/assistant-core/", import.meta.url);
  const db = join(place.folder, "a.db");
  const released = join(place.folder, "released.db");
  copyFileSync(new URL("test/fixtures/database-1.db", core), released);
  // More facilities' readings make the migration last long enough to be met.
  const Sqlite = createRequire(core)("libsql");
  const sqlite = new Sqlite(released);
  sqlite.exec(`PRAGMA journal_mode = DELETE;
    WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 1500)
    INSERT INTO readings SELECT facility || n, first, block FROM readings, copies`);
  sqlite.close();
  const answers = async () => {
    const { call, stop } = await startServer(place);
    const { body: facilities } = await call("GET", "");
    const paths = facilities.flatMap(({ id }) => [`/${id}/readings`, `/${id}/forecasts?to=2024-12-31`]);
    const records = await Promise.all(paths.map(async (path) => (await call("GET", path)).body));
    await stop("SIGKILL");
    return { facilities, records };
  };
  const reset = () => {
    for (const log of ["-wal", "-shm", "-journal"]) rmSync(db + log, { force: true });
    copyFileSync(released, db);
  };
  reset();
  const whole = await answers();
  expect(whole.records[0].length).toBeGreaterThan(10);

  let interrupted = 0;
  for (const delay of [0, 2, 5, 10, 20, 40]) {
    reset();
    const { child, ended } = place.start("serve --db a.db --port 0");
    while (!existsSync(`${db}-journal`) && !existsSync(`${db}-wal`) && child.exitCode === null) await sleep(1);
    await sleep(delay);
    child.kill("SIGKILL");
    await ended;
    if (existsSync(`${db}-journal`)) interrupted++;
    expect(await answers()).toEqual(whole);
  }
  expect(interrupted).toBeGreaterThan(0);
});

test("a full disk is an error, the server lives on, and nothing acknowledged is lost", async () => {
  const place = workspace();
  const full = await startServer(place, "--db a.db", { through: ["sh", "-c", 'ulimit -f 1000 && exec "$@"', "sh"] });
  await full.call("PUT", "/c", canteen);
  const stored = [];
  let answer = { status: 200 };
  let day = 0;
  while (answer.status === 200 && day < 50) {
    const batch = batchOf(++day, 2000);
    answer = await full.call("POST", "/c/readings", batch);
    if (answer.status === 200) stored.push(...batch);
  }
  expect(answer).toEqual({ status: 507, body: { error: expect.stringContaining("disk is full") } });
  expect(stored).not.toEqual([]);
  expect((await full.call("GET", "/c/readings")).body).toEqual(stored);
  expect((await fetch(`${full.printed.url}/f/c`)).status).toBe(200);
  await full.stop("SIGKILL");

  const { call } = await startServer(place);
  expect((await call("GET", "/c/readings")).body).toEqual(stored);
  expect((await call("POST", "/c/readings", batchOf(day, 2000))).status).toBe(200);
});
